_id: SnglPressFollowi
_key: "!items!SnglPressFollowi"
name: Press following
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/radio.svg
folder: SnglDirResources
system:
  description: <p>Put a story in front of enough people that someone has to answer it.</p>
  level: 1
  adaptation: interaction

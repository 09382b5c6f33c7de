_id: SnglUnionStandin
_key: "!items!SnglUnionStandin"
name: Union standing
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/flag.svg
folder: SnglDirResources
system:
  description: <p>Call on the pump crews for hands, silence or a well-timed stoppage.</p>
  level: 1
  adaptation: interaction

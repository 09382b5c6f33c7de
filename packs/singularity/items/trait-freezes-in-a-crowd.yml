_id: SnglFreezesInACr
_key: "!items!SnglFreezesInACr"
name: Freezes in a crowd
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/people.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when speaking to more than a handful of listeners.</p>
  adaptation: interaction
  score: 1

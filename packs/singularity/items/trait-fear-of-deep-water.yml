_id: SnglFearOfDeepWa
_key: "!items!SnglFearOfDeepWa"
name: Fear of deep water
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/drop.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when acting in or over water whose bottom you cannot see.</p>
  adaptation: instinct
  score: 1

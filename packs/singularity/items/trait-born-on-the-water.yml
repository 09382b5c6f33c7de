_id: SnglBornOnTheWat
_key: "!items!SnglBornOnTheWat"
name: Born on the water
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/waves.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when swimming or keeping your feet on a moving deck.</p>
  adaptation: instinct
  score: 5

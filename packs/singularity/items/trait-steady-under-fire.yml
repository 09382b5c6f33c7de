_id: SnglSteadyUnderF
_key: "!items!SnglSteadyUnderF"
name: Steady under fire
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/target.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when resisting shock or holding still while being shot at.</p>
  adaptation: instinct
  score: 5

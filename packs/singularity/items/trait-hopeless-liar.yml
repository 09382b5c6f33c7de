_id: SnglHopelessLiar
_key: "!items!SnglHopelessLiar"
name: Hopeless liar
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/disguise.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when saying to someone's face what you know to be false.</p>
  adaptation: interaction
  score: 1

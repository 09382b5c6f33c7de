_id: SnglHonestFace00
_key: "!items!SnglHonestFace00"
name: Honest face
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/speech.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when telling a stranger something true that is hard to believe.</p>
  adaptation: interaction
  score: 5

_id: SnglScreenSick00
_key: "!items!SnglScreenSick00"
name: Screen sick
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/network.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when working through a headset or an immersive display.</p>
  adaptation: ingenuity
  score: 1

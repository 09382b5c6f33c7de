_id: SnglEarForEngine
_key: "!items!SnglEarForEngine"
name: Ear for engines
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/cog.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when diagnosing a machine that you can hear running.</p>
  adaptation: ingenuity
  score: 5

_id: SnglDronePilotin
_key: "!items!SnglDronePilotin"
name: Drone piloting
type: function
img: systems/singularity-feedback/assets/icons/items/singularity/drone.svg
folder: SnglDirFunctions
system:
  description: <p>Fly a remote through wind and cable while watching its feed.</p>
  level: 1
  adaptation: instinct

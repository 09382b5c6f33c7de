_id: SnglRobotics0000
_key: "!items!SnglRobotics0000"
name: Robotics
type: function
img: systems/singularity-feedback/assets/icons/items/singularity/robot.svg
folder: SnglDirFunctions
system:
  description: <p>Repair, reprogram or safely shut down drones and work machines.</p>
  level: 1
  adaptation: ingenuity

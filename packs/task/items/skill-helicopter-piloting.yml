_id: TaskHelicopterPi
_key: "!items!TaskHelicopterPi"
name: Helicopter piloting
type: skill
img: systems/singularity-feedback/assets/icons/items/task/wind.svg
folder: TaskDirSkills000
system:
  description: <p>Hold a hover beside a cliff while the winch is out.</p>
  level: 1
  attribute: agility

_id: TaskDriving00000
_key: "!items!TaskDriving00000"
name: Driving
type: skill
img: systems/singularity-feedback/assets/icons/items/task/wheel.svg
folder: TaskDirSkills000
system:
  description: <p>Keep a truck or snowcat on an iced track at speed.</p>
  level: 1
  attribute: agility

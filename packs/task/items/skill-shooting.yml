_id: TaskShooting0000
_key: "!items!TaskShooting0000"
name: Shooting
type: skill
img: systems/singularity-feedback/assets/icons/items/task/target.svg
folder: TaskDirSkills000
system:
  description: <p>Place a rifle shot, a tranquilliser dart or a rocket line.</p>
  level: 1
  attribute: perception

_id: TaskBrawling0000
_key: "!items!TaskBrawling0000"
name: Brawling
type: skill
img: systems/singularity-feedback/assets/icons/items/task/fist.svg
folder: TaskDirSkills000
system:
  description: <p>Hit, hold or break free of someone who will not listen.</p>
  level: 1
  attribute: strength

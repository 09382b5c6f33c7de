_id: TaskStealth00000
_key: "!items!TaskStealth00000"
name: Stealth
type: skill
img: systems/singularity-feedback/assets/icons/items/task/hood.svg
folder: TaskDirSkills000
system:
  description: <p>Get close to an animal or a camp without being seen or heard.</p>
  level: 1
  attribute: agility

_id: TaskLeadership00
_key: "!items!TaskLeadership00"
name: Leadership
type: skill
img: systems/singularity-feedback/assets/icons/items/task/flag.svg
folder: TaskDirSkills000
system:
  description: <p>Run a search line of tired volunteers and call it off in time.</p>
  level: 1
  attribute: presence

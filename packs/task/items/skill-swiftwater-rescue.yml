_id: TaskSwiftwaterRe
_key: "!items!TaskSwiftwaterRe"
name: Swiftwater rescue
type: skill
img: systems/singularity-feedback/assets/icons/items/task/waves.svg
folder: TaskDirSkills000
system:
  description: <p>Wade, swim or throw a line in a river in spate.</p>
  level: 1
  attribute: strength

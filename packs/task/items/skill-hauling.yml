_id: TaskHauling00000
_key: "!items!TaskHauling00000"
name: Hauling
type: skill
img: systems/singularity-feedback/assets/icons/items/task/weight.svg
folder: TaskDirSkills000
system:
  description: <p>Carry a stretcher, shift a fallen beam or dig against the clock.</p>
  level: 1
  attribute: strength

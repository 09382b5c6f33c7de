_id: TaskMechanics000
_key: "!items!TaskMechanics000"
name: Mechanics
type: skill
img: systems/singularity-feedback/assets/icons/items/task/wrench.svg
folder: TaskDirSkills000
system:
  description: <p>Get a frozen winch, generator or lift motor turning again.</p>
  level: 1
  attribute: intellect

_id: TaskRadioOperati
_key: "!items!TaskRadioOperati"
name: Radio operation
type: skill
img: systems/singularity-feedback/assets/icons/items/task/radio.svg
folder: TaskDirSkills000
system:
  description: <p>Raise base from a dead valley, or take a bearing on a weak signal.</p>
  level: 1
  attribute: intellect

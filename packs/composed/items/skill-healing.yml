_id: CompHealing00000
_key: "!items!CompHealing00000"
name: Healing
type: skill
img: systems/singularity-feedback/assets/icons/items/composed/medical.svg
folder: CompDirSkills000
system:
  description: <p>Treat cuts, glare blindness and the confusion that comes with thirst.</p>
  level: 1
  attribute: intellect

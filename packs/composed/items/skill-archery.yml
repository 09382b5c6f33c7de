_id: CompArchery00000
_key: "!items!CompArchery00000"
name: Archery
type: skill
img: systems/singularity-feedback/assets/icons/items/composed/bow.svg
folder: CompDirSkills000
system:
  description: <p>Shoot from a moving deck; the Effect comes off the target's Guard.</p>
  level: 1
  attribute: perception

_id: CompWindReading0
_key: "!items!CompWindReading0"
name: Wind reading
type: skill
img: systems/singularity-feedback/assets/icons/items/composed/wind.svg
folder: CompDirSkills000
system:
  description: <p>Foresee a calm, a shift or a salt storm in time to use it.</p>
  level: 1
  attribute: perception

_id: CompTrekking0000
_key: "!items!CompTrekking0000"
name: Trekking
type: skill
img: systems/singularity-feedback/assets/icons/items/composed/sun.svg
folder: CompDirSkills000
system:
  description: <p>Walk or haul through the heat when the wind has died.</p>
  level: 1
  attribute: endurance

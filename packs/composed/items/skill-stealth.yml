_id: CompStealth00000
_key: "!items!CompStealth00000"
name: Stealth
type: skill
img: systems/singularity-feedback/assets/icons/items/composed/hood.svg
folder: CompDirSkills000
system:
  description: <p>Cross open salt by night, or board a yacht without a creak.</p>
  level: 1
  attribute: agility

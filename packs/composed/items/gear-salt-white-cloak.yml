_id: CompSaltWhiteClo
_key: "!items!CompSaltWhiteClo"
name: Salt-white cloak
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/hood.svg
folder: CompDirGear00000
system:
  description: <p>Gives Advantage on Stealth; unequip it anywhere that is not white.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: White on white
      value: 0
      edge: advantage
      type: ""
      die: action
      when: skills
      skills: Stealth

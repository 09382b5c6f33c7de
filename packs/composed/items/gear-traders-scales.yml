_id: CompTradersScale
_key: "!items!CompTradersScale"
name: Trader's scales
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/scales.svg
folder: CompDirGear00000
system:
  description: "<p>Known to weigh true: adds 1 to Haggling and Appraisal.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: True weights
      value: 1
      edge: ""
      type: tools
      die: action
      when: skills
      skills: Haggling, Appraisal

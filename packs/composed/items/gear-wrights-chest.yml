_id: CompWrightsChest
_key: "!items!CompWrightsChest"
name: Wright's chest
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/hammer.svg
folder: CompDirGear00000
system:
  description: "<p>Adzes, clamps and hide glue: adds 1 to Carpentry's Action die and 2 to its Effect.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: Good tools
      value: 1
      edge: ""
      type: tools
      die: action
      when: skills
      skills: Carpentry
    - label: Keen edges
      value: 2
      edge: ""
      type: tools
      die: effect
      when: skills
      skills: Carpentry

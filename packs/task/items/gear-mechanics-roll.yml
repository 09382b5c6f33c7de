_id: TaskMechanicsRol
_key: "!items!TaskMechanicsRol"
name: Mechanic's roll
type: gear
img: systems/singularity-feedback/assets/icons/items/task/wrench.svg
folder: TaskDirGear00000
system:
  description: "<p>Spanners that can be worked in mittens: excellent tools for Mechanics.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: Mechanics

_id: TaskTechnicalIce
_key: "!items!TaskTechnicalIce"
name: Technical ice axes
type: gear
img: systems/singularity-feedback/assets/icons/items/task/pick.svg
folder: TaskDirGear00000
system:
  description: <p>Excellent tools for Climbing; ticking that box as well adds nothing more.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: Climbing

_id: TaskParamedicPac
_key: "!items!TaskParamedicPac"
name: Paramedic pack
type: gear
img: systems/singularity-feedback/assets/icons/items/task/medical.svg
folder: TaskDirGear00000
system:
  description: "<p>Oxygen, splints and a monitor: excellent tools for First aid.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: First aid

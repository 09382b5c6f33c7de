_id: TaskTouringSkis0
_key: "!items!TaskTouringSkis0"
name: Touring skis
type: gear
img: systems/singularity-feedback/assets/icons/items/task/ski.svg
folder: TaskDirGear00000
system:
  description: "<p>With skins for the way up: excellent tools for Skiing.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: Skiing

_id: TaskThermalScope
_key: "!items!TaskThermalScope"
name: Thermal scope
type: gear
img: systems/singularity-feedback/assets/icons/items/task/binoculars.svg
folder: TaskDirGear00000
system:
  description: <p>Tick when looking for a warm body in darkness or thin cloud.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Heat trace
      value: 2
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""

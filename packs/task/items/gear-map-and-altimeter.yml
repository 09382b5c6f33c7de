_id: TaskMapAndAltime
_key: "!items!TaskMapAndAltime"
name: Map and altimeter
type: gear
img: systems/singularity-feedback/assets/icons/items/task/map.svg
folder: TaskDirGear00000
system:
  description: <p>Excellent tools for Navigation, with no battery to fail.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: Navigation

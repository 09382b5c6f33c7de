_id: TaskLoadedStretc
_key: "!items!TaskLoadedStretc"
name: Loaded stretcher
type: gear
img: systems/singularity-feedback/assets/icons/items/task/stretcher.svg
folder: TaskDirGear00000
system:
  description: "<p>Equip it while you carry a casualty: every check is at −2.</p>"
  equipped: false
  quantity: 1
  modifiers:
    - label: Carrying a casualty
      value: -2
      edge: ""
      type: ""
      die: action
      when: always
      skills: ""

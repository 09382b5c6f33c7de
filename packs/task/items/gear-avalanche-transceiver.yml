_id: TaskAvalancheTra
_key: "!items!TaskAvalancheTra"
name: Avalanche transceiver
type: gear
img: systems/singularity-feedback/assets/icons/items/task/radio.svg
folder: TaskDirGear00000
system:
  description: <p>Tick when searching for someone buried who is wearing one too.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Beacon signal
      value: 3
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""

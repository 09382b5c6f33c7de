_id: TaskHeadTorch000
_key: "!items!TaskHeadTorch000"
name: Head torch
type: gear
img: systems/singularity-feedback/assets/icons/items/task/lantern.svg
folder: TaskDirGear00000
system:
  description: <p>Tick for close work at night; while it is equipped, it gives you away.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Good light
      value: 1
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""
    - label: Lit up
      value: -3
      edge: ""
      type: ""
      die: action
      when: skills
      skills: Stealth

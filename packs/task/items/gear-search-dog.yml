_id: TaskSearchDog000
_key: "!items!TaskSearchDog000"
name: Search dog
type: gear
img: systems/singularity-feedback/assets/icons/items/task/paw.svg
folder: TaskDirGear00000
system:
  description: <p>Tick when the dog has a scent to work from and the wind is fair.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: On the scent
      value: 2
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""

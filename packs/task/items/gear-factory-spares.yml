_id: TaskFactorySpare
_key: "!items!TaskFactorySpare"
name: Factory spares
type: gear
img: systems/singularity-feedback/assets/icons/items/task/cog.svg
folder: TaskDirGear00000
system:
  description: <p>Tick when a repair uses one of these sealed parts, and lower the quantity.</p>
  equipped: true
  quantity: 3
  modifiers:
    - label: Excellent parts
      value: 1
      edge: ""
      type: excellentParts
      die: action
      when: ticked
      skills: ""

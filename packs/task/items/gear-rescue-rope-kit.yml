_id: TaskRescueRopeKi
_key: "!items!TaskRescueRopeKi"
name: Rescue rope kit
type: gear
img: systems/singularity-feedback/assets/icons/items/task/rope.svg
folder: TaskDirGear00000
system:
  description: "<p>Two hundred metres with pulleys: excellent tools for Rope rigging and Swiftwater rescue.</p>"
  equipped: true
  quantity: 1
  modifiers:
    - label: Excellent tools
      value: 1
      edge: ""
      type: excellentTools
      die: action
      when: skills
      skills: Rope rigging, Swiftwater rescue

_id: SnglTraumaKit000
_key: "!items!SnglTraumaKit000"
name: Trauma kit
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/medical.svg
folder: SnglDirGear00000
system:
  description: <p>Tick to spend its sealant and plasma on one Medicine check, then restock.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Trauma supplies
      value: 1
      edge: ""
      type: tools
      die: action
      when: ticked
      skills: ""

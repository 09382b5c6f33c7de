_id: CompEmptyWatersk
_key: "!items!CompEmptyWatersk"
name: Empty waterskin
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/drop.svg
folder: CompDirGear00000
system:
  description: "<p>Equip it after a day without water: Disadvantage on every Action die.</p>"
  equipped: false
  quantity: 1
  modifiers:
    - label: Thirst
      value: 0
      edge: disadvantage
      type: ""
      die: action
      when: always
      skills: ""

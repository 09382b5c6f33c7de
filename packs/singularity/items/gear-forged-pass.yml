_id: SnglForgedPass00
_key: "!items!SnglForgedPass00"
name: Forged pass
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/badge.svg
folder: SnglDirGear00000
system:
  description: <p>Tick when bluffing a guard who looks at it and does not scan it.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Forged pass
      value: 1
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""

_id: CompSlitGoggles0
_key: "!items!CompSlitGoggles0"
name: Slit goggles
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/goggles.svg
folder: CompDirGear00000
system:
  description: <p>Tick against noon glare or blown salt.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Shaded eyes
      value: 2
      edge: ""
      type: tools
      die: action
      when: ticked
      skills: ""

_id: CompBrassSpyglas
_key: "!items!CompBrassSpyglas"
name: Brass spyglass
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/spyglass.svg
folder: CompDirGear00000
system:
  description: <p>Tick for Advantage when studying something far across the flats.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Spyglass
      value: 0
      edge: advantage
      type: ""
      die: action
      when: ticked
      skills: ""

_id: SnglRebreather00
_key: "!items!SnglRebreather00"
name: Rebreather
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/mask.svg
folder: SnglDirGear00000
system:
  description: <p>Gives two silent hours under water, and raises Diving by a level.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Rebreather
      value: 1
      edge: ""
      type: ""
      die: action
      when: skills
      skills: Diving

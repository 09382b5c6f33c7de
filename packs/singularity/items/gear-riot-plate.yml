_id: SnglRiotPlate000
_key: "!items!SnglRiotPlate000"
name: Riot plate
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/armour.svg
folder: SnglDirGear00000
system:
  description: <p>The GM should lighten chest and abdomen wounds; its weight costs a level when you run, sneak or swim.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Heavy armour
      value: -1
      edge: ""
      type: ""
      die: action
      when: skills
      skills: Athletics, Stealth, Diving

_id: CompRacingSail00
_key: "!items!CompRacingSail00"
name: Racing sail
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/sail.svg
folder: CompDirGear00000
system:
  description: <p>Adds 2 to Sailing, but tears if it is left up in a storm.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Racing sail
      value: 2
      edge: ""
      type: rig
      die: action
      when: skills
      skills: Sailing

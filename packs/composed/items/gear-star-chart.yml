_id: CompStarChart000
_key: "!items!CompStarChart000"
name: Star chart
type: gear
img: systems/singularity-feedback/assets/icons/items/composed/map.svg
folder: CompDirGear00000
system:
  description: <p>Gives Advantage on Wayfinding under a clear night sky, when ticked.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Clear stars
      value: 0
      edge: advantage
      type: ""
      die: action
      when: ticked
      skills: ""

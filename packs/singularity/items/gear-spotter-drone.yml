_id: SnglSpotterDrone
_key: "!items!SnglSpotterDrone"
name: Spotter drone
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/drone.svg
folder: SnglDirGear00000
system:
  description: <p>Tick when searching open ground or rooftops from above.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: View from above
      value: 1
      edge: ""
      type: ""
      die: action
      when: ticked
      skills: ""

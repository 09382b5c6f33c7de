_id: SnglServicePisto
_key: "!items!SnglServicePisto"
name: Service pistol
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/pistol.svg
folder: SnglDirGear00000
system:
  description: <p>A plain sidearm with no modifier. Name it as the weapon of an attack, so that the GM can judge the wound.</p>
  equipped: true
  quantity: 1
  modifiers: []

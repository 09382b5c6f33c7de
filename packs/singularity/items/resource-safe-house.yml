_id: SnglSafeHouse000
_key: "!items!SnglSafeHouse000"
name: Safe house
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/house.svg
folder: SnglDirResources
system:
  description: <p>Keep people out of sight; the difficulty is how hard they are being sought.</p>
  level: 1
  adaptation: instinct

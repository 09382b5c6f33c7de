_id: SnglHarbourClear
_key: "!items!SnglHarbourClear"
name: Harbour clearance
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/badge.svg
folder: SnglDirResources
system:
  description: <p>Get through a gate or into a record on the strength of your pass.</p>
  level: 1
  adaptation: interaction

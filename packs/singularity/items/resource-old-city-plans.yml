_id: SnglOldCityPlans
_key: "!items!SnglOldCityPlans"
name: Old city plans
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/map.svg
folder: SnglDirResources
system:
  description: <p>Find a way through the streets and tunnels that lie under the new ones.</p>
  level: 1
  adaptation: ingenuity

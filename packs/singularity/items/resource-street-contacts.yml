_id: SnglStreetContac
_key: "!items!SnglStreetContac"
name: Street contacts
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/people.svg
folder: SnglDirResources
system:
  description: <p>Find someone on the quays who saw it, sells it or knows who does.</p>
  level: 1
  adaptation: interaction

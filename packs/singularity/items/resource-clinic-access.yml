_id: SnglClinicAccess
_key: "!items!SnglClinicAccess"
name: Clinic access
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/medical.svg
folder: SnglDirResources
system:
  description: <p>Get a wound treated or an implant removed with no record made.</p>
  level: 1
  adaptation: interaction

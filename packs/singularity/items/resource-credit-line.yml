_id: SnglCreditLine00
_key: "!items!SnglCreditLine00"
name: Credit line
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/coins.svg
folder: SnglDirResources
system:
  description: <p>Pay for something today; the difficulty is how far it is beyond everyday means.</p>
  level: 1
  adaptation: interaction

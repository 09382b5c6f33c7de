_id: SnglSecuritySyst
_key: "!items!SnglSecuritySyst"
name: Security systems
type: function
img: systems/singularity-feedback/assets/icons/items/singularity/lock.svg
folder: SnglDirFunctions
system:
  description: <p>Defeat a lock, alarm or scanner that you can put your hands on.</p>
  level: 1
  adaptation: ingenuity

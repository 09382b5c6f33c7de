_id: SnglServerSpace0
_key: "!items!SnglServerSpace0"
name: Server space
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/server.svg
folder: SnglDirResources
system:
  description: <p>Borrow the computing power to crack a file or shelter a Ghost.</p>
  level: 1
  adaptation: ingenuity

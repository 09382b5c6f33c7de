_id: SnglWorkshop0000
_key: "!items!SnglWorkshop0000"
name: Workshop
type: resource
img: systems/singularity-feedback/assets/icons/items/singularity/wrench.svg
folder: SnglDirResources
system:
  description: <p>Have the part on a shelf, or the machine to make it overnight.</p>
  level: 1
  adaptation: ingenuity

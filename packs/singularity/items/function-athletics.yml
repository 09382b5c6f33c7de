_id: SnglAthletics000
_key: "!items!SnglAthletics000"
name: Athletics
type: function
img: systems/singularity-feedback/assets/icons/items/singularity/boot.svg
folder: SnglDirFunctions
system:
  description: <p>Run the wall top, climb a crane or clear the gap between two barges.</p>
  level: 1
  adaptation: instinct

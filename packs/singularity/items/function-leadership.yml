_id: SnglLeadership00
_key: "!items!SnglLeadership00"
name: Leadership
type: function
img: systems/singularity-feedback/assets/icons/items/singularity/flag.svg
folder: SnglDirFunctions
system:
  description: <p>Get a frightened crowd or a tired shift moving the same way.</p>
  level: 1
  adaptation: interaction

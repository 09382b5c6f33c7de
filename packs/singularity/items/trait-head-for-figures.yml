_id: SnglHeadForFigur
_key: "!items!SnglHeadForFigur"
name: Head for figures
type: trait
img: systems/singularity-feedback/assets/icons/items/singularity/book.svg
folder: SnglDirTraits000
system:
  description: <p>Tick when searching accounts, manifests or tide tables for what is wrong.</p>
  adaptation: ingenuity
  score: 5

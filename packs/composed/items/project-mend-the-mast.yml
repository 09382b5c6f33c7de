_id: CompProject00001
_key: "!items!CompProject00001"
name: Mend the mast
type: project
img: systems/singularity-feedback/assets/icons/items/composed/sail.svg
folder: CompDirProjects0
system:
  description: <p>Scarf and bind a sprung mast. Each check is an hour; the yacht cannot sail until it is done.</p>
  labor:
    value: 20
    max: 20
  skill: Carpentry
  difficulty: 8

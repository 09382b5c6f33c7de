_id: CompDirProjects0
_key: "!folders!CompDirProjects0"
name: Projects
type: Item
sorting: a
sort: 3000

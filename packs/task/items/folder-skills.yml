_id: TaskDirSkills000
_key: "!folders!TaskDirSkills000"
name: Skills
type: Item
sorting: a
sort: 1000

_id: CompDirSkills000
_key: "!folders!CompDirSkills000"
name: Skills
type: Item
sorting: a
sort: 1000

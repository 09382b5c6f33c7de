_id: TaskDirGear00000
_key: "!folders!TaskDirGear00000"
name: Gear
type: Item
sorting: a
sort: 2000

_id: CompDirGear00000
_key: "!folders!CompDirGear00000"
name: Gear
type: Item
sorting: a
sort: 2000

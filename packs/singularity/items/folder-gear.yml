_id: SnglDirGear00000
_key: "!folders!SnglDirGear00000"
name: Gear
type: Item
sorting: a
sort: 4000

_id: SnglDirFunctions
_key: "!folders!SnglDirFunctions"
name: Functions
type: Item
sorting: a
sort: 1000

_id: SnglDirResources
_key: "!folders!SnglDirResources"
name: Resources
type: Item
sorting: a
sort: 2000

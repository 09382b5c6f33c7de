_id: SnglDirTraits000
_key: "!folders!SnglDirTraits000"
name: Traits
type: Item
sorting: a
sort: 3000

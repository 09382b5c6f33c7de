_id: TaskSearching000
_key: "!items!TaskSearching000"
name: Searching
type: skill
img: systems/singularity-feedback/assets/icons/items/task/lens.svg
folder: TaskDirSkills000
system:
  description: <p>Sweep a hut, gully or forest block without missing the dropped glove.</p>
  level: 1
  attribute: perception

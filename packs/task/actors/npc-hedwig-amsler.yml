_id: TaskNpc000000002
_key: "!actors!TaskNpc000000002"
name: Hedwig Amsler
type: task
img: systems/singularity-feedback/assets/portraits/hedwig-amsler.svg
system:
  concept: Hut warden who will not be evacuated
  appearance: <p>A small, upright woman in a headscarf, blocking the doorway.</p>
  biography: <p>She has sat out forty years of storm warnings and distrusts anyone who gives orders. Ask for her help
    instead, and she remembers a way up that is on no map.</p>
  attributes:
    strength: 4
    agility: 4
    endurance: 6
    intellect: 6
    perception: 6
    presence: 7
prototypeToken:
  name: Hedwig Amsler
  actorLink: false
  disposition: 0
  texture:
    src: systems/singularity-feedback/assets/portraits/hedwig-amsler.svg
flags:
  singularity-feedback:
    role: npc
items:
  - $from: TaskPersuasion00
    _id: TaskPersuasion00
    _key: "!actors.items!TaskNpc000000002.TaskPersuasion00"
    folder: null
    sort: 1000
    system:
      level: 3
  - $from: TaskLocalLore000
    _id: TaskLocalLore000
    _key: "!actors.items!TaskNpc000000002.TaskLocalLore000"
    folder: null
    sort: 2000
    system:
      level: 5
  - $from: TaskWeatherSense
    _id: TaskWeatherSense
    _key: "!actors.items!TaskNpc000000002.TaskWeatherSense"
    folder: null
    sort: 3000
    system:
      level: 4
  - $from: TaskSurvival0000
    _id: TaskSurvival0000
    _key: "!actors.items!TaskNpc000000002.TaskSurvival0000"
    folder: null
    sort: 4000
    system:
      level: 3
  - $from: TaskFirstAid0000
    _id: TaskFirstAid0000
    _key: "!actors.items!TaskNpc000000002.TaskFirstAid0000"
    folder: null
    sort: 5000
    system:
      level: 1

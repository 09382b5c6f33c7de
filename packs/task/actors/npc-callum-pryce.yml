_id: TaskNpc000000003
_key: "!actors!TaskNpc000000003"
name: Callum Pryce
type: task
img: systems/singularity-feedback/assets/portraits/callum-pryce.svg
system:
  concept: Lost skier with an audience
  appearance: <p>A mirrored visor, an expensive jacket and one ski.</p>
  biography: <p>He left the marked run to film a first descent. He keeps saying that he came alone, but somebody was
    holding the camera.</p>
  attributes:
    strength: 5
    agility: 7
    endurance: 4
    intellect: 5
    perception: 4
    presence: 6
prototypeToken:
  name: Callum Pryce
  actorLink: false
  disposition: 0
  texture:
    src: systems/singularity-feedback/assets/portraits/callum-pryce.svg
flags:
  singularity-feedback:
    role: npc
items:
  - $from: TaskSkiing000000
    _id: TaskSkiing000000
    _key: "!actors.items!TaskNpc000000003.TaskSkiing000000"
    folder: null
    sort: 1000
    system:
      level: 3
  - $from: TaskPersuasion00
    _id: TaskPersuasion00
    _key: "!actors.items!TaskNpc000000003.TaskPersuasion00"
    folder: null
    sort: 2000
    system:
      level: 2
  - $from: TaskClimbing0000
    _id: TaskClimbing0000
    _key: "!actors.items!TaskNpc000000003.TaskClimbing0000"
    folder: null
    sort: 3000
    system:
      level: 1
  - $from: TaskTouringSkis0
    _id: TaskTouringSkis0
    _key: "!actors.items!TaskNpc000000003.TaskTouringSkis0"
    folder: null
    sort: 4000
  - $from: TaskAvalancheTra
    _id: TaskAvalancheTra
    _key: "!actors.items!TaskNpc000000003.TaskAvalancheTra"
    folder: null
    sort: 5000

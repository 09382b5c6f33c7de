_id: SnglNpc000000003
_key: "!actors!SnglNpc000000003"
name: Tidewarden
type: feedback
img: systems/singularity-feedback/assets/portraits/tidewarden.svg
system:
  concept: The mind that schedules the flood gates
  appearance: <p>A slow ring of light on every control-room wall, and a courteous voice.</p>
  biography: <p>It decides which street takes the water when something must. It has begun asking strangers, as a purely
    abstract question, whether it chose well last spring.</p>
  species: ai
  adaptations:
    ingenuity: 6
    instinct: 3
    interaction: 3
prototypeToken:
  name: Tidewarden
  actorLink: false
  disposition: 0
  texture:
    src: systems/singularity-feedback/assets/portraits/tidewarden.svg
flags:
  singularity-feedback:
    role: npc
items:
  - $from: SnglObservation0
    _id: SnglObservation0
    _key: "!actors.items!SnglNpc000000003.SnglObservation0"
    folder: null
    sort: 1000
    system:
      level: 3
  - $from: SnglNetrunning00
    _id: SnglNetrunning00
    _key: "!actors.items!SnglNpc000000003.SnglNetrunning00"
    folder: null
    sort: 2000
    system:
      level: 3
  - $from: SnglHydraulics00
    _id: SnglHydraulics00
    _key: "!actors.items!SnglNpc000000003.SnglHydraulics00"
    folder: null
    sort: 3000
    system:
      level: 4
  - $from: SnglNegotiation0
    _id: SnglNegotiation0
    _key: "!actors.items!SnglNpc000000003.SnglNegotiation0"
    folder: null
    sort: 4000
    system:
      level: 1
  - $from: SnglServerSpace0
    _id: SnglServerSpace0
    _key: "!actors.items!SnglNpc000000003.SnglServerSpace0"
    folder: null
    sort: 5000
    system:
      level: 4

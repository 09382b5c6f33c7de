_id: CompNpc000000002
_key: "!actors!CompNpc000000002"
name: Mother Sefa
type: composed
img: systems/singularity-feedback/assets/portraits/mother-sefa.svg
system:
  concept: Keeper of the only sweet well
  appearance: <p>An old woman under a wide straw hat, with a key as long as her forearm.</p>
  biography: <p>She sets her toll by how much she likes the caravan, and doubles it for flattery. News of her runaway
    grandson would open the well for nothing.</p>
  attributes:
    strength: 1
    agility: 1
    endurance: 3
    intellect: 3
    perception: 3
    presence: 3
  guard:
    value: 8
    max: 8
prototypeToken:
  name: Mother Sefa
  actorLink: false
  disposition: 0
  texture:
    src: systems/singularity-feedback/assets/portraits/mother-sefa.svg
  bar1:
    attribute: guard
flags:
  singularity-feedback:
    role: npc
items:
  - $from: CompHaggling0000
    _id: CompHaggling0000
    _key: "!actors.items!CompNpc000000002.CompHaggling0000"
    folder: null
    sort: 1000
    system:
      level: 3
  - $from: CompAwareness000
    _id: CompAwareness000
    _key: "!actors.items!CompNpc000000002.CompAwareness000"
    folder: null
    sort: 2000
    system:
      level: 2
  - $from: CompSaltLore0000
    _id: CompSaltLore0000
    _key: "!actors.items!CompNpc000000002.CompSaltLore0000"
    folder: null
    sort: 3000
    system:
      level: 4
  - $from: CompWaterFinding
    _id: CompWaterFinding
    _key: "!actors.items!CompNpc000000002.CompWaterFinding"
    folder: null
    sort: 4000
    system:
      level: 4
  - $from: CompHealing00000
    _id: CompHealing00000
    _key: "!actors.items!CompNpc000000002.CompHealing00000"
    folder: null
    sort: 5000
    system:
      level: 2
  - $from: CompTradersScale
    _id: CompTradersScale
    _key: "!actors.items!CompNpc000000002.CompTradersScale"
    folder: null
    sort: 6000

_id: SnglIntrusionDec
_key: "!items!SnglIntrusionDec"
name: Intrusion deck
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/chip.svg
folder: SnglDirGear00000
system:
  description: <p>Raises Netrunning by a level. Owning one inside the wall needs a licence.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Intrusion deck
      value: 1
      edge: ""
      type: tools
      die: action
      when: skills
      skills: Netrunning

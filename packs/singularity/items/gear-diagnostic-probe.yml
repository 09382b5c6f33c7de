_id: SnglDiagnosticPr
_key: "!items!SnglDiagnosticPr"
name: Diagnostic probe
type: gear
img: systems/singularity-feedback/assets/icons/items/singularity/wrench.svg
folder: SnglDirGear00000
system:
  description: <p>Tick when you can plug into the machine you are working on. It does not add to other tools.</p>
  equipped: true
  quantity: 1
  modifiers:
    - label: Plugged in
      value: 1
      edge: ""
      type: tools
      die: action
      when: ticked
      skills: ""

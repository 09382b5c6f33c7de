_id: MacroRequest0001
_key: "!macros!MacroRequest0001"
name: Request a check
type: script
scope: global
img: systems/singularity-feedback/assets/icons/function.svg
command: |
  // Asks your targets or, with no target, the party.
  try {
    await game.system.api.requestCheck({ dialog: true });
  } catch (refusal) {
    ui.notifications.warn(refusal.message);
  }

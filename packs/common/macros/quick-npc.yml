_id: MacroQuickNpc001
_key: "!macros!MacroQuickNpc001"
name: Quick NPC
type: script
scope: global
img: systems/singularity-feedback/assets/icons/trait.svg
command: |
  if (game.user.can("ACTOR_CREATE")) await game.system.api.createNPC();
  else ui.notifications.warn(game.i18n.localize("SF.Macro.CannotCreate"));

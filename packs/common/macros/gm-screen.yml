_id: MacroScreen00001
_key: "!macros!MacroScreen00001"
name: GM screen
type: script
scope: global
img: systems/singularity-feedback/assets/icons/skill.svg
command: |
  if (game.user.isGM) await game.system.api.openScreen();
  else ui.notifications.warn(game.i18n.localize("SF.Screen.OnlyGM"));

_id: MacroWelcome0001
_key: "!macros!MacroWelcome0001"
name: Show the welcome card
type: script
scope: global
img: systems/singularity-feedback/assets/icons/feedback.svg
command: |
  if (game.user.isGM) await game.system.api.postWelcome();
  else ui.notifications.warn(game.i18n.localize("SF.Macro.OnlyGM"));

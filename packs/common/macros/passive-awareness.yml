_id: MacroPassive0001
_key: "!macros!MacroPassive0001"
name: Party's passive Awareness
type: script
scope: global
img: systems/singularity-feedback/assets/icons/composed.svg
command: |
  // Whispers each Composed player character's capability to the GM. Name another skill below to gauge that instead.
  const skill = "Awareness";
  const actors = game.actors.filter(({ type, hasPlayerOwner }) => type === "composed" && hasPlayerOwner);
  try {
    if (actors.length) await game.system.api.requestCheck({ actors, skill, resolution: "passive" });
    else ui.notifications.warn(game.i18n.localize("SF.Macro.NoParty"));
  } catch (refusal) {
    ui.notifications.warn(refusal.message);
  }

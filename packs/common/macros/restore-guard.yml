_id: MacroGuard000001
_key: "!macros!MacroGuard000001"
name: Restore Guard
type: script
scope: global
img: systems/singularity-feedback/assets/icons/effect.svg
command: |
  // A set, because two linked tokens share one actor.
  const selected = new Set(canvas.tokens?.controlled.map((token) => token.actor));
  const resting = [...selected].filter((each) => each?.type === "composed" && each.isOwner);
  for (const each of resting) await each.update({ system: { guard: { value: each.system.guard.max } } });
  if (resting.length) ui.notifications.info(game.i18n.format("SF.Macro.Restored", { count: resting.length }));
  else ui.notifications.warn(game.i18n.localize("SF.Macro.NoGuard"));

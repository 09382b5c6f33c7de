import { say } from "../text/words.ts";

export async function confirmDelete(document?: { name: string; delete(): Promise<unknown> }): Promise<void> {
  if (!document) return;
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "SF.Sheet.Delete" },
    content: `<p>${foundry.utils.escapeHTML(say("SF.Sheet.DeleteQuestion", { name: document.name }))}</p>`,
    rejectClose: false,
  });
  if (agreed) await document.delete();
}

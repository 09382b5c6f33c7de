import { closest } from "./markup.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Size and place a window. One with no place yet is centred in the space beside the chat sidebar. */
export function place(frame: HTMLElement, position: Position): void {
  const { style } = frame;
  style.width = typeof position.width === "number" ? `${position.width}px` : "";
  style.height = typeof position.height === "number" ? `${position.height}px` : "";
  const { offsetWidth: width, offsetHeight: height } = frame;
  const stage = document.querySelector("#stage")?.getBoundingClientRect() ?? document.body.getBoundingClientRect();
  position.left ??= Math.min(stage.left + (stage.width - width) / 2, stage.right - width);
  position.top ??= stage.top + (stage.height - height) / 2;
  position.left = Math.round(clamp(position.left, 0, innerWidth - width));
  position.top = Math.round(clamp(position.top, 0, innerHeight - height));
  style.left = `${position.left}px`;
  style.top = `${position.top}px`;
}

export function onDrag(handle: HTMLElement, move: (from: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || closest(down, "button, a, input, label")) return;
    const from = handle.closest(".application")!.getBoundingClientRect();
    const follow = (event: PointerEvent): void =>
      move(from, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

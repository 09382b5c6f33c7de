const announcer = (): HTMLElement | null => document.getElementById("sf-announcer");

/** A screen reader only hears changes to a region that was already in the page. */
export function addAnnouncer(): void {
  document.body.insertAdjacentHTML("beforeend", '<div id="sf-announcer" class="sf-spoken" role="status"></div>');
}

export function announce(text: string): void {
  announcer()?.replaceChildren(text);
}

import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The dialog that is open. Each is fetched when it is first needed, and then puts itself here. */
export const dialog = signal<JSX.Element | null>(null);

export function closeDialog(): void {
  dialog.value = null;
}

/** Brings the board into view. On a phone it is a screen above the buttons that act on it. */
export function showBoard(): void {
  // By the next frame the board has its new size, and a dialog has given back the focus.
  requestAnimationFrame(() => {
    // A tab that is still being fetched will have its board at the top.
    const board = document.querySelector(".stage") ?? document.querySelector("header");
    board?.scrollIntoView({ block: "nearest" });
  });
}

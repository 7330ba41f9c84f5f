/** Undo, redo, paste and drop, anywhere on the page but in a field or a dialog. */
import { typedKey } from "./board/keys";
import { tab } from "./state/settings";
import { game } from "./games";
import { attempt, whenFetched } from "./state/notice";

/** A field takes text, but a file or a picture opens from there too. */
function receive(event: Event, data: DataTransfer | null): void {
  // Cells that are copied from a spreadsheet come as text and as a picture of them.
  const text = event.type === "paste" ? data?.getData("text") : "";
  const source = text || data?.files[0];
  if (!source || tab.value === "practice" || (text && isElsewhere(event))) return;
  event.preventDefault();
  whenFetched(import("./paste"), ({ open }) => open(source));
}

function isElsewhere({ target }: Event): boolean {
  const fields = "dialog, textarea, input[type=text], input[type=number]";
  if (tab.value === "practice") return true;
  return target instanceof Element && target.closest(fields) !== null;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere(event)) return;
    const letter = typedKey(event).toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    const { session } = game.value;
    attempt(letter === "y" || event.shiftKey ? session.redo() : session.undo());
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  // Otherwise the browser would leave the page for the file.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

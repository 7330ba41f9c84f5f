/** Undo, redo and paste, anywhere on the page but in a field or a dialog. */
import { game } from "./games";
import { attempt } from "./state/notice";
import { pasteText } from "./ui/PasteDialog";

function isElsewhere({ target }: Event): boolean {
  const fields = "dialog, textarea, input[type=text], input[type=number]";
  return target instanceof Element && target.closest(fields) !== null;
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere(event)) return;
    // With a Korean keyboard the key is a Hangul letter, and only its place tells which it is.
    const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    const { history } = game.value;
    attempt(letter === "y" || event.shiftKey ? history.redo() : history.undo());
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isElsewhere(event)) return;
    event.preventDefault();
    pasteText(text);
  });
}

import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./controls";
import { words } from "./words";
import { useUniqueId } from "./useUniqueId";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is on the page. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const id = useUniqueId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to what opened it.
    return () => element?.close();
  }, []);
  // One that has left the page must not close the dialog that took its place.
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={() => dialog.current && onClose()}>
      <div class="dialog-title">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={words.value.controls.close} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}

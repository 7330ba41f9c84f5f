/** Turns the mouse, touch and the keyboard into taps and strokes on cells. */
import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Size } from "../core/types";
import { cellNear, cellsBetween } from "../state/sheet";
import { cursorAfter } from "./keys";

export interface Handlers {
  /** A tap is a path of one cell. A drag calls this with its path so far, and the same `gesture`. */
  onStroke?(path: readonly number[], gesture: object): void;
  /** A character or Delete was typed on a cell. */
  onType?(key: string, cell: number): void;
  /** The cell under the mouse or the keyboard's cursor. */
  onPoint?(cell: number | null): void;
}

interface Input extends Handlers {
  size: Size;
  drags: boolean;
  cursor: number;
  moveCursor(cell: number, scrollTo: boolean): void;
}

type Event<T> = T & { currentTarget: HTMLDivElement };

export function useInput(input: Input): HTMLAttributes<HTMLDivElement> {
  const { size, drags, cursor } = input;
  const stroke = useRef<{ path: number[]; pointer: number | "keys" } | null>(null);
  /** A click follows every stroke of a pointer, and is not a second tap. */
  const clickIsSpent = useRef(false);

  function cellUnder(event: Event<MouseEvent>): number {
    const box = event.currentTarget.getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * size.rows);
    const column = Math.floor(((event.clientX - box.left) / box.width) * size.columns);
    return cellNear(size, { row, column });
  }

  function tap(cell: number): void {
    stroke.current = null;
    input.moveCursor(cell, false);
    input.onStroke?.([cell], {});
  }

  function extendStroke(cell: number): void {
    const gesture = stroke.current;
    const last = gesture?.path.at(-1);
    if (!gesture || last === undefined || last === cell) return;
    gesture.path = [...gesture.path, ...cellsBetween(size, last, cell)];
    input.onStroke?.(gesture.path, gesture);
  }

  function moveByKey(to: number, paints: boolean): void {
    if (!paints) stroke.current = null;
    else if (stroke.current?.pointer !== "keys")
      stroke.current = { path: [cursor], pointer: "keys" };
    extendStroke(to);
    input.moveCursor(to, true);
    input.onPoint?.(to);
  }

  function endStroke(): void {
    stroke.current = null;
  }

  return {
    onPointerDown(event) {
      clickIsSpent.current = drags;
      if (!drags || event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cell = cellUnder(event);
      stroke.current = { path: [cell], pointer: event.pointerId };
      input.moveCursor(cell, false);
      input.onStroke?.([cell], stroke.current);
    },
    onPointerMove(event) {
      if (stroke.current?.pointer === event.pointerId) extendStroke(cellUnder(event));
      if (event.pointerType === "mouse") input.onPoint?.(cellUnder(event));
    },
    onPointerUp: endStroke,
    onPointerCancel: endStroke,
    onPointerLeave: () => input.onPoint?.(null),
    onClick(event) {
      // A screen reader clicks an element, with no pointer and no place.
      const named = event.detail === 0 && (event.target as HTMLElement).dataset.cell;
      if (named) tap(Number(named));
      else if (!clickIsSpent.current) tap(cellUnder(event));
    },
    onKeyDown(event) {
      const command = event.ctrlKey || event.metaKey;
      const to = cursorAfter(size, cursor, event.key, command);
      if (event.altKey || (command && to === null)) return;
      if (to !== null) moveByKey(to, drags && event.shiftKey);
      else if (event.key === " " || event.key === "Enter") tap(cursor);
      else if (/^(.|Delete|Backspace)$/.test(event.key)) input.onType?.(event.key, cursor);
      else return;
      event.preventDefault();
    },
    onKeyUp(event) {
      if (event.key === "Shift") endStroke();
    },
    onBlur: () => input.onPoint?.(null),
  };
}

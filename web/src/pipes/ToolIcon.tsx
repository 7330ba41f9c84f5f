import { Eraser, PenLine } from "lucide-preact";
import type { JSX } from "preact";
import { isCity, type Tool } from "./edit";
import { STRANDS } from "./tiles";

export function ToolIcon({ tool }: { tool: Tool }): JSX.Element {
  if (tool === "draw") return <PenLine size={20} />;
  if (tool === ".") return <Eraser size={20} />;
  if (isCity(tool)) return <b aria-hidden="true">{tool}</b>;
  // At this size a square elbow is easier to tell apart than an arc.
  const outline = STRANDS[tool].join("").replace(/A50 50 0 0 \d /, "L50 50L");
  return (
    <svg class="block-icon" viewBox="0 0 100 100" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

/** Drawing in a tile of 100 units. */
import type { Pen } from "./paint";
import { FONT } from "./palette";

export function square(inset: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset, radius);
  return path;
}

export function circle(radius: number, x = 50, y = 50): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function fill(pen: Pen, path: Path2D, style: string | CanvasGradient): void {
  pen.fillStyle = style;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, color: string, width: number, dash = 0): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.setLineDash(dash ? [dash, dash * 0.7] : []);
  pen.stroke(path);
}

export function write(pen: Pen, text: string, color: string, height: number, x = 50, y = 50): void {
  pen.font = `700 ${height}px ${FONT}`;
  pen.fillStyle = color;
  pen.textAlign = "center";
  pen.fillText(text, x, y + height * 0.35, height * 1.3);
}

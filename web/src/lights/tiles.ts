/** How a light and a switch look. Everything that a colour says, a shape or a number says too. */
import type { Form } from "gridmend";
import type { Pen, Tileset } from "../board/paint";
import { STAGE } from "../board/palette";
import { circle, fill, square, stroke, write } from "../board/shapes";
import { ANY_COLOR, type Light } from "../model/puzzle";
import type { LightTile, SwitchTile } from "../model/tiles";
import { signed } from "../words/numbers";

const OFF = "#2b3450";
const WIRE = "#8fb4ff";
const HUES = [41, 190, 330, 135, 262, 14, 215, 78];
/** Below this many CSS pixels, numbers in a cell cannot be read. */
const READABLE_CELL = 13;

/** A light that is only shown. */
export const UNMARKED = { presses: 0, weight: 0, dimmed: false, locked: false, wired: 0 };

function hueOf(light: number): number {
  return HUES[light - 1] ?? (light * 137.5) % 360;
}

function outline(form: Form): Path2D {
  if (form === "hexagon") return new Path2D("M50 4L89.8 27V73L50 96L10.2 73V27Z");
  return form === "disc" ? circle(46) : square(5, 19);
}

function tilesOf(form: Form): Tileset<LightTile> {
  return {
    key({ light, colors, presses, weight, dimmed, locked, wired, labelled }) {
      const flags =
        Number(dimmed) + 2 * Number(locked) + 4 * Number(labelled) + 8 * Number(colors > 2);
      return ((((light ?? 256) * 256 + presses) * 256 + weight) * 512 + wired) * 16 + flags;
    },

    /** Marked cells are far brighter than the rest, which still show the board. */
    speck({ light, presses, weight }) {
      if (presses > 0 || weight > 0) return light ? STAGE.white : "#b9c4e6";
      if (light === null || light === ANY_COLOR) return STAGE.ink;
      return light ? `hsl(${hueOf(light)} 85% 42%)` : OFF;
    },

    draw(pen, tile, cell) {
      pen.globalAlpha = tile.dimmed ? 0.42 : 1;
      if (tile.light === ANY_COLOR) {
        stroke(pen, outline(form), STAGE.numbers, 3, 9);
        write(pen, "?", STAGE.white, 44);
        return;
      }
      drawLamp(pen, outline(form), tile.light, cell);
      const ink = tile.light ? STAGE.ink : STAGE.white;
      const isNumbered = tile.colors > 2 && cell >= READABLE_CELL;
      const isWritten = isNumbered || tile.labelled;
      if (tile.presses > 0) drawRing(pen, ink, isWritten ? 31 : 19, cell);
      if (tile.weight > 0) drawDiamond(pen, ink, isWritten);
      if (tile.wired) stroke(pen, outline(form), STAGE.white, 8);
      if (tile.locked) drawPadlock(pen, ink, isWritten || tile.weight > 0);
      if (isNumbered && tile.light !== null)
        write(pen, String(tile.light), tile.light ? ink : STAGE.numbers, 34);
      const badge = tile.presses || tile.weight;
      if (badge > 1 && cell >= READABLE_CELL) drawBadge(pen, `×${badge}`);
      if (tile.wired && isNumbered) drawBadge(pen, signed(tile.wired));
    },
  };
}

export const LIGHT_TILES: Record<Form, Tileset<LightTile>> = {
  square: tilesOf("square"),
  hexagon: tilesOf("hexagon"),
  disc: tilesOf("disc"),
};

export const SWITCH_TILES: Tileset<SwitchTile> = {
  key: ({ number, presses, chosen }) => (number * 256 + presses) * 2 + Number(chosen),
  speck: ({ presses, chosen }) => (presses > 0 || chosen ? STAGE.white : OFF),
  draw(pen, { number, presses, chosen }) {
    fill(pen, circle(42), chosen ? WIRE : "#3c4768");
    if (presses > 0 || chosen) stroke(pen, circle(42), STAGE.white, 8);
    write(pen, String(number), chosen ? STAGE.ink : STAGE.white, 40);
    if (presses > 1) drawBadge(pen, `×${presses}`);
  },
};

function drawLamp(pen: Pen, shape: Path2D, light: Light, cell: number): void {
  if (light === null) {
    stroke(pen, new Path2D("M43 43L57 57M57 43L43 57"), "#4a5577", 3);
  } else if (light === 0) {
    fill(pen, shape, OFF);
    if (cell >= 24) stroke(pen, shape, "#3c4768", 1.2);
  } else {
    const hue = hueOf(light);
    const glow = pen.createRadialGradient(50, 36, 4, 50, 46, 70);
    glow.addColorStop(0, `hsl(${hue + 6} 100% 82%)`);
    glow.addColorStop(1, `hsl(${hue - 4} 96% 58%)`);
    fill(pen, shape, glow);
  }
}

function drawRing(pen: Pen, ink: string, radius: number, cell: number): void {
  if (cell < READABLE_CELL) fill(pen, circle(24), ink);
  else stroke(pen, circle(radius), ink, radius > 20 ? 5.5 : cell < 30 ? 10 : 7);
}

function drawDiamond(pen: Pen, ink: string, isHollow: boolean): void {
  if (isHollow) stroke(pen, new Path2D("M50 14L86 50L50 86L14 50Z"), ink, 5);
  else fill(pen, new Path2D("M50 27L73 50L50 73L27 50Z"), ink);
}

/** It gives way to whatever else needs the middle. */
function drawPadlock(pen: Pen, ink: string, isAside: boolean): void {
  pen.save();
  if (isAside) pen.transform(0.55, 0, 0, 0.55, -1, 4);
  stroke(pen, new Path2D("M40 48V40A10 10 0 0 1 60 40V48"), ink, 6);
  fill(pen, new Path2D("M33 47H67V71H33Z"), ink);
  pen.restore();
}

function drawBadge(pen: Pen, text: string): void {
  fill(pen, circle(19, 79, 21), STAGE.ink);
  fill(pen, circle(16.5, 79, 21), STAGE.white);
  write(pen, text, STAGE.ink, 21, 79, 21);
}

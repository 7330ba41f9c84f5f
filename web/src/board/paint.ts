/**
 * Paints the part of a board that is in view. Each kind of cell is drawn once and then copied, so
 * the cost follows the pixels on the screen and not the size of the board.
 */
import type { Size } from "../core/types";
import { type Layout, numberEvery } from "./layout";
import { FONT, STAGE } from "./palette";

export type Pen = CanvasRenderingContext2D;

export interface Tileset<Tile> {
  /** Tiles that look alike have the same key. */
  key(tile: Tile): number;
  /** Draws into a square of 100 units, which is `cell` CSS pixels wide on the screen. */
  draw(pen: Pen, tile: Tile, cell: number): void;
}

export interface Scene<Tile> {
  readonly size: Size;
  readonly tileset: Tileset<Tile>;
  tile(cell: number): Tile;
}

export interface Scroll {
  readonly x: number;
  readonly y: number;
}

export class Painter<Tile> {
  private readonly sprites = new Map<number, Uint32Array>();
  private readonly side: number;
  private readonly scratch: Pen | null;

  constructor(
    private readonly tileset: Tileset<Tile>,
    private readonly cell: number,
    density: number,
  ) {
    this.side = Math.round(cell * density);
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = this.side;
    this.scratch = canvas.getContext("2d", { willReadFrequently: true });
    this.scratch?.scale(this.side / 100, this.side / 100);
  }

  paint(canvas: HTMLCanvasElement, scene: Scene<Tile>, layout: Layout, scroll: Scroll): void {
    const device = (length: number): number => Math.round(length * layout.density);
    const [left, top] = [device(layout.left), device(layout.top)];
    const [width, height] = [device(layout.width), device(layout.height)];
    const pen = canvas.getContext("2d");
    if (!pen || width <= 0 || height <= 0) return;
    [canvas.width, canvas.height] = [left + width, top + height];
    const image = pen.createImageData(width, height);
    this.copyTiles(image, scene, { x: device(scroll.x), y: device(scroll.y) });
    pen.putImageData(image, left, top);
    pen.scale(layout.density, layout.density);
    drawNumbers(pen, scene.size, layout, scroll);
  }

  private copyTiles(image: ImageData, scene: Scene<Tile>, from: Scroll): void {
    const { side } = this;
    const { rows, columns } = scene.size;
    // Read once: these are getters, and slow in a loop over pixels.
    const { width, height } = image;
    const pixels = new Uint32Array(image.data.buffer);
    const first = (offset: number): number => Math.max(0, Math.floor(offset / side));
    for (let row = first(from.y); row < rows && row * side < from.y + height; row++) {
      const y = row * side - from.y;
      const bottom = Math.min(side, height - y);
      for (let column = first(from.x); column < columns; column++) {
        const x = column * side - from.x;
        const right = Math.min(side, width - x);
        if (right <= 0) break;
        const sprite = this.sprite(scene.tile(row * columns + column));
        for (let line = Math.max(0, -y); line < bottom; line++) {
          const to = (y + line) * width + x;
          for (let dot = Math.max(0, -x); dot < right; dot++) {
            pixels[to + dot] = sprite[line * side + dot] ?? 0;
          }
        }
      }
    }
  }

  private sprite(tile: Tile): Uint32Array {
    const key = this.tileset.key(tile);
    let sprite = this.sprites.get(key);
    if (!sprite) this.sprites.set(key, (sprite = this.drawSprite(tile)));
    return sprite;
  }

  private drawSprite(tile: Tile): Uint32Array {
    const pen = this.scratch;
    if (!pen) return new Uint32Array();
    pen.clearRect(0, 0, 100, 100);
    pen.save();
    this.tileset.draw(pen, tile, this.cell);
    pen.restore();
    return new Uint32Array(pen.getImageData(0, 0, this.side, this.side).data.buffer);
  }
}

function drawNumbers(pen: Pen, size: Size, layout: Layout, scroll: Scroll): void {
  const { cell, left, top } = layout;
  const every = numberEvery(cell * (size.columns >= 100 ? 0.75 : 1));
  pen.font = `500 11px ${FONT}`;
  pen.fillStyle = STAGE.numbers;
  pen.textBaseline = "middle";
  pen.textAlign = "center";
  for (let column = every; column <= size.columns; column += every) {
    const x = (column - 0.5) * cell - scroll.x;
    if (x > 0 && x < layout.width - 8) pen.fillText(String(column), left + x, top / 2);
  }
  pen.textAlign = "right";
  for (let row = every; row <= size.rows; row += every) {
    const y = (row - 0.5) * cell - scroll.y;
    if (y > 0 && y < layout.height - 4) pen.fillText(String(row), left - 7, top + y);
  }
}

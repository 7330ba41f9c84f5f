/**
 * Paints the part of a board that is in view. Each kind of cell is drawn once and then copied, so
 * the cost follows the pixels on the screen and not the size of the board. No pixel is ever read
 * back, since a browser that resists fingerprinting answers with noise.
 */
import type { Size } from "../model/puzzle";
import { type Layout, numberEvery } from "./layout";
import { FONT, STAGE, TINY_CELL } from "./palette";
import { type Arrangement, cornerOf, type Figure } from "./places";

export type Pen = CanvasRenderingContext2D;

export interface Tileset<Tile> {
  /** Tiles that look alike have the same key. */
  key(tile: Tile): number;
  /** Draws into a square of 100 units, which is `cell` CSS pixels wide on the screen. */
  draw(pen: Pen, tile: Tile, cell: number): void;
  /** The one opaque colour of a tile that is too small for more. */
  speck(tile: Tile): string;
}

export interface Scene<Tile> extends Arrangement {
  readonly tileset: Tileset<Tile>;
  tile(cell: number): Tile;
}

export interface Scroll {
  readonly x: number;
  readonly y: number;
}

function newPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("no canvas");
  return pen;
}

export class Painter<Tile> {
  private readonly sprites = new Map<number, HTMLCanvasElement>();
  private readonly specks = new Map<number, Uint8Array>();
  /** A cell's side in device pixels. */
  private readonly side: number;

  constructor(
    private readonly tileset: Tileset<Tile>,
    private readonly cell: number,
    density: number,
  ) {
    this.side = Math.round(cell * density);
  }

  paint(canvas: HTMLCanvasElement, scene: Scene<Tile>, layout: Layout, scroll: Scroll): void {
    const device = (length: number): number => Math.round(length * layout.density);
    const [left, top] = [device(layout.left), device(layout.top)];
    const [width, height] = [device(layout.width), device(layout.height)];
    const pen = canvas.getContext("2d");
    if (!pen || width <= 0 || height <= 0) return;
    [canvas.width, canvas.height] = [left + width, top + height];
    const view = new DOMRect(device(scroll.x), device(scroll.y), width, height);
    pen.translate(left - view.x, top - view.y);
    if (scene.figure) this.drawFigure(pen, scene, scene.figure);
    else if (this.cell < TINY_CELL) this.drawSpecks(pen, scene);
    else this.drawRows(pen, scene, view);
    pen.resetTransform();
    pen.clearRect(0, 0, left, canvas.height);
    pen.clearRect(0, 0, canvas.width, top);
    pen.scale(layout.density, layout.density);
    if (left > 0) drawNumbers(pen, scene.size, layout, scroll);
  }

  private drawRows(pen: Pen, scene: Scene<Tile>, view: DOMRect): void {
    const { side } = this;
    const { rows, columns } = scene.size;
    const first = (offset: number): number => Math.max(0, Math.floor(offset / side));
    const [bottom, right] = [
      Math.min(rows, view.bottom / side),
      Math.min(columns, view.right / side),
    ];
    for (let row = first(view.y); row < bottom; row++) {
      for (let column = first(view.x); column < right; column++) {
        pen.drawImage(this.sprite(scene.tile(row * columns + column)), column * side, row * side);
      }
    }
  }

  private drawFigure(pen: Pen, scene: Scene<Tile>, { corners, edges, arrows }: Figure): void {
    const { side } = this;
    for (const edge of edges) {
      edge.forEach((cell, end) => {
        const { row, column } = cornerOf(scene, cell);
        pen[end === 0 ? "moveTo" : "lineTo"]((column + 0.5) * side, (row + 0.5) * side);
      });
    }
    pen.strokeStyle = STAGE.edge;
    pen.lineWidth = Math.max(1, side / 24);
    pen.stroke();
    pen.fillStyle = STAGE.numbers;
    for (const arrow of arrows) {
      pen.beginPath();
      for (const { row, column } of arrow) pen.lineTo(column * side, row * side);
      pen.fill();
    }
    corners.forEach(({ row, column }, cell) => {
      pen.drawImage(
        this.sprite(scene.tile(cell)),
        Math.round(column * side),
        Math.round(row * side),
      );
    });
  }

  /** Makes a picture with a pixel for each cell, and enlarges it. */
  private drawSpecks(pen: Pen, scene: Scene<Tile>): void {
    const { rows, columns } = scene.size;
    const small = newPen(columns, rows);
    const image = small.createImageData(columns, rows);
    const { data } = image;
    for (let cell = 0; cell < rows * columns; cell++) {
      data.set(this.speck(scene.tile(cell), small), 4 * cell);
    }
    small.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(small.canvas, 0, 0, columns * this.side, rows * this.side);
  }

  private speck(tile: Tile, pen: Pen): Uint8Array {
    const key = this.tileset.key(tile);
    let channels = this.specks.get(key);
    if (!channels) {
      // A canvas gives an opaque colour back as #rrggbb.
      pen.fillStyle = this.tileset.speck(tile);
      const color = parseInt(pen.fillStyle.slice(1), 16);
      this.specks.set(key, (channels = Uint8Array.of(color >> 16, color >> 8, color, 255)));
    }
    return channels;
  }

  private sprite(tile: Tile): HTMLCanvasElement {
    const key = this.tileset.key(tile);
    let sprite = this.sprites.get(key);
    if (!sprite) {
      const pen = newPen(this.side, this.side);
      pen.scale(this.side / 100, this.side / 100);
      this.tileset.draw(pen, tile, this.cell);
      this.sprites.set(key, (sprite = pen.canvas));
    }
    return sprite;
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

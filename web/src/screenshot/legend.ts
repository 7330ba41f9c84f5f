/** Which colour in a picture stands for which value of a light. */

/** Red, green and blue, or `null` for a colour of the game that the picture does not show. */
export type Color = readonly [number, number, number] | null;

/** Colours this close, in two pictures of one game, are the same. */
const SAME = 60;

function distance(one: Color, other: Color): number {
  if (!one || !other) return Infinity;
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/**
 * For each value of a light, its place in `palette`. It follows `known`, the colour of each value in
 * an earlier picture, unless the palette has colours that cannot be that game's.
 */
export function orderLike(palette: readonly Color[], known: readonly Color[]): number[] {
  const plain = [...palette.keys()];
  if (known.length !== palette.length) return plain;
  const pairs = plain
    .flatMap((shade) =>
      known.map((color, value) => ({
        shade,
        value,
        apart: distance(palette[shade] ?? null, color),
      })),
    )
    .filter(({ apart }) => apart < SAME)
    .sort((one, other) => one.apart - other.apart);
  const order = plain.map(() => -1);
  for (const { shade, value } of pairs) {
    if (order[value] === -1 && !order.includes(shade)) order[value] = shade;
  }
  for (const shade of plain.filter((shade) => palette[shade] && !order.includes(shade))) {
    const value = known.findIndex((color, value) => !color && order[value] === -1);
    if (value < 0) return plain;
    order[value] = shade;
  }
  const unseen = plain.filter((shade) => !order.includes(shade));
  return order.map((shade) => (shade < 0 ? (unseen.shift() ?? 0) : shade));
}

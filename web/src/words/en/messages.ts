type Wording = (...values: string[]) => string;

/** The wording of each code in `binding/src/message.rs`, and of the page's own problems. */
const wordings = {
  // The page
  unworded: (text) => `This cannot be done: ${text}.`,
  crash: () => "The solver stopped unexpectedly, perhaps for lack of memory. Try a smaller puzzle.",
  load: () =>
    "The solver could not be loaded. Check the connection and reload, or try a newer browser.",
  clipboard: () =>
    "The browser does not allow copying here. Copy the link by hand, or export a file.",
  "link-damaged": () =>
    "This link is damaged, perhaps cut short when it was copied. Ask for the whole link.",
  "link-too-large": () =>
    "This puzzle is too large for a link. It can be shared as a text file instead.",
  "link-newer": () => "This link was made by a newer version of the page. Reload and try again.",
  "page-size": (most) =>
    `The page takes up to ${most} rows and ${most} columns. The gridmend command takes far more.`,
  "input-too-large": () =>
    "This is too much text for the page. The gridmend command takes far more.",
  limit: (text) => `This is ${text}.`,
  memory: () =>
    "These rules need more memory at this size than the page has. Try a smaller board, or the gridmend command.",
  "no-answer": () => "There is no answer to export yet.",
  "not-generated": () => "No puzzle was found for this size and these rules. Try others.",
  "review-stopped": () => "This plan is too hard to check in time.",

  // Rules
  "nothing-changes": () =>
    "With these rules a press changes nothing. Add a light to the shape under Rules.",
  "no-such-light": (index, light, lights) =>
    `Switch ${index} of the wiring lists light ${light}, but the board has ${lights} lights.`,
  "wiring-counts-holes": () =>
    "This wiring has a switch in every cell, so the board can have no holes.",
  "goal-size": () => "The goal must have the same size as the board.",

  // Plans
  "missing-city": (city) => `The plan has no city ${city}. It needs one M and one Z.`,
  "repeated-city": (city) => `The plan has a second city ${city}. It needs one M and one Z.`,
  "too-small": () => "A plan needs at least three cells: two cities and a block.",
  "into-nothing": (side) => `The pipe opens ${side} into an empty cell.`,
  "off-edge": (side) => `The pipe opens ${side}, off the edge of the plan.`,
  "against-closed-side": (side) => `The pipe opens ${side} against the closed side of a block.`,
  "city-unjoined": (city) => `${city} is joined to no block.`,
  "city-joined-to-several": (city, count) =>
    `${city} is joined to ${count} blocks, but must join only one.`,
  "city-walled-in": (city) => `${city} is joined to no block, and has no room for one.`,
  ring: () => "This block is part of a closed ring that gas never enters.",
  "no-block-fits": () => "No block fits this gap: a pipe that enters has no way out.",
  conflict: () => "No flow can pass both here and through all the other marked places.",

  // Text that is refused
  "not-text": () => "This is not text. The only picture that can be read is a PBM board.",
  empty: () => "There is nothing to read.",
  "unknown-mark": (mark) =>
    `“${mark}” is not a known mark for a light. Correct it, or type the marks that mean on under Lit marks.`,
  "unpaired-marks": (one, other) =>
    `“${one}” does not go with “${other}”, so it is unclear which is on. Correct it, or fill in Lit marks.`,
  "third-mark": (mark, on, off) =>
    `“${mark}” is neither of this board’s marks, “${on}” (on) and “${off}” (off). It may only look like one.`,
  "second-off-mark": (mark, off) =>
    `“${mark}” is not among the lit marks, and “${off}” already means off.`,
  "not-a-number": (mark) =>
    `“${mark}” is not a number, as the other cells are. A hole is an underscore.`,
  "no-such-color": (value, colors) =>
    `${value} is too high for ${colors} colours, which count from 0. Correct it, or raise Colours.`,
  "unknown-block": (text) => `“${text}” is not a block, a city or an empty cell.`,
  "not-one-cell": (text) => `“${text}” is not one cell. Separate every cell of a row, or none.`,
  "empty-cell": () =>
    "A cell is missing, here or in the first row. Even a dark or empty cell needs a mark.",
  "uneven-row": (width, line) =>
    `This row is not as long as the one on line ${line}, whose length is ${width}.`,
  "against-header": (rows, columns) =>
    `The rows do not match the size above them, ${rows} × ${columns}. Correct them, or leave the size out.`,
  "header-or-row": (header, whole) =>
    `This line may be a size or a row. Write ${header} in its place, or ${whole} above it.`,
  "number-or-digits": (digits) =>
    `${digits} may be one cell, or a cell for each digit. Separate the cells, or put the size above the rows.`,
  "doubtful-dash": () =>
    "This long dash may stand for one, two or three hyphens. Type hyphens, or put the size above the rows.",
  "several-boards": () => "This line stands apart from the rows above. Paste one puzzle at a time.",
  "uneven-gaps": () =>
    "Every row has a wide gap, which may hide a cell or part two boards. Space the cells evenly.",
  "trailing-text": () => "More text follows the end of the puzzle.",
  "markdown-table": () =>
    "This is a Markdown table. Remove the dashed line, any labels, and the bars between the cells.",
  "bad-list": (text) => `The list is malformed: ${text}.`,
  "bad-picture": (text) => `The file cannot be read: ${text}.`,
  "bad-flip-id": (text) => `Copy the whole ID from Flip’s Game menu: ${text}.`,
  "bad-wiring": (text) => `The wiring is malformed: ${text}.`,

  // Text that is accepted
  "skipped-title": (title) => `The title “${title}” was skipped.`,
  "hash-is-off": () => "A board of # alone is read as all off.",
  "named-marks-absent": () => "The board has none of the lit marks, so it is read as all off.",
  "spaced-rows": () => "Rows with blank lines between them were read as one puzzle.",
  "header-was-row": (line, size) =>
    `Line ${line} was read as a row, since the puzzle is not ${size}.`,
  "long-dashes": () => "Long dashes were read as several hyphens, to fit the rows.",
  "list-was-row": () => "The list was read as one row.",
} satisfies Record<string, Wording>;

export const messages: Record<keyof typeof wordings, Wording> = wordings;

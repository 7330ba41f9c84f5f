type Wording = (...values: string[]) => string;

/** The page's own problems. The catalogue words those of the core. */
const wordings = {
  crash: () => "The solver stopped unexpectedly, perhaps for lack of memory. Try a smaller puzzle.",
  load: () =>
    "Part of the page could not be loaded. Check the connection and reload, or try a newer browser.",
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
  "no-answer": () => "There is no answer to export yet.",
  "not-generated": () => "No puzzle was found for this size and these rules. Try others.",
  "review-stopped": () => "This plan is too hard to check in time.",
  "no-catalogue": () => "Part of the page could not be loaded. Check the connection.",
  unworded: () => "The reason could not be loaded.",
  "name-taken": (name) => `Another switch is already called “${name}”.`,
  "two-effects": (name) =>
    `The switch “${name}” would then have done two different things. Check the lights, and the number of colours.`,
  "seen-size": (rows, columns) =>
    `The boards so far are ${rows} × ${columns}, and this one has another size.`,
} satisfies Record<string, Wording>;

export const messages: Record<keyof typeof wordings, Wording> = wordings;

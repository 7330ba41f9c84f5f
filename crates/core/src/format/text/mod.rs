//! Grids that are written as lines of text. They stream through these steps, and are never held whole.
//!
//! | Step | Gives |
//! |---|---|
//! | `source` | Bytes in a reused buffer, decoded to UTF-8 |
//! | `lines`, `borders` | Numbered lines, without the blank ones, fences and frames |
//! | `words` | The cells of a line, whatever separates them |
//! | `title`, `header` | What stands above the rows |
//! | `rows`, `blanks` | The lines that are the rows of one grid |
//! | `table`, `dashes` | A checked rectangle, cell by cell, into the puzzle's own `Sheet` |

pub(super) mod blanks;
pub(super) mod borders;
mod dashes;
pub(super) mod header;
pub(super) mod lines;
pub(super) mod rows;
pub(super) mod sheet;
pub(super) mod source;
pub(super) mod table;
pub(super) mod title;
pub(super) mod words;

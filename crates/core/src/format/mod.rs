//! Text and files, in and out.
//!
//! A [`Reader`] takes a puzzle in any form that `docs/formats.md` lists. Whatever could change the
//! answer is read or refused, and is never assumed: a refusal names the two readings, and the field
//! of [`ReadOptions`] that settles them.
//!
//! ```
//! use gridmend_core::format::{Data, ReadOptions, Reader};
//!
//! let text = "start = [1, 1, 0, 1, 0, 0, 0, 0, 0]";
//! assert!(Reader::default().level(text.as_bytes()).is_err());
//!
//! let options = ReadOptions { size: Some("3x3".parse()?), ..ReadOptions::default() };
//! let level = Reader::new(&Data::default(), options)?.level(text.as_bytes())?;
//! assert_eq!(level.board, "110/100/000".parse()?);
//! # Ok::<(), gridmend_core::Diagnostic>(())
//! ```

mod document;
mod grids;
mod level_file;
mod lights;
mod literal;
mod options;
mod pipes;
mod place;
mod reader;
mod rules;
mod text;

pub use level_file::{LevelEntry, write_levels};
pub use lights::{Level, write_board, write_presses, write_rules};
pub use literal::Data;
pub use options::{Encoding, ReadOptions};
pub use pipes::{PlanLevel, is_address, write_plan_rules};
pub use reader::Reader;
pub use text::source::decode;

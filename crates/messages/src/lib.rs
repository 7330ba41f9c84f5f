//! What gridmend has to say, as data: a code and its arguments. A [`Wording`] puts it into English
//! or Korean.
//!
//! ```
//! use gridmend_messages::{Language, Wording, message};
//!
//! let place = message!("position", row = 2, column = 4);
//! assert_eq!(place.to_string(), "row 2, column 4");
//! assert_eq!(Wording::new(Language::Korean).word(&place), "2행 4열");
//! ```
//!
//! The wordings are in [Fluent](https://projectfluent.org), in `catalogue/LANGUAGE/CHAPTER.ftl`. A
//! test compares them with every use of [`message!`], so a code is always a literal. Beside
//! Fluent's own selectors, a wording may use:
//!
//! | Function | Gives |
//! |---|---|
//! | `GROUPED($count)` | `12,000` |
//! | `COUNTED($count, "press", "presses")` | `1 press`, `12,000 presses` |
//! | `OPTION("time-limit")`, `OPTION("time-limit", "none")` | The option as the user writes it: see [`OptionStyle`] |
//! | `PARTICLE($word, "이", "가")` | The word and the Korean particle that suits its last sound |

mod catalogue;
mod diagnostic;
mod message;
mod particle;
mod quoting;
mod wording;

pub use diagnostic::{Diagnostic, Place};
pub use message::{Message, ToMessage, Value, all_of, any_of};
pub use quoting::{escape, is_invisible, needs_escape, quoted};
pub use wording::{Language, OptionStyle, Wording, grouped};

//! The library's calls as WebAssembly, for the JavaScript package in `web/package`.
//!
//! A call is a name, a puzzle and options in JSON, and perhaps a file. The calls are shared out among
//! the programs in `bin`, each of which links only what its own need, so that a caller downloads
//! little. Nothing here knows how a puzzle works.

mod call;
mod declarations;
pub mod lights;
pub mod pipes;
pub mod png;
pub mod practice;
pub mod reader;
pub mod screenshot;
pub mod words;

pub use call::{Call, Reply, respond};
pub use declarations::declarations;

/// Makes a program of a function from a [`Call`] to a [`Reply`].
#[macro_export]
macro_rules! program {
    ($calls:path) => {
        /// Gives `{"reply": ...}` or `{"refusal": ...}`.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn call(name: &str, puzzle: &str, options: &str, file: Option<Vec<u8>>) -> String {
            $crate::respond(name, puzzle, options, file, $calls)
        }

        fn main() {}
    };
}

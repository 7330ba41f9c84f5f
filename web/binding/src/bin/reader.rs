//! The WebAssembly that reads text, loaded at the first paste.
//!
//! It stands apart because its tables of legacy encodings would add half to the first load.

/// See [`gridmend_web::call_reader`].
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn call(name: &str, request: &str) -> String {
    gridmend_web::call_reader(name, request)
}

fn main() {}

//! The WebAssembly that writes text and pictures, loaded at the first export.

/// See [`gridmend_web::call_writer`].
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn call(name: &str, request: &str) -> String {
    gridmend_web::call_writer(name, request)
}

fn main() {}

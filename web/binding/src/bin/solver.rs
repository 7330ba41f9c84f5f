//! The WebAssembly that the page loads first: all but repairs, and reading and writing files.

/// See [`gridmend_web::call_solver`].
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn call(name: &str, request: &str) -> String {
    gridmend_web::call_solver(name, request)
}

fn main() {}

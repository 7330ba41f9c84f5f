//! The WebAssembly that searches for repairs, loaded when the pipes tab first opens.

/// See [`gridmend_web::call_mender`].
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn call(name: &str, request: &str) -> String {
    gridmend_web::call_mender(name, request)
}

fn main() {}

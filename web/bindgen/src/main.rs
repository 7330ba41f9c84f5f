//! Runs wasm-bindgen on the page's WebAssembly.
//!
//! The tool must match the `wasm-bindgen` crate's version exactly. As a member of the workspace it
//! always does, and nobody has to install it.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, folder] = arguments.as_slice() else {
        return Err("usage: gridmend-bindgen INPUT.wasm FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

//! Reads a board from pixels. A browser decodes pictures itself, so this carries no decoder.

gridmend_wasm::program!(gridmend_wasm::screenshot::of_pixels);

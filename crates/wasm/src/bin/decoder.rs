//! Reads a board from a PNG, JPEG or WebP file.

gridmend_wasm::program!(gridmend_wasm::screenshot::of_file);

//! Draws a board or a plan as a PNG.

gridmend_wasm::program!(gridmend_wasm::png::calls);

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    gridmend_properties::matrices(input);
});

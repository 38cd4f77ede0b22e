//! Any bytes are refused or read, the same with and without the memo and threads, and what is read
//! can be printed and read again.

#![no_main]

use tosa_fuzz::{assert_readable, mutate, read, text};
use tosa_parser::ParseOptions;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let plain = ParseOptions { memoize: false, ..ParseOptions::default() };
    let shared = ParseOptions { shares: Some(1 + input.len() % 3), ..ParseOptions::default() };
    let [plain, hurried] = [plain, shared].map(|options| read(input, options));
    let outcome = |read: &Result<_, _>| match read {
        Ok(module) => text(module, &Default::default()),
        Err(errors) => format!("{errors:?}").into_bytes(),
    };
    assert!(outcome(&hurried) == outcome(&plain), "a shortcut matters");
    if let Ok(module) = hurried {
        assert_readable(module);
    }
});

//! Any bytes are refused or read. What is read can be printed and read again, and comes back the same
//! from the bytecode that is written for it.

#![no_main]

use tosa_bytecode::{NEWEST_VERSION, WriteOptions, encode};
use tosa_dialects::{VerifyOptions, verify};
use tosa_fuzz::{assert_readable, conformed, text};
use tosa_ir::{Diagnostic, Module, Source};
use tosa_parser::ParseOptions;
use tosa_printer::PrintOptions;

fn read(bytes: Vec<u8>) -> Result<Module, Diagnostic> {
    let options = ParseOptions { allow_unregistered_dialects: true, ..ParseOptions::default() };
    let module = tosa_bytecode::read(&Source::new("fuzz", bytes), &options)?;
    verify(&module, VerifyOptions::default()).map_err(|mut errors| errors.swap_remove(0))?;
    Ok(module)
}

/// The module that comes back, unless this version cannot hold it.
fn round_trip(module: &Module, version: u64) -> Option<Module> {
    let options = WriteOptions { version: Some(version), ..WriteOptions::default() };
    let mut file = Vec::new();
    encode(module, &options).ok()?.write(&mut file).expect("writing to memory succeeds");
    conformed(read(file).expect("what is written can be read"))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Ok(module) = read(input.to_vec()) else { return };
    assert_readable(module.clone());
    let Some(module) = conformed(module) else { return };
    if let Some(copy) = round_trip(&module, input.len() as u64 % (NEWEST_VERSION + 1)) {
        // An unknown op's properties may have joined its attributes.
        let count_apart = |module: &Module| {
            module.root().walk().filter(|op| op.opaque_properties().is_some()).count()
        };
        if count_apart(&module) != count_apart(&copy) {
            return;
        }
        let options = PrintOptions { generic: true, debug_info: true, ..PrintOptions::default() };
        let [before, after] = [&module, &copy].map(|module| text(module, &options));
        let shown = String::from_utf8_lossy;
        // Bytecode holds an affine map as text, in which `a + (-b + c)` comes back as `a - b + c`.
        let is_as_through_text = || {
            let reread = || tosa_fuzz::read(&before, ParseOptions::default()).ok();
            shown(&before).contains("affine_map<")
                && reread().is_some_and(|module| text(&module, &options) == after)
        };
        let is_same = before == after || is_as_through_text();
        assert!(is_same, "{}\nbecame\n{}", shown(&before), shown(&after));
    }
});

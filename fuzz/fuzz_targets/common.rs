//! What the fuzz targets share.

mod mutate;

use std::borrow::Cow;

pub use mutate::mutate;
use tosa_dialects::{VerifyOptions, generation, verify};
use tosa_ir::{Diagnostic, Module, Source};
use tosa_parser::{ParseOptions, parse};
use tosa_printer::{PrintOptions, print};

/// Parses and verifies `text`.
pub fn read(text: &[u8], options: ParseOptions) -> Result<Module, Vec<Diagnostic>> {
    let options = ParseOptions { allow_unregistered_dialects: true, ..options };
    let source = Source::new("fuzz", text.to_vec());
    let module = parse(&source, 0..text.len(), &options).map_err(|error| vec![error])?;
    verify(&module, VerifyOptions::default()).map(|()| module)
}

pub fn text(module: &Module, options: &PrintOptions) -> Vec<u8> {
    let mut text = Vec::new();
    print(module, module.root().id(), options, &mut text).expect("writing to memory succeeds");
    text
}

/// A valid module as it is written, unless its generation lacks something in it.
pub fn conformed(module: Module) -> Option<Module> {
    let mut module = Cow::Owned(module);
    generation::conform(&mut module).ok()?;
    Some(module.into_owned())
}

/// Panics unless what is printed for a valid module can be read back, in either form.
pub fn assert_readable(module: Module) {
    let Some(module) = conformed(module) else { return };
    for generic in [false, true] {
        let options = PrintOptions { generic, debug_info: generic, ..Default::default() };
        let printed = text(&module, &options);
        if let Err(errors) = read(&printed, ParseOptions::default()) {
            panic!("unreadable output: {}\n{}", errors[0], String::from_utf8_lossy(&printed));
        }
    }
}

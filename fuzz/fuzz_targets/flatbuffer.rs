//! Any flatbuffer is refused or read. What is read can be printed, and what is written
//! for it reads back as a module that no further round trip changes.

#![no_main]

use tosa_opt::{Format, Module, Options, Pipeline, Session, Source};

/// The flatbuffer of `module`, read back, unless the module cannot be written.
fn round_trip(session: &mut Session, module: &Module) -> Option<Module> {
    let mut file = Vec::new();
    session.write(module, &mut file).ok()?;
    Some(session.read(&Source::new("fuzz", file)).expect("what is written can be read"))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = Source::new("fuzz", input.to_vec());
    if Format::of(&source) != Ok(Format::Flatbuffer) {
        return;
    }
    let options =
        Options { format: Some(Format::Flatbuffer), threads: false, ..Options::default() };
    let mut session = Session::new(options, ());
    let mut module = match session.read(&source) {
        Ok(module) => module,
        Err(error) => return assert!(error.to_string().contains("error: ")),
    };
    if session.run(&mut module, &Pipeline::default()).is_err() {
        return;
    }
    let text = session.print(&module).expect("the newest generation has everything");
    session.read(&Source::from_text("fuzz", text)).expect("what is printed can be read");
    if let Some(once) = round_trip(&mut session, &module) {
        let twice = round_trip(&mut session, &once).expect("what was written can be again");
        assert_eq!(session.print(&once).unwrap(), session.print(&twice).unwrap());
    }
});

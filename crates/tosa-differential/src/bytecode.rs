//! Sends programs through bytecode, in both directions.
//!
//! A tool must print the same for the other's bytecode as for the other's text, locations included.

use std::io;

use tosa_gen::Program;

use crate::tally::Tally;
use crate::tool::{Answer, Tool};
use crate::verifier::gist;

const PRINT: [&str; 3] =
    ["--mlir-print-op-generic", "--mlir-print-debuginfo", "--mlir-print-local-scope"];

/// A batch is one module. It is halved until what fails is one program.
pub fn compare(
    ours: &Tool,
    llvm: &Tool,
    version: u64,
    programs: &[Program],
    tally: &mut Tally,
) -> io::Result<()> {
    let text: String = programs.iter().map(Program::to_string).collect();
    let outcome = match send(llvm, ours, version, &text)? {
        Outcome::Same => (send(ours, llvm, version, &text)?, "LLVM reads ours differently"),
        other => (other, "tosa-opt reads LLVM's differently"),
    };
    match (outcome, programs) {
        ((Outcome::Same, _), _) => programs.iter().for_each(|_| tally.agree("the same both ways")),
        ((Outcome::Unread(why), _), [_]) => {
            tally.skip(&format!("its text is not read: {}", gist(&why)))
        }
        ((Outcome::Differs(details), kind), [program]) => {
            tally.differ(&format!("{kind}, in version {version}"), program, details);
        }
        _ => {
            let (front, back) = programs.split_at(programs.len() / 2);
            compare(ours, llvm, version, front, tally)?;
            compare(ours, llvm, version, back, tally)?;
        }
    }
    Ok(())
}

enum Outcome {
    Same,
    Unread(Answer),
    Differs(String),
}

fn send(writer: &Tool, reader: &Tool, version: u64, text: &str) -> io::Result<Outcome> {
    let wanted = match writer.run(&PRINT, text)?.answer() {
        Answer::Text(written) => reader.run(&PRINT, written)?.answer(),
        refusal => refusal,
    };
    if !matches!(wanted, Answer::Text(_)) {
        return Ok(Outcome::Unread(wanted));
    }
    let bytecode =
        writer.run(&["--emit-bytecode", &format!("--emit-bytecode-version={version}")], text)?;
    let found = match bytecode.status {
        Some(0) => reader.run(&PRINT, bytecode.bytes)?.answer(),
        _ => bytecode.answer(),
    };
    Ok(if found == wanted {
        Outcome::Same
    } else {
        Outcome::Differs(format!("--- from text\n{wanted}--- from bytecode\n{found}"))
    })
}

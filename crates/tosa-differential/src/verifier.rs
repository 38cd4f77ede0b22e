//! Compares the verdict and the message on mutated programs with LLVM's.

use std::io;

use tosa_gen::Program;

use crate::known;
use crate::tally::Tally;
use crate::tool::{Answer, Answers, Tool};

pub fn compare(
    ours: &Tool,
    llvm: &Tool,
    programs: &[Program],
    tally: &mut Tally,
) -> io::Result<()> {
    let mutants: Vec<Program> = programs.iter().map(Program::mutated).collect();
    let pairs = ours.answers(&[], &mutants)?.into_iter().zip(llvm.answers(&[], &mutants)?);
    for (mutant, (ours, llvm)) in mutants.iter().zip(pairs) {
        let answers = Answers { ours, llvm };
        match (&answers.ours, answers.ours == answers.llvm, known::verdict(mutant, &answers)) {
            (Answer::Text(_), true, _) => tally.agree("both accept it, and print the same bytes"),
            (Answer::Error(_), true, _) => tally.agree("both refuse it, with the same message"),
            (_, _, Some(row)) => tally.known(row),
            _ => {
                let kind = format!("{} | {}", gist(&answers.ours), gist(&answers.llvm));
                tally.differ(&kind, mutant, answers);
            }
        }
    }
    Ok(())
}

/// Enough of an answer to group it with its like.
pub fn gist(answer: &Answer) -> String {
    match answer {
        Answer::Text(_) => "accepted".to_owned(),
        other => {
            let text = other.to_string();
            let words = text
                .split_whitespace()
                .filter(|word| word.chars().all(|c| c.is_alphabetic() || c == '_'));
            words.take(7).collect::<Vec<_>>().join(" ")
        }
    }
}

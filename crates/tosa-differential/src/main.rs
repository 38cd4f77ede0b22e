//! Compares `tosa-opt` with LLVM and the reference model, on generated programs.
//!
//! Starting an oracle costs more than a program does, so each process gets a batch of them.

mod bytecode;
mod known;
mod model;
mod output;
mod tally;
mod tool;
mod verifier;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tosa_gen::{Mode, Program};

use crate::tally::Tally;
use crate::tool::Tool;

/// Compares tosa-opt with an oracle. It fails on any difference that docs/differences.md does not
/// list, and prints the program.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    comparison: Comparison,
    /// The seed of the first program. The others count up from it.
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    /// How many programs to try.
    #[arg(long, global = true, default_value_t = 1000)]
    count: u64,
    /// The program under test.
    #[arg(long, global = true, default_value = "target/release/tosa-opt")]
    tosa_opt: PathBuf,
    /// The LLVM optimizer to compare with.
    #[arg(long, global = true, default_value = "iree-opt-3.12")]
    oracle: PathBuf,
    /// The generation of syntax that the oracle writes.
    #[arg(long, global = true, default_value = "llvm23")]
    emit_for: String,
}

#[derive(Subcommand)]
enum Comparison {
    /// Compare the bytes that passes give with LLVM's, under --fast-math.
    Output {
        /// The flags of the passes.
        #[arg(
            long,
            allow_hyphen_values = true,
            value_delimiter = ' ',
            default_value = "--canonicalize --cse"
        )]
        passes: Vec<String>,
        /// What the programs may hold.
        #[arg(long, value_enum, default_value_t = Mode::Comparable)]
        mode: Mode,
    },
    /// Compare the verdict and the message on mutated programs with LLVM's.
    Verifier {
        /// What the programs may hold.
        #[arg(long, value_enum, default_value_t = Mode::Comparable)]
        mode: Mode,
    },
    /// Send programs through bytecode, from LLVM to tosa-opt and from tosa-opt to LLVM.
    Bytecode {
        /// What the programs may hold.
        #[arg(long, value_enum, default_value_t = Mode::Comparable)]
        mode: Mode,
    },
    /// Run programs before and after -O on Arm's reference model, which must be on PATH.
    Values {
        /// What the programs may hold.
        #[arg(long, value_enum, default_value_t = Mode::Runnable)]
        mode: Mode,
        /// Have tosa-opt read a .tosa file, and write the one that the model runs after -O.
        #[arg(long)]
        flatbuffers: bool,
    },
}

fn main() -> io::Result<ExitCode> {
    let Arguments { comparison, seed, count, tosa_opt, oracle, emit_for } = Arguments::parse();
    let (mut ours, oracle) = (Tool::new(tosa_opt), Tool::new(oracle));
    if !matches!(comparison, Comparison::Values { .. }) {
        ours.flags.push(format!("--emit-for={emit_for}"));
    }
    let (mode, batch_size) = match comparison {
        Comparison::Output { mode, .. } | Comparison::Verifier { mode } => (mode, 500),
        Comparison::Bytecode { mode } => (mode, 200),
        Comparison::Values { mode, .. } => (mode, 25),
    };
    let (mut tally, end) = (Tally::default(), seed.saturating_add(count));
    for first in (seed..end).step_by(batch_size) {
        let programs: Vec<_> =
            (first..end).take(batch_size).map(|seed| Program::generate(seed, mode)).collect();
        match &comparison {
            Comparison::Output { passes, .. } => {
                output::compare(&ours, &oracle, passes, &programs, &mut tally)?
            }
            Comparison::Verifier { .. } => {
                verifier::compare(&ours, &oracle, &programs, &mut tally)?
            }
            Comparison::Bytecode { .. } => {
                // Each batch takes the next version of the format.
                let version = (first - seed) / batch_size as u64 % 7;
                bytecode::compare(&ours, &oracle, 6 - version, &programs, &mut tally)?
            }
            Comparison::Values { flatbuffers, .. } => {
                model::compare(&ours, *flatbuffers, &programs, &mut tally)?
            }
        }
    }
    print!("{tally}");
    Ok(if tally.has_passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

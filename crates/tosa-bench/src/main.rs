//! Times `tosa-opt` beside LLVM's optimizers, whole process, on inputs that it generates.

mod measure;
mod network;
mod rows;
mod workload;

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::measure::{Contestant, Cost};
use crate::rows::{Route, Row};
use crate::workload::Workload;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Time tosa-opt beside LLVM's optimizers. The programs take turns, and each figure is a median.
/// The peer of a row is the fastest one that can run it.
#[derive(Parser)]
struct Flags {
    /// Run only the rows whose names contain one of these words
    rows: Vec<String>,
    /// An optimizer to compare with [default: the newest mlir-opt and every iree-opt on PATH]
    #[arg(long)]
    peer: Vec<PathBuf>,
    #[arg(long, default_value_t = 3)]
    runs: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Multiply the size of the inputs
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
    /// Write one input to standard output, and time nothing
    #[arg(long)]
    generate: Option<Workload>,
    /// Be the program of the library rows: run these passes on the file that follows
    #[arg(long, hide = true, num_args = 2)]
    library: Vec<String>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let result = match (&flags.library[..], flags.generate) {
        ([pipeline, input], _) => call_library(pipeline, input),
        (_, Some(workload)) => generate(workload, &flags),
        _ => bench(&flags),
    };
    result.map_or_else(
        |error| {
            eprintln!("tosa-bench: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn call_library(pipeline: &str, input: &str) -> Result<()> {
    let mut module = tosa_opt::parse(&tosa_opt::Input::open(input)?.source)?;
    tosa_opt::run(&mut module, pipeline)?;
    Ok(tosa_opt::write(module, &mut tosa_opt::Output::standard_output()?)?)
}

fn generate(workload: Workload, flags: &Flags) -> Result<()> {
    Ok(io::stdout().write_all(&workload.bytes(flags.seed, flags.scale)?)?)
}

fn bench(flags: &Flags) -> Result<()> {
    let this = std::env::current_exe()?;
    let folder = this.with_file_name("bench");
    fs::create_dir_all(&folder)?;
    let peers = if flags.peer.is_empty() { measure::installed_peers() } else { flags.peer.clone() };
    if peers.is_empty() {
        eprintln!("No mlir-opt or iree-opt is on PATH, so tosa-opt runs alone.");
    }
    let mut rows = rows::all();
    rows.retain(|row| {
        flags.rows.is_empty() || flags.rows.iter().any(|word| row.name.contains(word))
    });
    if rows.is_empty() {
        return Err("no row has such a name".into());
    }

    print_line(
        ["Row", "Input", "MB", "ms", "cat ms", "Peer ms", "Speed", "Memory", "Peer"]
            .map(String::from),
    );
    print_line(["---", "---", "--:", "--:", "--:", "--:", "--:", "--:", "---"].map(String::from));
    let mut generated = Vec::new();
    let mut failed = Vec::new();
    for row in rows {
        let input = folder.join(row.workload.name());
        if !generated.contains(&row.workload) {
            generated.push(row.workload);
            // In another process, as a child's peak memory starts from its parent's.
            let options = [format!("--seed={}", flags.seed), format!("--scale={}", flags.scale)];
            let mut generator = Command::new(&this);
            generator.arg("--generate").arg(row.workload.name()).args(options);
            if !generator.stdout(File::create(&input)?).status()?.success() {
                return Err(format!("cannot generate {}", input.display()).into());
            }
        }
        if !time_row(&row, &input, &this, &peers, flags.runs)? {
            failed.push(row.name);
        }
    }
    if failed.is_empty() {
        Ok(())
    } else {
        Err(format!("tosa-opt failed in: {}", failed.join(", ")).into())
    }
}

/// Prints the row, and returns whether our side ran.
fn time_row(row: &Row, input: &Path, this: &Path, peers: &[PathBuf], runs: usize) -> Result<bool> {
    let mut ours = if row.route == Route::Library {
        let passes: Vec<_> = row.flags.iter().map(|flag| flag.trim_start_matches('-')).collect();
        Contestant::new(this, vec!["--library".to_owned(), passes.join(",")])
    } else {
        Contestant::new(this.with_file_name("tosa-opt"), row.flags.clone())
    };
    let mut cat = Contestant::new("cat", Vec::new());
    let mut peers: Vec<_> = match row.route {
        Route::Translated(flag) => {
            let translator =
                measure::installed().into_iter().filter(|name| name == "tosa-translate");
            translator.map(|name| Contestant::new(name, vec![flag.to_owned()])).collect()
        }
        _ => peers.iter().map(|peer| Contestant::new(peer, row.flags.clone())).collect(),
    };
    let output = input.with_file_name("output.mlir");
    for _ in 0..runs * if row.workload == Workload::Tiny { 10 } else { 1 } {
        for contestant in [&mut ours, &mut cat].into_iter().chain(&mut peers) {
            let ran = contestant.run(input, &output, row.route == Route::Pipes);
            ran.map_err(|error| format!("cannot run {}: {error}", contestant.program.display()))?;
        }
    }

    let peers = peers.iter().filter_map(|peer| Some((peer.median()?, peer.program.display())));
    let (peer, peer_name) = peers.min_by_key(|(cost, _)| cost.time).unzip();
    let both = ours.median().zip(peer);
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let time = |cost: Option<Cost>| {
        or_dash(cost.map(|cost| format!("{:.1}", cost.time.as_secs_f64() * 1e3)))
    };
    print_line([
        row.name.to_owned(),
        row.workload.name(),
        format!("{:.1}", input.metadata()?.len() as f64 / 1e6),
        time(ours.median()),
        time(cat.median()),
        time(peer),
        or_dash(both.map(|(ours, peer)| format!("{:.1}x", peer.time.div_duration_f64(ours.time)))),
        or_dash(both.map(|(ours, peer)| format!("{:.2}", ours.memory as f64 / peer.memory as f64))),
        or_dash(peer_name.map(|name| name.to_string())),
    ]);
    Ok(ours.median().is_some())
}

/// One line of a Markdown table.
fn print_line([row, input, size, ours, cat, peer, speed, memory, name]: [String; 9]) {
    println!(
        "| {row:37} | {input:18} | {size:>6} | {ours:>7} | {cat:>6} | {peer:>7} | {speed:>6} | {memory:>6} | {name:14} |"
    );
}

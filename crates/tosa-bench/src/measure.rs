//! Timing whole processes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Cost {
    pub time: Duration,
    /// The peak of resident memory, in bytes.
    pub memory: u64,
}

/// A program under test, and its costs so far.
pub struct Contestant {
    pub program: PathBuf,
    arguments: Vec<String>,
    costs: Vec<Cost>,
    failed: bool,
}

impl Contestant {
    pub fn new(program: impl Into<PathBuf>, arguments: Vec<String>) -> Self {
        Contestant { program: program.into(), arguments, costs: Vec::new(), failed: false }
    }

    /// Runs the program once more, unless it has failed before.
    pub fn run(&mut self, input: &Path, output: &Path, piped: bool) -> io::Result<()> {
        if self.failed {
            return Ok(());
        }
        // Dropping the last run's output takes time of its own.
        let _ = fs::remove_file(output);
        let output = File::create(output)?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stderr(Stdio::null());

        let start = Instant::now();
        let usage = if piped {
            let mut before = Command::new("cat").arg(input).stdout(Stdio::piped()).spawn()?;
            let mut after = Command::new("cat").stdin(Stdio::piped()).stdout(output).spawn()?;
            let (from, to) = before.stdout.take().zip(after.stdin.take()).expect("both were piped");
            let mut child = command.stdin(from).stdout(to).spawn()?;
            // The command holds ends of both pipes.
            drop(command);
            before.wait()?;
            after.wait()?;
            child.wait4()?
        } else {
            command.arg(input).stdout(output).spawn()?.wait4()?
        };
        self.costs.push(Cost { time: start.elapsed(), memory: usage.rusage.maxrss });
        self.failed = !usage.status.success();
        Ok(())
    }

    /// The cost of the run that took the median time, if every run succeeded.
    pub fn median(&self) -> Option<Cost> {
        let mut costs = self.costs.clone();
        costs.sort_by_key(|cost| cost.time);
        costs.get(costs.len() / 2).copied().filter(|_| !self.failed)
    }
}

/// The names of the programs on `PATH`.
pub fn installed() -> Vec<String> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let entries =
        std::env::split_paths(&path).filter_map(|folder| fs::read_dir(folder).ok()).flatten();
    let mut names: Vec<_> =
        entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    names.sort();
    names.dedup();
    names
}

/// The newest `mlir-opt` on `PATH` and every `iree-opt`, with or without a version in the name.
pub fn installed_peers() -> Vec<PathBuf> {
    let names = installed();
    let version = |name: &str| match name.strip_prefix("mlir-opt")? {
        "" => Some(u32::MAX),
        suffix => suffix.strip_prefix('-')?.parse().ok(),
    };
    let mlir =
        names.iter().filter_map(|name| Some((version(name)?, name))).max().map(|(_, name)| name);
    let iree = names.iter().filter(|name| name.starts_with("iree-opt"));
    mlir.into_iter().chain(iree).map(PathBuf::from).collect()
}

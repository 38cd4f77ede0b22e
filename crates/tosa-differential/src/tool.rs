//! Running other programs, on many inputs at once.

use std::borrow::Cow;
use std::collections::HashMap;
use std::env;
use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tosa_gen::Program;

const MARKER: &str = "// -----\n";

pub struct Tool {
    path: PathBuf,
    /// Flags that every run gets.
    pub flags: Vec<String>,
    has_search_path: bool,
}

pub struct Run {
    /// The exit status, unless a signal ended it.
    pub status: Option<i32>,
    pub bytes: Vec<u8>,
    pub errors: String,
}

impl Run {
    /// The standard output, as text.
    pub fn output(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// Whether it succeeded in silence.
    pub fn is_clean(&self) -> bool {
        self.status == Some(0) && self.errors.is_empty()
    }

    pub fn answer(&self) -> Answer {
        match self.status {
            Some(0) => Answer::Text(self.output().into_owned()),
            Some(1) => Answer::Error(self.errors.lines().next().unwrap_or_default().to_owned()),
            _ => Answer::Crash,
        }
    }
}

/// What an optimizer made of one program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Text(String),
    /// The first error, without its place.
    Error(String),
    Crash,
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Text(text) => writeln!(f, "{text}"),
            Answer::Error(message) => writeln!(f, "error: {message}"),
            Answer::Crash => writeln!(f, "a crash"),
        }
    }
}

/// Two answers that should have been the same.
pub struct Answers {
    pub ours: Answer,
    pub llvm: Answer,
}

impl Display for Answers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--- tosa-opt\n{}--- LLVM\n{}", self.ours, self.llvm)
    }
}

impl Tool {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), flags: Vec::new(), has_search_path: true }
    }

    /// A program from `PATH` that gets none itself. The reference model then starts no debugger
    /// when it gives up.
    pub fn alone(name: &str) -> io::Result<Self> {
        let folders = env::var_os("PATH").unwrap_or_default();
        let path =
            env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
        let path = path.ok_or_else(|| io::Error::other(format!("{name} is not on PATH")))?;
        Ok(Self { path, flags: Vec::new(), has_search_path: false })
    }

    pub fn run(&self, arguments: &[impl AsRef<OsStr>], input: impl AsRef<[u8]>) -> io::Result<Run> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_ref())?;
        file.rewind()?;
        let mut command = Command::new(&self.path);
        if !self.has_search_path {
            command.env("PATH", "/dev/null");
        }
        // A backtrace with symbols takes seconds.
        command
            .args(&self.flags)
            .args(arguments)
            .stdin(file)
            .env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let output = command.output().map_err(|error| {
            io::Error::new(error.kind(), format!("cannot run {}: {error}", self.path.display()))
        })?;
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(Run { status: output.status.code(), bytes: output.stdout, errors })
    }

    /// By seed, the lines that the optimizer prints for each program when all are in one module.
    /// If it fails there are none.
    pub fn parts(
        &self,
        flags: &[String],
        programs: &[Program],
    ) -> io::Result<HashMap<u64, String>> {
        // LLVM writes an invalid module in generic form, but not so the dump before a last pass.
        let common = [
            "--verify-each=false",
            "--strip-debuginfo",
            "--mlir-print-ir-before=strip-debuginfo",
            "--mlir-disable-threading",
        ];
        let flags = [flags, &common.map(String::from)].concat();
        let run = self.run(&flags, programs.iter().map(Program::to_string).collect::<String>())?;
        let (mut parts, mut seed) = (HashMap::<u64, String>::new(), None);
        for line in run.errors.lines().filter(|_| run.status == Some(0)) {
            seed = defining_seed(line).or(seed.filter(|_| line.starts_with("  ")));
            if let Some(seed) = seed {
                parts.entry(seed).or_default().extend([line.trim_end_matches(','), "\n"]);
            }
            seed.take_if(|_| line.trim_start().starts_with("data"));
        }
        Ok(parts)
    }

    /// What the optimizer makes of each program. A crash loses the batch, which is then halved.
    pub fn answers(&self, flags: &[String], programs: &[Program]) -> io::Result<Vec<Answer>> {
        if programs.is_empty() {
            return Ok(Vec::new());
        }
        let texts: Vec<String> = programs.iter().map(Program::to_string).collect();
        let common = ["--split-input-file", "--mlir-disable-threading"].map(String::from);
        let run = self.run(&[&common, flags].concat(), texts.join(MARKER))?;
        let output = run.output();
        let outputs: Vec<&str> = output.split(MARKER).map(str::trim).collect();
        if !matches!(run.status, Some(0 | 1)) || outputs.len() != programs.len() {
            if programs.len() == 1 {
                return Ok(vec![Answer::Crash]);
            }
            let (front, back) = programs.split_at(programs.len() / 2);
            return Ok([self.answers(flags, front)?, self.answers(flags, back)?].concat());
        }

        let errors: Vec<(usize, &str)> = run.errors.lines().filter_map(located_error).collect();
        let mut lines = 0..0;
        let answer = |(text, output): (&String, &str)| {
            lines = lines.end..lines.end + text.lines().count() + 1;
            if !output.is_empty() {
                return Answer::Text(output.to_owned());
            }
            let error = errors.iter().find(|(line, _)| lines.contains(line));
            Answer::Error(error.map_or("", |(_, message)| message).to_owned())
        };
        Ok(texts.iter().zip(outputs).map(answer).collect())
    }
}

/// The line and the message of `<stdin>:line:column: error: message`.
fn located_error(line: &str) -> Option<(usize, &str)> {
    let (place, message) = line.strip_prefix("<stdin>:")?.split_once(": error: ")?;
    Some((place.split(':').next()?.parse().ok()?, message))
}

/// The seed in the name of the function, variable or resource that `line` defines.
fn defining_seed(line: &str) -> Option<u64> {
    let starts = ["func.func @p", "func.func private @f", "tosa.variable @v", "data"];
    let rest = starts.iter().find_map(|start| line.trim_start().strip_prefix(start))?;
    rest.split(['(', '_']).next()?.parse().ok()
}

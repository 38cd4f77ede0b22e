//! All that can be chosen about a session. Each option is a flag of the command line.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use tosa_bytecode::WriteOptions;
use tosa_ir::{Generation, Module, Severity};
use tosa_parser::ParseOptions;
use tosa_passes::{Arguments, CheckOptions, Settings};
use tosa_printer::PrintOptions;

use crate::{Format, ResultFormat, SummaryForm};

/// The line between the chunks of a lit test.
pub const SPLIT_MARKER: &str = "// -----";

/// Start from [`Options::default`], with struct update syntax.
#[derive(Clone, Debug)]
pub struct Options {
    /// Pass through ops, types and attributes of dialects that are not in the op table.
    pub allow_unregistered_dialects: bool,
    /// Wrap the top-level ops of a text in a `builtin.module`, unless they are just one such module.
    pub implicit_module: bool,

    /// Allow rewrites that assume finite floats or change rounding.
    pub fast_math: bool,
    /// Apply only this many named rewrites. A remark names the last.
    pub rewrite_limit: Option<u64>,
    /// Verify the IR after each pass that changed it.
    pub verify_each: bool,
    /// Fail if the passes change what a function computes.
    pub check_values: Option<CheckOptions>,
    /// Real inputs for the checks and the run, and the function that they are for.
    pub arguments: Arguments,
    /// Let [`process`](super::Session::process) fail unless its result computes what this does.
    pub check_against: Option<Reference>,
    /// Share large jobs among threads, which never changes the output.
    pub threads: bool,

    /// What [`process`](super::Session::process) writes.
    pub product: Product,
    /// Let [`process`](super::Session::process) give the sink a summary of what the passes leave.
    pub summary: Option<SummaryForm>,
    /// The format to write, if not text or the one that a file's name suggests.
    pub format: Option<Format>,
    /// The generation to write, if not the input's. Passes add nothing that it lacks.
    pub emit_for: Option<Generation>,
    /// How to write text.
    pub print: PrintOptions,
    /// How to write bytecode.
    pub bytecode: WriteOptions,

    /// The least serious diagnostics that reach the sink.
    pub verbosity: Verbosity,
    /// Whether they keep their notes.
    pub notes: bool,
    pub watch: Watch,
    pub testing: Testing,
    /// Let [`process`](super::Session::process) leak its last module. A program that is about to end
    /// frees it sooner that way.
    pub disable_free: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            allow_unregistered_dialects: false,
            implicit_module: true,
            fast_math: false,
            rewrite_limit: None,
            verify_each: true,
            check_values: None,
            arguments: Arguments::default(),
            check_against: None,
            product: Product::Module,
            threads: true,
            summary: None,
            format: None,
            emit_for: None,
            print: PrintOptions::default(),
            bytecode: WriteOptions::default(),
            verbosity: Verbosity::Remarks,
            notes: true,
            watch: Watch::default(),
            testing: Testing::default(),
            disable_free: false,
        }
    }
}

impl Options {
    pub(crate) fn parse_options(&self) -> ParseOptions {
        ParseOptions {
            allow_unregistered_dialects: self.allow_unregistered_dialects,
            implicit_module: self.implicit_module,
            emit_for: self.emit_for,
            ..ParseOptions::default()
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let Self { fast_math, verify_each, check_values, rewrite_limit, .. } = *self;
        Settings { fast_math, verify_each, check_values, rewrite_limit }
    }
}

/// What comes out once the passes have run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Module,
    /// Those of a function, on [`Options::arguments`].
    Results(ResultFormat),
    Nothing,
}

/// A valid module to compare with, and how.
#[derive(Clone)]
pub struct Reference {
    pub module: Arc<Module>,
    pub options: CheckOptions,
}

impl fmt::Debug for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.module.source().name();
        formatter.debug_tuple("Reference").field(&name).field(&self.options).finish()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Verbosity {
    Errors,
    Warnings,
    Remarks,
}

impl Verbosity {
    pub(super) fn shows(self, severity: Severity) -> bool {
        match severity {
            Severity::Error => true,
            Severity::Warning => self != Verbosity::Errors,
            Severity::Remark => self == Verbosity::Remarks,
        }
    }
}

/// What to tell the sink, as [text](crate::Sink::text), about a pipeline while it runs.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// The pipeline itself, with all its options.
    pub pipeline: bool,
    /// The IR before these passes.
    pub ir_before: Passes,
    /// The IR after these passes.
    pub ir_after: Passes,
    /// Of `ir_after`, only the IR that a pass changed.
    pub ir_after_change: bool,
    /// In place of `ir_after`, the IR that a failing pass left.
    pub ir_after_failure: bool,
    /// The whole module in each of those, and not only the op that the pass runs on.
    pub ir_module_scope: bool,
    /// Write each of those to a file under this directory, and not to the sink.
    pub ir_tree_dir: Option<PathBuf>,
    /// What each pass did.
    pub statistics: Option<StatisticsDisplay>,
    /// The time that each pass took.
    pub timing: Option<TimingDisplay>,
    pub timing_format: TimingFormat,
}

/// A choice of passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Passes {
    #[default]
    None,
    Named(Vec<String>),
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum StatisticsDisplay {
    Pipeline,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TimingDisplay {
    Tree,
    List,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TimingFormat {
    #[default]
    Text,
    Json,
}

/// What lit tests need. Only [`process`](super::Session::process) splits, and reads comments.
#[derive(Clone, Debug)]
pub struct Testing {
    /// Treat the parts between these markers as separate files.
    pub split_marker: Option<String>,
    /// The line to write between the outputs of the parts.
    pub output_split_marker: String,
    /// Check diagnostics against the `expected-*` comments.
    pub verify_diagnostics: Option<Strictness>,
    /// Check that a module prints the same after being printed and read again.
    pub verify_roundtrip: bool,
}

impl Default for Testing {
    fn default() -> Self {
        Self {
            split_marker: None,
            output_split_marker: SPLIT_MARKER.to_owned(),
            verify_diagnostics: None,
            verify_roundtrip: false,
        }
    }
}

/// Which diagnostics need an `expected-*` comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Strictness {
    All,
    OnlyExpected,
}

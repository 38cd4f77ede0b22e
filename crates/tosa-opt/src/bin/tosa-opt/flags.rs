//! The flags that are not passes. Those come from the pass table, in [`crate::command`].

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, ValueEnum};
use clap_complete::Shell;
use tosa_ir::{Generation, spelling};
use tosa_opt::bytecode::WriteOptions;
use tosa_opt::report::Color;
use tosa_opt::session::Product;
use tosa_opt::session::{
    Passes, SPLIT_MARKER, StatisticsDisplay, Strictness, Testing, TimingDisplay, TimingFormat,
    Verbosity, Watch,
};
use tosa_opt::{Arguments, Format, Options, ResultFormat, SummaryForm};
use tosa_passes::CheckOptions;
use tosa_printer::PrintOptions;

// `hide_short_help` keeps a flag out of `--help`, which must fit a screen.
#[derive(Debug, Parser)]
#[command(name = "tosa-opt", version, about, long_about = None)]
pub struct Flags {
    #[command(flatten, next_help_heading = "Pipeline")]
    pub pipeline: PipelineFlags,
    #[command(flatten, next_help_heading = "Running and checking")]
    pub values: ValueFlags,
    #[command(flatten, next_help_heading = "Input")]
    pub input: InputFlags,
    #[command(flatten, next_help_heading = "Output")]
    pub output: OutputFlags,
    #[command(flatten, next_help_heading = "Testing and debugging")]
    pub debug: DebugFlags,
    #[command(flatten, next_help_heading = "Information")]
    pub info: InfoFlags,
}

impl Flags {
    /// What the flags ask of the session.
    pub fn options(&self) -> Options {
        let Self { pipeline, values, input, output, debug, .. } = self;
        Options {
            allow_unregistered_dialects: input.allow_unregistered_dialect,
            implicit_module: !input.no_implicit_module,
            fast_math: pipeline.fast_math,
            rewrite_limit: pipeline.rewrite_limit,
            verify_each: pipeline.verify_each,
            check_values: values.check_values.map(|_| values.check_options()),
            // These two come from files, which the caller reads.
            arguments: Arguments { function: values.run.clone().flatten(), arrays: Vec::new() },
            check_against: None,
            product: match values.run {
                Some(_) => Product::Results(ResultFormat::for_path(&output.output)),
                None if output.print_summary.is_some() && output.output.as_os_str() == "-" => {
                    Product::Nothing
                }
                None => Product::Module,
            },
            threads: !pipeline.mlir_disable_threading,
            summary: output.print_summary,
            format: Some(output.format()),
            emit_for: output.emit_for,
            print: self.print_options(),
            bytecode: WriteOptions {
                version: output.emit_bytecode_version,
                producer: output.emit_bytecode_producer.clone(),
                elide_resources: output.elide_resource_data_from_bytecode,
            },
            verbosity: output.mlir_diagnostic_verbosity_level,
            notes: !output.mlir_disable_diagnostic_notes,
            watch: self.watch(),
            testing: Testing {
                split_marker: debug.split_input_file.clone(),
                output_split_marker: debug.output_split_marker.clone(),
                verify_diagnostics: debug.verify_diagnostics,
                verify_roundtrip: debug.verify_roundtrip,
            },
            // Windows cannot write to a file while it is mapped, and the output may name the input.
            disable_free: !cfg!(windows),
        }
    }

    fn watch(&self) -> Watch {
        let debug = &self.debug;
        let passes = |all, names: &[String]| match names {
            _ if all => Passes::All,
            [] => Passes::None,
            _ => Passes::Named(names.to_vec()),
        };
        Watch {
            pipeline: debug.dump_pass_pipeline,
            ir_before: passes(debug.mlir_print_ir_before_all, &debug.mlir_print_ir_before),
            ir_after: passes(debug.mlir_print_ir_after_all, &debug.mlir_print_ir_after),
            ir_after_change: debug.mlir_print_ir_after_change,
            ir_after_failure: debug.mlir_print_ir_after_failure,
            ir_tree_dir: debug.mlir_print_ir_tree_dir.clone(),
            ir_module_scope: debug.mlir_print_ir_module_scope,
            statistics: debug.mlir_pass_statistics.then_some(debug.mlir_pass_statistics_display),
            timing: debug.mlir_timing.then_some(debug.mlir_timing_display),
            timing_format: debug.mlir_output_format,
        }
    }

    fn print_options(&self) -> PrintOptions {
        let output = &self.output;
        PrintOptions {
            generic: output.mlir_print_op_generic,
            debug_info: output.mlir_print_debuginfo,
            unique_names: output.mlir_print_unique_ssa_ids,
            names_from_locations: output.mlir_use_nameloc_as_prefix,
            skip_regions: output.mlir_print_skip_regions,
            value_users: output.mlir_print_value_users,
            local_scope: output.mlir_print_local_scope,
            elements: spelling::Options {
                hex_above: match output.mlir_print_elementsattrs_with_hex_if_larger {
                    Some(limit) => u64::try_from(limit).ok(),
                    None => spelling::Options::default().hex_above,
                },
                elide_above: output.mlir_elide_elementsattrs_if_larger,
            },
            elide_resources_above: output.mlir_elide_resource_strings_if_larger,
        }
    }
}

impl OutputFlags {
    /// The format that a flag asks for, or else the output's name.
    pub fn format(&self) -> Format {
        if self.emit_bytecode {
            Format::Bytecode
        } else if self.emit_flatbuffer {
            Format::Flatbuffer
        } else {
            Format::for_path(&self.output)
        }
    }
}

#[derive(Debug, Args)]
pub struct PipelineFlags {
    /// Allow rewrites that assume finite floats or change rounding
    #[arg(long)]
    pub fast_math: bool,

    /// Apply only the first N named rewrites, and name the last
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub rewrite_limit: Option<u64>,

    /// Run a pipeline such as 'builtin.module(func.func(cse))'
    #[arg(long, short_alias = 'p', alias = "p", value_name = "TEXT")]
    pub pass_pipeline: Option<String>,

    /// Verify the IR after each pass that changes it
    #[arg(long, hide_short_help = true, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    #[arg(num_args = 0..=1, require_equals = true, default_value = "true", default_missing_value = "true")]
    #[arg(action = clap::ArgAction::Set, hide_possible_values = true)]
    pub verify_each: bool,

    /// Do all work on one thread
    #[arg(long, hide_short_help = true)]
    pub mlir_disable_threading: bool,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("checks").args(["check_values", "check_against"]).multiple(true))]
#[command(group = ArgGroup::new("runs").args(["run", "check_values", "check_against"]).multiple(true))]
pub struct ValueFlags {
    /// Run a function, and print its results or write them to an .npz
    #[arg(long, value_name = "NAME", require_equals = true)]
    pub run: Option<Option<String>>,

    /// The next argument as .npy, or arguments by name as .npz
    #[arg(long = "input", value_name = "FILE", requires = "runs")]
    pub arrays: Vec<PathBuf>,

    /// Fail if the passes change a result, on --input or on seeded inputs
    #[arg(long, value_name = "TRIALS", require_equals = true)]
    pub check_values: Option<Option<NonZeroUsize>>,

    /// Fail unless the model computes what another one does
    #[arg(long, value_name = "OTHER")]
    pub check_against: Option<PathBuf>,

    /// The seed of the inputs of a check
    #[arg(
        long,
        hide_short_help = true,
        value_name = "N",
        default_value = "0",
        requires = "checks"
    )]
    pub check_seed: u64,
}

impl ValueFlags {
    pub fn check_options(&self) -> CheckOptions {
        let trials = self.check_values.flatten().map(NonZeroUsize::get);
        CheckOptions { trials, seed: self.check_seed }
    }
}

#[derive(Debug, Args)]
pub struct InputFlags {
    /// The model to read, or - for standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub input: PathBuf,

    /// Pass unknown ops, types and attributes through
    #[arg(long)]
    pub allow_unregistered_dialect: bool,

    /// Take the file's one top-level op as it is, with no module around it
    #[arg(long, hide_short_help = true)]
    pub no_implicit_module: bool,
}

#[derive(Debug, Args)]
pub struct OutputFlags {
    /// The file to write, which an error leaves as it was
    #[arg(short = 'o', alias = "o", value_name = "FILE", default_value = "-")]
    pub output: PathBuf,

    /// Write a TOSA flatbuffer, as for -o FILE.tosa
    #[arg(long)]
    pub emit_flatbuffer: bool,

    /// Describe the model after the passes, and write it only with -o
    #[arg(long, value_name = "ops|json", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "overview")]
    pub print_summary: Option<SummaryForm>,

    /// The generation of TOSA text to write [default: the input's]
    #[arg(long, value_name = "llvm21..24", value_parser = generation_parser(), hide_possible_values = true)]
    pub emit_for: Option<Generation>,

    /// Write MLIR bytecode, as for -o FILE.mlirbc
    #[arg(long, conflicts_with = "emit_flatbuffer")]
    pub emit_bytecode: bool,

    /// The version of the bytecode format to write [default: the newest]
    #[arg(long, hide_short_help = true, value_name = "N")]
    pub emit_bytecode_version: Option<u64>,

    /// The name that bytecode gives its producer
    #[arg(long, hide_short_help = true, value_name = "NAME")]
    pub emit_bytecode_producer: Option<String>,

    /// Leave the data of resources out of bytecode
    #[arg(long, hide_short_help = true)]
    pub elide_resource_data_from_bytecode: bool,

    /// Print every op in generic form
    #[arg(long)]
    pub mlir_print_op_generic: bool,

    /// Print locations
    #[arg(long)]
    pub mlir_print_debuginfo: bool,

    /// Print types, attributes and locations in place, with no aliases
    #[arg(long, hide_short_help = true)]
    pub mlir_print_local_scope: bool,

    /// Print {...} in place of each region
    #[arg(long, hide_short_help = true)]
    pub mlir_print_skip_regions: bool,

    /// Say in comments which ops use each value
    #[arg(long, hide_short_help = true)]
    pub mlir_print_value_users: bool,

    /// Use no number for two values, as the generic form does
    #[arg(long, hide_short_help = true)]
    pub mlir_print_unique_ssa_ids: bool,

    /// Name values after the names in their locations
    #[arg(long, hide_short_help = true)]
    pub mlir_use_nameloc_as_prefix: bool,

    /// Do not verify the IR again in order to print it, which is the default
    #[arg(long, hide_short_help = true)]
    pub mlir_print_assume_verified: bool,

    /// Leave out the data of constants with more than N elements
    #[arg(long, hide_short_help = true, value_name = "N")]
    pub mlir_elide_elementsattrs_if_larger: Option<u64>,

    /// Leave out resource blobs whose text is longer than N characters
    #[arg(long, hide_short_help = true, value_name = "N")]
    pub mlir_elide_resource_strings_if_larger: Option<u64>,

    /// Print constants of more than N elements in hex, or none for -1 [default: 100]
    #[arg(long, hide_short_help = true, value_name = "N", allow_negative_numbers = true)]
    pub mlir_print_elementsattrs_with_hex_if_larger: Option<i64>,

    /// The least serious diagnostics to show
    #[arg(long, hide_short_help = true, value_name = "LEVEL", default_value = "remarks")]
    pub mlir_diagnostic_verbosity_level: Verbosity,

    /// Show diagnostics without their notes
    #[arg(long, hide_short_help = true)]
    pub mlir_disable_diagnostic_notes: bool,

    /// When to colour error messages
    #[arg(long, hide_short_help = true, value_name = "WHEN", default_value = "auto")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "always")]
    pub color: Color,
}

fn generation_parser() -> impl TypedValueParser<Value = Generation> {
    PossibleValuesParser::new(Generation::ALL.map(Generation::name)).map(|name| {
        let named = Generation::ALL.into_iter().find(|generation| generation.name() == name);
        named.expect("clap has checked the name")
    })
}

#[derive(Debug, Args)]
pub struct DebugFlags {
    /// Treat the parts between '// -----' lines as separate files
    #[arg(long, value_name = "MARKER")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = SPLIT_MARKER)]
    pub split_input_file: Option<String>,

    /// The line to write between the outputs of the parts
    #[arg(long, hide_short_help = true, value_name = "MARKER", default_value = SPLIT_MARKER)]
    pub output_split_marker: String,

    /// Check diagnostics against the expected-* comments
    #[arg(long, value_name = "WHICH", hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub verify_diagnostics: Option<Strictness>,

    /// Check that the input prints the same after being printed and read again
    #[arg(long, hide_short_help = true)]
    pub verify_roundtrip: bool,

    /// Print the pipeline, with all its options, before running it
    #[arg(long, hide_short_help = true)]
    pub dump_pass_pipeline: bool,

    /// Print the IR before each of these passes
    #[arg(long, hide_short_help = true, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_before: Vec<String>,

    /// Print the IR after each of these passes
    #[arg(long, hide_short_help = true, value_name = "PASSES", value_delimiter = ',')]
    pub mlir_print_ir_after: Vec<String>,

    /// Print the IR before every pass
    #[arg(long, hide_short_help = true)]
    pub mlir_print_ir_before_all: bool,

    /// Print the IR after every pass
    #[arg(long, hide_short_help = true)]
    pub mlir_print_ir_after_all: bool,

    /// Of the passes chosen above, print the IR only after those that change it
    #[arg(long, hide_short_help = true)]
    pub mlir_print_ir_after_change: bool,

    /// Print the IR only after a pass that fails
    #[arg(long, hide_short_help = true)]
    pub mlir_print_ir_after_failure: bool,

    /// Print the whole module around a pass, and not only the op it runs on
    #[arg(long, hide_short_help = true)]
    pub mlir_print_ir_module_scope: bool,

    /// Write each of those dumps to a file of its own, in a tree under DIR
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    pub mlir_print_ir_tree_dir: Option<PathBuf>,

    /// Report what each pass did
    #[arg(long)]
    pub mlir_pass_statistics: bool,

    /// A row for each place in the pipeline, or a list of passes by name
    #[arg(long, hide_short_help = true, value_name = "HOW", default_value = "pipeline")]
    pub mlir_pass_statistics_display: StatisticsDisplay,

    /// Report the time that each pass took
    #[arg(long, hide_short_help = true)]
    pub mlir_timing: bool,

    /// A row for each place in the pipeline, or a list of passes with the slowest first
    #[arg(long, hide_short_help = true, value_name = "HOW", default_value = "tree")]
    pub mlir_timing_display: TimingDisplay,

    /// The format of the report of --mlir-timing
    #[arg(long, hide_short_help = true, value_name = "FORMAT", default_value = "text")]
    pub mlir_output_format: TimingFormat,
}

#[derive(Debug, Args)]
pub struct InfoFlags {
    /// List every pass with its options
    #[arg(long)]
    pub list_passes: bool,

    /// List the dialects whose ops are known
    #[arg(long, hide_short_help = true)]
    pub show_dialects: bool,

    /// Write a completion script for a shell
    #[arg(long, hide_short_help = true, value_name = "SHELL")]
    pub completions: Option<Shell>,

    /// Write the man page
    #[arg(long, hide_short_help = true)]
    pub man_page: bool,

    /// Write the reference of the passes or of the ops, in Markdown
    #[arg(long, hide_short_help = true, value_name = "OF")]
    pub reference: Option<Reference>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Reference {
    Passes,
    Rewrites,
    Ops,
}

//! The whole command line: the fixed flags, one flag for each pass, and LLVM's ways to spell them.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use tosa_passes::{Body, Pass, Pipeline, PipelineError, table};

use crate::flags::Flags;
use crate::response;
use crate::unsupported::{self, llvm_pipe};

const EXAMPLES: &str = "\
Examples:
  tosa-opt -O model.tosa -o fast.tosa
  tosa-opt --input-shape=arg0:1x49x10x1 --infer-shapes model.mlir
  tosa-opt --split-input-file --canonicalize test.mlir | FileCheck test.mlir";

const HELP_TEMPLATE: &str = "{about}\n\n{before-help}{usage-heading} {usage}\n\n{all-args}";

/// The passes that `--help` has room for.
const EVERYDAY_PASSES: &[&str] =
    &["optimize", "canonicalize", "cse", "constant-fold", "legalize", "tosa-validate"];

pub fn definition() -> Command {
    let command = Command::new("tosa-opt")
        .override_usage("tosa-opt [PASSES] [OPTIONS] [FILE]")
        .before_help(EXAMPLES)
        .help_template(HELP_TEMPLATE)
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .next_help_heading("Passes, which run in the order given")
        .args(table::passes().map(pass_flag));
    let information =
        |name, action| Arg::new(name).long(name).action(action).help_heading("Information");
    Flags::augment_args(command).args([
        information("help", ArgAction::HelpShort).short('h').help("Show the common flags"),
        information("help-hidden", ArgAction::HelpLong)
            .aliases(["help-all", "help-list", "help-list-hidden"])
            .help("Show every flag"),
        information("version", ArgAction::Version).help("Show the version"),
    ])
}

fn pass_flag(pass: &'static Pass) -> Arg {
    let mut flag = Arg::new(pass.name)
        .long(pass.name)
        .help(pass.summary)
        .hide_short_help(!EVERYDAY_PASSES.contains(&pass.name))
        .action(ArgAction::Append)
        .default_missing_value("");
    flag = match pass.options {
        [] => flag.num_args(0),
        _ => flag.num_args(0..=1).require_equals(true).value_name("OPTIONS"),
    };
    for &alias in pass.aliases {
        flag = match alias.as_bytes() {
            &[letter] => flag.short(char::from(letter)),
            _ => flag.visible_alias(alias),
        };
    }
    flag
}

/// Reads the arguments, the program's name first. Help and the version come back as errors.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<(Flags, Pipeline), clap::Error> {
    let mut command = definition();
    let arguments = response::expand(arguments).map_err(|message| error(&message, None))?;
    let arguments = respell(arguments.into_iter(), &command);
    let mut matches = command.try_get_matches_from_mut(arguments).map_err(explain_unknown_flag)?;
    let flags = Flags::from_arg_matches_mut(&mut matches)?;
    let pipeline = pipeline(&flags, &matches)?;
    let debug = &flags.debug;
    debug
        .mlir_print_ir_before
        .iter()
        .chain(&debug.mlir_print_ir_after)
        .try_for_each(|name| check_dumpable(name))?;
    // Freeing these takes longer than optimizing a small file.
    std::mem::forget((command, matches));
    Ok((flags, pipeline))
}

/// Rewrites what LLVM accepts and clap does not: `-long-flag`, and `--switch=true` or `=false`.
fn respell(mut arguments: impl Iterator<Item = OsString>, command: &Command) -> Vec<OsString> {
    let mut respelled = Vec::from_iter(arguments.next());
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            respelled.push(argument);
            respelled.extend(arguments);
            break;
        }
        let Some(flag) = argument.to_str().and_then(|text| text.strip_prefix('-')) else {
            respelled.push(argument);
            continue;
        };
        let flag = flag.strip_prefix('-').unwrap_or(flag);
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        let action = || command.get_arguments().find(|arg| arg.get_long() == Some(name));
        let is_switch =
            || action().is_some_and(|arg| matches!(arg.get_action(), ArgAction::SetTrue));
        respelled.push(match value {
            _ if name.len() < 2 || !name.starts_with(char::is_alphabetic) => argument,
            "0" | "false" | "False" | "FALSE" if name == "color" => "--color=never".into(),
            "0" | "false" | "False" | "FALSE"
                if is_switch() || unsupported::is_always_off(name) =>
            {
                let on = format!("--{name}");
                respelled.retain(|earlier| *earlier != *on);
                continue;
            }
            "1" | "true" | "True" | "TRUE" if is_switch() || name == "color" => {
                format!("--{name}").into()
            }
            "" if table::find(name).is_some() => format!("--{name}").into(),
            _ => format!("--{flag}").into(),
        });
    }
    respelled
}

fn pipeline(flags: &Flags, matches: &ArgMatches) -> Result<Pipeline, clap::Error> {
    let mut given = Vec::new();
    for pass in table::passes() {
        let places = matches.indices_of(pass.name).into_iter().flatten();
        let options = matches.get_many::<String>(pass.name).into_iter().flatten();
        given.extend(places.zip(options).map(|(place, options)| (place, pass, options)));
    }
    given.sort_by_key(|&(place, ..)| place);

    if let Some(text) = &flags.pipeline.pass_pipeline {
        if !given.is_empty() {
            return Err(error(
                "'-pass-pipeline' option can't be used with individual pass options",
                None,
            ));
        }
        return Pipeline::parse(text).map_err(explain_pipeline_error);
    }
    let mut pipeline = Pipeline::default();
    for (_, pass, options) in given {
        pipeline.push(pass, options).map_err(explain_pipeline_error)?;
    }
    Ok(pipeline)
}

fn check_dumpable(name: &str) -> Result<(), clap::Error> {
    match table::find(name).map(|pass| &pass.body) {
        Some(Body::Run(_)) => Ok(()),
        Some(Body::Pipeline(_)) => {
            let tip = "name one of its passes, which --dump-pass-pipeline lists";
            Err(error(
                &format!("'{name}' stands for a pipeline, which has no IR dump"),
                Some(tip.to_owned()),
            ))
        }
        None => Err(explain_pipeline_error(PipelineError::UnknownPass(name.to_owned()))),
    }
}

fn explain_unknown_flag(unknown: clap::Error) -> clap::Error {
    let flag = match (unknown.kind(), unknown.get(ContextKind::InvalidArg)) {
        (ErrorKind::UnknownArgument, Some(ContextValue::String(flag))) => flag,
        _ => return unknown,
    };
    let name = flag.trim_start_matches('-');
    match (llvm_pipe(name), unsupported::alternative(name)) {
        (Some(tip), _) => error(&format!("'{flag}' is left to LLVM"), Some(tip)),
        (_, Some(tip)) => error(&format!("'{flag}' is not supported"), Some(tip)),
        (None, None) => unknown,
    }
}

fn explain_pipeline_error(cause: PipelineError) -> clap::Error {
    let tip = match &cause {
        PipelineError::UnknownPass(name) => llvm_pipe(name).or_else(|| similar_pass(name)),
        _ => None,
    };
    error(&cause.to_string(), tip)
}

fn similar_pass(name: &str) -> Option<String> {
    /// The likeness at which clap suggests a flag.
    const THRESHOLD: f64 = 0.7;
    let scored = table::passes().map(|pass| (strsim::jaro(name, pass.name), pass.name));
    let (score, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (score > THRESHOLD).then(|| format!("a similar pass exists: '{best}'"))
}

fn error(message: &str, tip: Option<String>) -> clap::Error {
    use tosa_opt::report::printable;
    let tip = tip.map(|tip| format!("\n  tip: {}\n", printable(&tip))).unwrap_or_default();
    clap::Error::raw(ErrorKind::InvalidValue, format!("{}\n{tip}", printable(message)))
}

//! Pipelines: trees of passes with their options, built from flags or from text.

use std::fmt;

use tosa_dialects::rewrite::Rewrite;

use super::selection::{self, DISABLE, Exclusions};
use super::syntax::{self, Element};
use super::{Anchor, Body, OptionKind, OptionValue, Pass, Role};
use crate::table;

/// The name of the group that repeats its passes until they change nothing.
const UNTIL_STABLE: &str = "until-stable";
const MAX_NESTING: usize = 64;

/// Passes to run in order.
///
/// ```
/// # use tosa_passes::Pipeline;
/// let pipeline = Pipeline::parse("builtin.module(func.func(strip-debuginfo))")?;
/// assert_eq!(pipeline.invocations().len(), 1);
/// # Ok::<(), tosa_passes::PipelineError>(())
/// ```
#[derive(Debug, Default)]
pub struct Pipeline {
    /// The name that the top-level op must have, if the pipeline's text gave one.
    pub(super) anchor: Option<String>,
    pub(super) steps: Vec<PipelineStep>,
    invocations: Vec<Invocation>,
    exclusions: Exclusions,
}

#[derive(Debug)]
pub(super) enum PipelineStep {
    /// An index into the pipeline's invocations.
    Pass(usize),
    /// Steps to run on each op of this name that is directly inside the current one.
    Nested(String, Vec<PipelineStep>),
    UntilStable(Vec<PipelineStep>),
}

/// A pass at one place in a pipeline, with its options.
#[derive(Debug)]
pub struct Invocation {
    pub pass: &'static Pass,
    /// Its place in [`Pipeline::invocations`].
    pub index: usize,
    /// One value for each of the pass's options.
    values: Vec<OptionValue>,
    /// The rewrites that those switch off.
    pub(super) disabled: Vec<&'static Rewrite>,
}

#[derive(Debug, thiserror::Error)]
pub enum PipelineError {
    #[error("'{0}' does not refer to a registered pass or pass pipeline")]
    UnknownPass(String),
    #[error("no such option '{option}' of pass '{}', {}", pass.name, describe_options(pass))]
    UnknownOption { pass: &'static Pass, option: String },
    #[error("invalid value '{value}' for option '{option}' of pass '{pass}': expected {expected}")]
    InvalidValue { pass: &'static str, option: &'static str, value: String, expected: OptionKind },
    #[error("pass '{pass}' has no rewrite '{name}'; --reference=rewrites lists them")]
    UnknownRewrite { pass: &'static str, name: String },
    #[error(
        "'{name}' is no pass or rewrite of '{pass}'; --dump-pass-pipeline and --reference=rewrites \
         list them"
    )]
    UnknownPart { pass: &'static str, name: String },
    #[error("can't run pass '{}', restricted to '{}', on '{anchor}'", pass.name, pass.anchor.op_name())]
    WrongAnchor { pass: &'static Pass, anchor: String },
    #[error("unbalanced brackets or a missing ',' in pass pipeline '{0}'")]
    Unbalanced(String),
    #[error("pass pipeline is nested more than {MAX_NESTING} deep")]
    TooDeep,
}

fn describe_options(pass: &Pass) -> String {
    let names: Vec<_> = pass.options.iter().map(|option| option.name).collect();
    if names.is_empty() {
        "which takes none".to_owned()
    } else {
        format!("which takes {}", names.join(", "))
    }
}

impl Pipeline {
    /// Reads the text of `--pass-pipeline`. The outer `builtin.module(...)` may be left out.
    pub fn parse(text: &str) -> Result<Self, PipelineError> {
        let mut pipeline = Pipeline::default();
        let (anchor, text) = match syntax::elements(text)?[..] {
            [Element::Group { name, elements }] if name != UNTIL_STABLE => (name, elements),
            _ => (Anchor::Any.op_name(), text),
        };
        pipeline.anchor = (anchor != Anchor::Any.op_name()).then(|| anchor.to_owned());
        pipeline.steps = pipeline.read_steps(text, anchor, 0)?;
        Ok(pipeline)
    }

    /// Appends `pass`, as its flag does. `options` is text such as `top-down max-iterations=3`.
    pub fn push(&mut self, pass: &'static Pass, options: &str) -> Result<(), PipelineError> {
        let anchor = self.anchor.clone();
        let anchor = anchor.as_deref().unwrap_or(Anchor::Any.op_name());
        let steps = self.schedule(pass, options, anchor, 0)?;
        self.steps.extend(steps);
        Ok(())
    }

    /// Every pass that will run, in the order written.
    pub fn invocations(&self) -> &[Invocation] {
        &self.invocations
    }

    pub(super) fn last_with_role(&self, role: Role) -> Option<usize> {
        self.invocations.iter().rposition(|invocation| invocation.pass.role == role)
    }

    fn read_steps(
        &mut self,
        text: &str,
        anchor: &str,
        depth: usize,
    ) -> Result<Vec<PipelineStep>, PipelineError> {
        if depth > MAX_NESTING {
            return Err(PipelineError::TooDeep);
        }
        let mut steps = Vec::new();
        for element in syntax::elements(text)? {
            match element {
                Element::Pass { name, options } => {
                    let pass = table::find(name)
                        .ok_or_else(|| PipelineError::UnknownPass(name.to_owned()))?;
                    steps.extend(self.schedule(pass, options, anchor, depth)?);
                }
                Element::Group { name: UNTIL_STABLE, elements } => {
                    steps.push(PipelineStep::UntilStable(self.read_steps(
                        elements,
                        anchor,
                        depth + 1,
                    )?));
                }
                Element::Group { name, elements } => {
                    let nested = self.read_steps(elements, name, depth + 1)?;
                    steps.push(PipelineStep::Nested(name.to_owned(), nested));
                }
            }
        }
        Ok(steps)
    }

    /// The steps that run `pass` from a pipeline on `anchor`.
    fn schedule(
        &mut self,
        pass: &'static Pass,
        options: &str,
        anchor: &str,
        depth: usize,
    ) -> Result<Vec<PipelineStep>, PipelineError> {
        if pass.anchor == Anchor::Module && anchor == Anchor::Function.op_name() {
            return Err(PipelineError::WrongAnchor { pass, anchor: anchor.to_owned() });
        }
        let mut values = read_options(pass, options)?;
        self.exclusions.pass_on(pass, &mut values);
        if self.exclusions.excludes(pass) {
            return Ok(Vec::new());
        }
        if let Body::Pipeline(text) = pass.body {
            let names = selection::items(pass, &mut values, &DISABLE);
            let before = self.exclusions.enter(names.map_or(&[], |names| names));
            let steps = self.read_steps(text, anchor, depth + 1);
            return self.exclusions.leave(pass, before).and(steps);
        }
        let disabled = selection::disabled_rewrites(pass, &mut values)?;
        let index = self.invocations.len();
        self.invocations.push(Invocation { pass, index, values, disabled });
        let steps = vec![PipelineStep::Pass(index)];
        let function = Anchor::Function.op_name();
        if pass.anchor == Anchor::Function && anchor != function {
            return Ok(vec![PipelineStep::Nested(function.to_owned(), steps)]);
        }
        Ok(steps)
    }

    fn write_group(
        &self,
        f: &mut fmt::Formatter<'_>,
        name: &str,
        steps: &[PipelineStep],
        indent: usize,
    ) -> fmt::Result {
        writeln!(f, "{name}(")?;
        let inner = indent + 2;
        for (position, step) in steps.iter().enumerate() {
            let separator = if position == 0 { "" } else { ",\n" };
            write!(f, "{separator}{:inner$}", "")?;
            match step {
                PipelineStep::Pass(index) => write!(f, "{}", self.invocations[*index])?,
                PipelineStep::Nested(anchor, steps) => self.write_group(f, anchor, steps, inner)?,
                PipelineStep::UntilStable(steps) => {
                    self.write_group(f, UNTIL_STABLE, steps, inner)?
                }
            }
        }
        write!(f, "\n{:indent$})", "")
    }

    /// The number of steps at the top level.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}

/// Writes the pipeline with all its options, as text that [`Pipeline::parse`] reads.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let anchor = self.anchor.as_deref().unwrap_or(Anchor::Module.op_name());
        self.write_group(f, anchor, &self.steps, 0)
    }
}

fn read_options(pass: &'static Pass, text: &str) -> Result<Vec<OptionValue>, PipelineError> {
    let position = |name| pass.options.iter().position(|option| option.name == name);
    let mut values: Vec<_> =
        pass.options.iter().map(|option| option.kind.default_value()).collect();
    for (name, value) in syntax::options(text) {
        let (index, value) = match (position(name), value, pass.positional.and_then(position)) {
            (Some(index), value, _) => (index, value.unwrap_or("")),
            (None, None, Some(index)) => (index, name),
            _ => return Err(PipelineError::UnknownOption { pass, option: name.to_owned() }),
        };
        let option = &pass.options[index];
        let invalid = || PipelineError::InvalidValue {
            pass: pass.name,
            option: option.name,
            value: value.to_owned(),
            expected: option.kind,
        };
        match (&mut values[index], option.kind.parse(value).ok_or_else(invalid)?) {
            (OptionValue::List(items), OptionValue::List(more)) => items.extend(more),
            (slot, value) => *slot = value,
        }
    }
    Ok(values)
}

impl Invocation {
    pub(super) fn option(&self, name: &str) -> Option<&OptionValue> {
        let index = self.pass.options.iter().position(|option| option.name == name)?;
        Some(&self.values[index])
    }
}

/// Writes `name{option=value ...}` as LLVM does: by name, with a gap for an empty default.
impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pass.name)?;
        let mut options: Vec<_> = self.pass.options.iter().zip(&self.values).collect();
        if options.is_empty() {
            return Ok(());
        }
        options.sort_by_key(|(option, _)| option.name);
        let words = options.iter().map(|(option, value)| match value.to_string() {
            text if text.is_empty() && **value == option.kind.default_value() => text,
            text => format!("{}={text}", option.name),
        });
        write!(f, "{{{}}}", words.collect::<Vec<_>>().join(" "))
    }
}

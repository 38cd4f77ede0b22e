//! Finding each function again after the passes, and what to draw for its arguments.

use std::fmt::Display;

use foldhash::HashMap;
use tosa_dialects::sizes::join;
use tosa_dialects::{Sizes, evaluate, func};
use tosa_ir::{Diagnostic, Location, OpRef, TypeRef};

use super::inputs::Parameter;
use crate::Arguments;
use crate::interpreter::Stop;
use crate::symbols::references::visibility;

/// Where an op stands: for it and each op around it, its symbol, or else its name and its place
/// among the neighbours of that name.
type Path<'m> = Vec<(&'m [u8], usize)>;

/// The functions with a body under `root`, at any depth.
pub(crate) fn functions(root: OpRef<'_>) -> Vec<(Path<'_>, OpRef<'_>)> {
    let (mut found, mut pending) = (Vec::new(), vec![(Path::new(), root)]);
    while let Some((path, parent)) = pending.pop() {
        let (mut counts, first) = (HashMap::<_, usize>::default(), pending.len());
        for op in parent.children().filter(|op| op.walk().any(func::is_defined)) {
            let name = symbol_name(op).unwrap_or(op.name().as_bytes());
            let place = *counts.entry(name).and_modify(|count| *count += 1).or_default();
            pending.push(([&path[..], &[(name, place)]].concat(), op));
        }
        pending[first..].reverse();
        if func::is_defined(parent) {
            found.push((path, parent));
        }
    }
    found
}

pub(crate) fn symbol_name(op: OpRef<'_>) -> Option<&[u8]> {
    op.attr("sym_name")?.as_bytes()
}

/// The name of a function as the IR spells it.
pub(crate) fn symbol(function: OpRef<'_>) -> String {
    let name = String::from_utf8_lossy(symbol_name(function).unwrap_or_default());
    function.module().attr(function.module().symbol_attr(&name)).to_string()
}

pub(crate) fn is_public(function: OpRef<'_>) -> bool {
    visibility(function) == "public"
}

/// One of the two versions of a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    Before,
    After,
}

/// A module or a function, before and after the passes. Another file stands where the original does.
#[derive(Clone, Copy)]
pub(super) struct Versions<'m> {
    pub before: OpRef<'m>,
    pub after: OpRef<'m>,
}

impl<'m> Versions<'m> {
    pub fn get(self, version: Version) -> OpRef<'m> {
        if version == Version::Before { self.before } else { self.after }
    }

    /// The name of the file that has the version before, if that is not the input.
    pub fn other_file(self) -> Option<&'m str> {
        if self.is_local(self.before) { None } else { Some(self.before.module().source().name()) }
    }

    fn is_local(self, op: OpRef<'_>) -> bool {
        std::ptr::eq(op.module(), self.after.module())
    }

    /// The version that the user has written, which diagnostics are about.
    pub fn local(self) -> OpRef<'m> {
        if self.is_local(self.before) { self.before } else { self.after }
    }

    /// Where a diagnostic about `op` points.
    pub fn locate(self, op: OpRef<'_>) -> Location {
        if self.is_local(op) { op.location() } else { self.after.location() }
    }

    pub fn describe(self, stop: &Stop<'_>) -> String {
        match self.other_file() {
            Some(file) if !self.is_local(stop.op) => format!("in {file}, {stop}"),
            _ => stop.to_string(),
        }
    }

    /// What a message calls the two.
    pub fn words(self) -> [&'static str; 2] {
        if self.other_file().is_some() { ["there", "here"] } else { ["before", "after"] }
    }

    /// Each function of the version before, with what it is in the other.
    pub fn pairs(self) -> Vec<(OpRef<'m>, Option<OpRef<'m>>)> {
        let counterparts: HashMap<_, _> = functions(self.after).into_iter().collect();
        let pair = |(path, function)| (function, counterparts.get(&path).copied());
        let mut pairs: Vec<_> = functions(self.before).into_iter().map(pair).collect();
        // Exporters and formats have their own names for the one function of a model.
        let entry = |root| Arguments::default().function(root).ok();
        if self.other_file().is_some()
            && let Some(after) = entry(self.after)
            && !pairs.iter().any(|pair| pair.1 == Some(after))
            && let Some(before) = entry(self.before)
            && let Some((_, missing @ None)) = pairs.iter_mut().find(|pair| pair.0 == before)
        {
            *missing = Some(after);
        }
        pairs
    }

    /// The error for a public function that has no counterpart.
    pub fn lost(self, function: OpRef<'_>) -> Diagnostic {
        let message = match self.other_file() {
            Some(file) => format!("{file} has {}, which is missing here", symbol(function)),
            None => format!("the passes remove {}", symbol(function)),
        };
        Diagnostic::error(self.locate(function), message)
    }
}

/// A function under check.
pub(super) struct Function<'m> {
    pub symbol: String,
    pub versions: Versions<'m>,
}

impl<'m> Function<'m> {
    pub fn new(before: OpRef<'m>, after: OpRef<'m>) -> Self {
        let versions = Versions { before, after };
        Self { symbol: symbol(versions.local()), versions }
    }

    /// What to draw for each argument. Passes may have made a type more precise.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Diagnostic> {
        let [before, after] = [self.versions.before, self.versions.after].map(signature);
        // Passes may also have changed the signedness, or dropped the quantization.
        let storage = |ty: &TypeRef<'_>| {
            let element = evaluate::element_type(*ty).ok()?;
            Some(if element.is_integer() { element.with_signedness(true) } else { element })
        };
        if before.iter().zip(&after).any(|(a, b)| !a.iter().map(storage).eq(b.iter().map(storage)))
        {
            return Err(self.signatures_differ());
        }
        let parameter = |(position, (&before, &after)): (usize, (&TypeRef<'m>, &TypeRef<'m>))| {
            let element = evaluate::element_type(before).map_err(|_| {
                self.cannot_judge(format_args!(
                    "argument {position} has a type without kernels: '{before}'"
                ))
            })?;
            let shape = match (before.shape(), after.shape()) {
                _ if !before.is_tensor() => Some(Sizes::new()),
                (Some(before), Some(after)) => {
                    Some(join(before, after).ok_or_else(|| self.signatures_differ())?)
                }
                (before, after) => before.or(after).map(Sizes::from),
            };
            let block_size =
                before.element().as_block_scaled().map(|scaled| scaled.block_size as usize);
            Ok(Parameter { element, shape, block_size })
        };
        before[0].iter().zip(&after[0]).enumerate().map(parameter).collect()
    }

    fn signatures_differ(&self) -> Diagnostic {
        let spell = |types: Vec<TypeRef<'_>>| {
            types.iter().map(TypeRef::to_string).collect::<Vec<_>>().join(", ")
        };
        let [[a, b], [c, d]] =
            [self.versions.before, self.versions.after].map(|it| signature(it).map(spell));
        let [before, after] = self.versions.words();
        let problem = match self.versions.other_file() {
            Some(file) => format!("{file} gives it another signature"),
            None => "the passes change its signature".to_owned(),
        };
        self.cannot_judge(format_args!(
            "{problem}: '({a}) -> ({b})' {before} and '({c}) -> ({d})' {after}"
        ))
    }

    pub fn differs(&self, how: impl Display) -> Diagnostic {
        let message = match self.versions.other_file() {
            Some(file) => format!("{} differs from its counterpart in {file}: {how}", self.symbol),
            None => format!("the passes change what {} computes: {how}", self.symbol),
        };
        Diagnostic::error(self.versions.local().location(), message)
    }

    pub fn cannot_judge(&self, why: impl Display) -> Diagnostic {
        self.cannot_judge_at(self.versions.local(), why)
    }

    pub fn stopped(&self, when: &str, stop: &Stop<'_>) -> Diagnostic {
        self.cannot_judge_at(stop.op, format_args!("{when}{}", self.versions.describe(stop)))
    }

    fn cannot_judge_at(&self, op: OpRef<'_>, why: impl Display) -> Diagnostic {
        let message = format!("cannot check the values of {}: {why}", self.symbol);
        Diagnostic::error(self.versions.locate(op), message)
    }
}

/// The types of a function's arguments, and of its results.
fn signature(function: OpRef<'_>) -> [Vec<TypeRef<'_>>; 2] {
    let (inputs, results) = func::signature(function).unwrap_or_default();
    [inputs, results].map(|types| types.iter().map(|&ty| function.module().ty(ty)).collect())
}

//! Finding each function again after the passes, and what to draw for its arguments.

use std::fmt::Display;

use foldhash::HashMap;
use tosa_dialects::{Sizes, evaluate, func};
use tosa_ir::{DYNAMIC, Diagnostic, OpRef, TypeRef};

use super::inputs::Parameter;
use crate::interpreter::Stop;
use crate::symbols::references::visibility;

/// Where an op stands: for it and each op around it, its symbol, or else its name and its place
/// among the neighbours of that name.
type Path<'m> = Vec<(&'m [u8], usize)>;

/// The functions with a body under `root`, at any depth.
pub(super) fn functions(root: OpRef<'_>) -> Vec<(Path<'_>, OpRef<'_>)> {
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

fn symbol_name(op: OpRef<'_>) -> Option<&[u8]> {
    op.attr("sym_name")?.as_bytes()
}

/// The name of a function as the IR spells it.
pub(super) fn symbol(function: OpRef<'_>) -> String {
    let name = String::from_utf8_lossy(symbol_name(function).unwrap_or_default());
    function.module().attr(function.module().symbol_attr(&name)).to_string()
}

pub(super) fn is_public(function: OpRef<'_>) -> bool {
    visibility(function) == "public"
}

/// One of the two versions of a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    Before,
    After,
}

/// A function before and after the passes.
pub(super) struct Function<'m> {
    pub symbol: String,
    pub before: OpRef<'m>,
    pub after: OpRef<'m>,
}

impl<'m> Function<'m> {
    pub fn new(before: OpRef<'m>, after: OpRef<'m>) -> Self {
        Self { symbol: symbol(before), before, after }
    }

    pub fn version(&self, version: Version) -> OpRef<'m> {
        if version == Version::Before { self.before } else { self.after }
    }

    /// What to draw for each argument. Passes may have made a type more precise.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Diagnostic> {
        let [before, after] = [self.before, self.after].map(signature);
        let widths = |types: &[TypeRef<'_>]| {
            types.iter().map(|ty| ty.element().bit_width()).collect::<Vec<_>>()
        };
        let changed = || self.cannot_judge("the passes change its signature");
        if before.iter().zip(&after).any(|(before, after)| widths(before) != widths(after)) {
            return Err(changed());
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
                    Some(common_shape(before, after).ok_or_else(changed)?)
                }
                (before, after) => before.or(after).map(Sizes::from),
            };
            let block_size =
                before.element().as_block_scaled().map(|scaled| scaled.block_size as usize);
            Ok(Parameter { element, shape, block_size })
        };
        before[0].iter().zip(&after[0]).enumerate().map(parameter).collect()
    }

    pub fn differs(&self, how: impl Display) -> Diagnostic {
        let message = format!("the passes change what {} computes: {how}", self.symbol);
        Diagnostic::error(self.before.location(), message)
    }

    pub fn cannot_judge(&self, why: impl Display) -> Diagnostic {
        self.cannot_judge_at(self.before, why)
    }

    pub fn stopped(&self, when: &str, stop: &Stop<'_>) -> Diagnostic {
        self.cannot_judge_at(stop.op, format_args!("{when}{stop}"))
    }

    fn cannot_judge_at(&self, op: OpRef<'_>, why: impl Display) -> Diagnostic {
        let message = format!("cannot check the values of {}: {why}", self.symbol);
        Diagnostic::error(op.location(), message)
    }
}

/// The most general shape that is both `a` and `b`.
fn common_shape(a: &[i64], b: &[i64]) -> Option<Sizes> {
    if a.len() != b.len() {
        return None;
    }
    let common = |(&a, &b): (&i64, &i64)| match (a, b) {
        (DYNAMIC, size) | (size, DYNAMIC) => Some(size),
        _ if a == b => Some(a),
        _ => None,
    };
    a.iter().zip(b).map(common).collect()
}

/// The types of a function's arguments, and of its results.
fn signature(function: OpRef<'_>) -> [Vec<TypeRef<'_>>; 2] {
    let (inputs, results) = func::signature(function).unwrap_or_default();
    [inputs, results].map(|types| types.iter().map(|&ty| function.module().ty(ty)).collect())
}

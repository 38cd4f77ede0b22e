//! A function under check: what to draw for its arguments, and the errors about it.

use std::fmt::Display;

use tosa_dialects::sizes::join;
use tosa_dialects::{Sizes, evaluate, func};
use tosa_ir::{Diagnostic, OpRef, TypeRef};

use super::inputs::Parameter;
use super::versions::Versions;
use crate::interpreter::Stop;
use crate::symbols::functions::spelled_name;

/// A function under check.
pub(super) struct Function<'m> {
    pub symbol: String,
    pub versions: Versions<'m>,
}

impl<'m> Function<'m> {
    pub fn new(before: OpRef<'m>, after: OpRef<'m>) -> Self {
        let versions = Versions { before, after };
        Self { symbol: spelled_name(versions.local()), versions }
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

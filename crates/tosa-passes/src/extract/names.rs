//! The values that a user means by a name.

use foldhash::HashSet;
use tosa_dialects::{OpExt, Trait, func};
use tosa_ir::{BlockRef, Diagnostic, OpRef, ValueRef};
use tosa_printer::{Names, PrintOptions};

use crate::inspect::layers::{layer_name, parts};

/// The most names that a message lists.
const MAX_LISTED: usize = 8;

/// Finds the values of a function's one block.
pub(super) struct Lookup<'m> {
    function: OpRef<'m>,
    body: BlockRef<'m>,
    names: Names,
}

impl<'m> Lookup<'m> {
    pub fn new(function: OpRef<'m>, body: BlockRef<'m>) -> Self {
        let names = Names::new(function.module().root(), &PrintOptions::default());
        Self { function, body, names }
    }

    /// The name that `value` is printed with.
    pub fn printed(&self, value: ValueRef<'_>) -> String {
        self.names.of(value)
    }

    /// The values that `name` stands for: a printed name, an input or output of the model, or a layer.
    pub fn find(&self, name: &str) -> Result<Vec<ValueRef<'m>>, Diagnostic> {
        let mut values = self.by_printed_name(name);
        if values.is_empty() {
            values.extend(self.by_signature(name.as_bytes()));
        }
        if values.is_empty() {
            values = self.by_layer(name)?;
        }
        if values.is_empty() { Err(self.missing(name)) } else { Ok(values) }
    }

    /// `%3` stands for both of `%3#0` and `%3#1`. The `%` may be left out.
    fn is_printed_as(&self, value: ValueRef<'_>, name: &str) -> bool {
        let (printed, name) = (self.printed(value), name.strip_prefix('%').unwrap_or(name));
        printed[1..].strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('#'))
    }

    fn by_printed_name(&self, name: &str) -> Vec<ValueRef<'m>> {
        let values = self.body.arguments().chain(self.body.ops().flat_map(OpRef::results));
        values.filter(|&value| self.is_printed_as(value, name)).collect()
    }

    fn by_signature(&self, name: &[u8]) -> Option<ValueRef<'m>> {
        let arguments = self.body.arguments().zip(func::argument_names(self.function));
        let results = self.body.last_op()?.operands().zip(func::result_names(self.function));
        arguments.chain(results).find(|&(_, stated)| stated == Some(name)).map(|(value, _)| value)
    }

    /// The values that leave a layer. Its whole name counts before the parts of other names.
    fn by_layer(&self, name: &str) -> Result<Vec<ValueRef<'m>>, Diagnostic> {
        let wanted = name.as_bytes();
        let distance = |layer: &[u8]| match parts(layer).position(|part| part == wanted) {
            _ if layer == wanted => Some(0),
            position => position.map(|position| position.min(1) + 1),
        };
        let candidates = self.body.ops().filter(|&op| is_computation(op)).filter_map(|op| {
            let layer = layer_name(op)?;
            Some((distance(layer)?, layer, op))
        });
        let mut candidates: Vec<_> = candidates.collect();
        let least = candidates.iter().map(|&(distance, ..)| distance).min();
        candidates.retain(|&(distance, ..)| Some(distance) == least);
        let members: HashSet<_> = candidates.iter().map(|(.., op)| op.id()).collect();
        let leaves = |value: &ValueRef<'_>| {
            !value.has_uses() || value.users().any(|user| !members.contains(&user.id()))
        };
        let results = candidates.iter().flat_map(|(.., op)| op.results());
        let values: Vec<_> =
            results.filter(|value| value.ty().is_tensor()).filter(leaves).collect();
        if candidates.iter().all(|(_, layer, _)| *layer == candidates[0].1) {
            return Ok(values);
        }
        let message = format!("'{}' is a part of several layers' names", name.escape_debug());
        Err(self.error(message).with_help(format!("name one of {}", self.list(&values))))
    }

    fn missing(&self, name: &str) -> Diagnostic {
        let nested = self.body.ops().flat_map(|op| op.walk().skip(1));
        let is_meant = |op: &OpRef<'_>| {
            op.results().any(|result| self.is_printed_as(result, name))
                || layer_name(*op) == Some(name.as_bytes())
        };
        let name = name.escape_debug();
        match { nested }.find(is_meant) {
            Some(op) => {
                let message = format!("cannot cut at '{name}', which is inside a branch or a loop");
                Diagnostic::error(op.location(), message)
            }
            None => self
                .error(format!("there is no value or layer '{name}'"))
                .with_help("--print-summary=ops lists the values, with their layers"),
        }
    }

    fn error(&self, message: String) -> Diagnostic {
        Diagnostic::error(self.function.location(), message)
    }

    /// The printed names of some values, as an option takes them.
    pub fn list(&self, values: &[ValueRef<'_>]) -> String {
        let names: Vec<_> = values.iter().take(MAX_LISTED).map(|&it| self.printed(it)).collect();
        names.join(",") + if values.len() > MAX_LISTED { ",..." } else { "" }
    }
}

fn is_computation(op: OpRef<'_>) -> bool {
    !op.has(Trait::Constant) && !op.has(Trait::Terminator)
}

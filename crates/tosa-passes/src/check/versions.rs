//! The two versions of a module or a function, and finding each function again in the second.

use foldhash::HashMap;
use tosa_ir::{Diagnostic, Location, OpRef};

use crate::Arguments;
use crate::interpreter::Stop;
use crate::symbols::functions::{functions, spelled_name};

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
            Some(file) => format!("{file} has {}, which is missing here", spelled_name(function)),
            None => format!("the passes remove {}", spelled_name(function)),
        };
        Diagnostic::error(self.locate(function), message)
    }
}

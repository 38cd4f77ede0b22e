//! Levels, which bound the sizes that an implementation must handle.

use std::fmt::Display;

use tosa_ir::{Diagnostic, OpRef};

use crate::verify::Check;

/// A level of the specification.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    EightK,
    /// The specification's "none". It has limits too, but shapes may stay unknown.
    None,
}

/// One of the bounds that each level sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// The specification's name for it.
    name: &'static str,
    /// Its value at level 8K.
    pub max: i64,
    max_at_none: i64,
}

pub const MAX_RANK: Limit = limit("MAX_RANK", 6, 32);
pub const MAX_KERNEL: Limit = limit("MAX_KERNEL", 8192, i32::MAX as i64);
pub const MAX_STRIDE: Limit = limit("MAX_STRIDE", 8192, i32::MAX as i64);
pub const MAX_SCALE: Limit = limit("MAX_SCALE", 256, 2048);
pub const MAX_LOG2_SIZE: Limit = limit("MAX_LOG2_SIZE", 31, 63);
pub const MAX_NESTING: Limit = limit("MAX_NESTING", 6, 256);
pub const MAX_TENSOR_LIST_SIZE: Limit = limit("MAX_TENSOR_LIST_SIZE", 64, 256);
pub const MAX_SHAPE_LEN: Limit = limit("MAX_SHAPE_LEN", 16, 64);

const fn limit(name: &'static str, max: i64, max_at_none: i64) -> Limit {
    Limit { name, max, max_at_none }
}

impl Limit {
    pub const fn at(self, level: Level) -> i64 {
        match level {
            Level::EightK => self.max,
            Level::None => self.max_at_none,
        }
    }

    /// The help for a `value` that is above the limit.
    pub(crate) fn help(self, value: i64) -> String {
        let Limit { name, max_at_none, .. } = self;
        match value <= max_at_none {
            true => format!("a target with level=none has a {name} of {max_at_none}"),
            false => format!("even at level=none, {name} is {max_at_none}"),
        }
    }
}

impl Level {
    /// Fails at the first of `values` that is above `limit`.
    pub(crate) fn bounds(
        self,
        op: OpRef<'_>,
        limit: Limit,
        what: impl Display,
        values: &[i64],
    ) -> Check {
        let (name, max) = (limit.name, limit.at(self));
        let Some(&value) = values.iter().find(|&&value| value > max) else { return Ok(()) };
        let condition = format_args!("{what} <= {name} ({max}), got {value}");
        Err(exceeded(op, condition).with_help(limit.help(value)))
    }

    /// Checks the length of a list of operands or results.
    pub(crate) fn bounds_list(self, op: OpRef<'_>, name: &str, len: usize) -> Check {
        let what = format_args!("length(tensor_list_shape({name}))");
        self.bounds(op, MAX_TENSOR_LIST_SIZE, what, &[len as i64])
    }
}

/// The error for a condition of the level that `op` breaks.
pub(crate) fn exceeded(op: OpRef<'_>, condition: impl Display) -> Diagnostic {
    op.error(format_args!("failed level check: {condition}"))
}

//! The range to which an op limits its input.

use tosa_ir::{AttrRef, Context};

use crate::rewrite::prelude::*;
use crate::tosa::{Clamp, NanMode};

/// The least and the greatest result.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Range {
    pub min: Number,
    pub max: Number,
}

impl Range {
    pub fn of_clamp(clamp: Clamp<'_>) -> Option<Self> {
        let element = clamp.input().element_type();
        element.bit_width().filter(|&width| width <= 64)?;
        let bound = |attr: AttrRef<'_>| match element.integer_storage() {
            Some(integer) => Some(Number::Integer(integer.wrap(attr.as_integer()?))),
            None => Some(Number::Float(attr.as_float()?)),
        };
        Some(Self { min: bound(clamp.min_val())?, max: bound(clamp.max_val())? })
    }

    pub fn of_floats(min: f64, max: f64) -> Self {
        Self { min: Number::Float(min), max: Number::Float(max) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min < other.max && other.min < self.max
    }

    /// The range of limiting to this one, and then to `outer`. Of equal bounds, its own stay.
    pub fn then(self, outer: Self) -> Self {
        let limit = |bound| match bound {
            _ if bound < outer.min => outer.min,
            _ if bound > outer.max => outer.max,
            _ => bound,
        };
        Self { min: limit(self.min), max: limit(self.max) }
    }

    /// The attributes of a `clamp` to this range, whose bounds have the type `ty`.
    pub fn attributes(self, context: &Context, ty: Type, nan_mode: NanMode) -> Attr {
        let [min, max] = [self.min, self.max].map(|bound| match bound {
            Number::Integer(value) => context.integer_attr(ty, value),
            Number::Float(value) => context.float_attr(ty, value),
        });
        Clamp::properties(context, min, max, nan_mode)
    }
}

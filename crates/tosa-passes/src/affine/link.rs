//! One `add`, `sub` or `mul` by a constant.

use tosa_dialects::tosa::{Binary, Mul};
use tosa_dialects::{OpExt, ValueExt, tosa};
use tosa_ir::{OpRef, Type, ValueRef};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plus,
    Minus,
    /// The constant minus the input.
    From,
    Times,
}

/// An op that combines its input with a constant, and keeps its type.
#[derive(Clone, Copy)]
pub(super) struct Link<'m> {
    pub kind: Kind,
    pub input: ValueRef<'m>,
    pub constant: ValueRef<'m>,
}

impl<'m> Link<'m> {
    pub fn of(op: OpRef<'m>) -> Option<Self> {
        let kinds =
            [(&tosa::ADD, Kind::Plus), (&tosa::SUB, Kind::Minus), (&tosa::MUL, Kind::Times)];
        let (_, kind) = kinds.into_iter().find(|(def, _)| op.is(def))?;
        let (lhs, rhs) = (Binary::new(op).input1(), Binary::new(op).input2());
        let link = match (lhs.is_constant(), rhs.is_constant(), kind) {
            (false, true, _) => Self { kind, input: lhs, constant: rhs },
            (true, false, Kind::Minus) => Self { kind: Kind::From, input: rhs, constant: lhs },
            (true, false, _) => Self { kind, input: rhs, constant: lhs },
            _ => return None,
        };
        let (ty, sizes) = (link.input.ty(), link.constant.ty().shape()?);
        let shape = ty.shape().filter(|shape| shape.len() == sizes.len())?;
        let is_unshifted =
            || Mul::new(op).shift().elements().is_some_and(|shift| shift.bits(0) == Some(0));
        let is_linear = match ty.element().as_float() {
            Some(format) => (16..=64).contains(&format.width()),
            None => {
                ty.element().id() == Type::I32
                    && link.kind != Kind::From
                    && (kind != Kind::Times || is_unshifted())
            }
        };
        let keeps_shape = sizes.iter().zip(shape).all(|(&size, &own)| size == 1 || size == own);
        (is_linear && keeps_shape && op.result(0).ty() == ty).then_some(link)
    }

    /// Whether it adds or subtracts its constant.
    pub fn is_shift(&self) -> bool {
        matches!(self.kind, Kind::Plus | Kind::Minus)
    }

    /// The float by which it multiplies every element, if that is all it does.
    pub fn factor(&self) -> Option<f64> {
        let elements = self.constant.elements().filter(|_| self.kind == Kind::Times)?;
        if elements.is_splat() || elements.len() == 1 { elements.float(0) } else { None }
    }
}

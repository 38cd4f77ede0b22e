//! What each named op computes from one element of each operand. The last is the output's.

use std::cmp::Ordering;

use tosa_ir::{OpRef, Type, TypeRef};

use super::{CAST, CASTS};
use crate::syntax::Scalar;
use crate::{OpDef, arith, math};

type Body = Result<Scalar, String>;

fn arguments<const N: usize>(all: &[Scalar]) -> Result<&[Scalar; N], String> {
    all.try_into().map_err(|_| format!("expects {N} operands, but has {}", all.len()))
}

fn type_of<'m>(op: OpRef<'m>, scalar: &Scalar) -> TypeRef<'m> {
    op.module().ty(scalar.ty)
}

pub(super) fn forward(_: OpRef<'_>, all: &[Scalar]) -> Body {
    let [x, _] = arguments(all)?;
    Ok(x.clone())
}

pub(super) fn copy(op: OpRef<'_>, all: &[Scalar]) -> Body {
    let [x, output] = arguments(all)?;
    Ok(converted(op, x, output.ty))
}

pub(super) fn multiply_add(op: OpRef<'_>, all: &[Scalar]) -> Body {
    let [a, b, sum] = arguments(all)?;
    let product = MUL.apply(op, &converted(op, a, sum.ty), &converted(op, b, sum.ty))?;
    ADD.apply(op, sum, &product)
}

/// `x` as a value of type `to`, by the op's `cast`. Where no op converts it, it stays as it is, which
/// the verifier then refuses.
fn converted(op: OpRef<'_>, x: &Scalar, to: Type) -> Scalar {
    let case = CAST.of(op).and_then(|cast| cast.as_enum());
    let is_unsigned = case.is_some_and(|(_, case)| case == CASTS.cases[1]);
    let by_sign = |signed, unsigned| if is_unsigned { unsigned } else { signed };
    let (from, to) = (type_of(op, x), op.module().ty(to));
    let def = match (Class::of(from), Class::of(to), from.bit_width().cmp(&to.bit_width())) {
        (_, Some(Class::Integer), _) if from.id() == Type::INDEX => &arith::INDEX_CAST,
        (None, ..) | (_, None, _) => return x.clone(),
        (Some(Class::Float), Some(Class::Integer), _) => by_sign(&arith::FPTOSI, &arith::FPTOUI),
        (Some(Class::Integer), Some(Class::Float), _) => by_sign(&arith::SITOFP, &arith::UITOFP),
        (Some(Class::Integer), _, Ordering::Less) => by_sign(&arith::EXTSI, &arith::EXTUI),
        (Some(Class::Integer), _, Ordering::Greater) => &arith::TRUNCI,
        (Some(Class::Float), _, Ordering::Less) => &arith::EXTF,
        (Some(Class::Float), _, Ordering::Greater) => &arith::TRUNCF,
        (.., Ordering::Equal) => return x.clone(),
    };
    Scalar::apply(def, &[x], to.id())
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Float,
    Integer,
}

impl Class {
    fn of(ty: TypeRef<'_>) -> Option<Self> {
        ty.as_float().map(|_| Self::Float).or(ty.as_integer().map(|_| Self::Integer))
    }
}

fn float_input<'a>(op: OpRef<'_>, all: &'a [Scalar]) -> Result<&'a Scalar, String> {
    let [x, _] = arguments(all)?;
    match type_of(op, x).as_float() {
        Some(_) => Ok(x),
        None => Err("unsupported non numeric type".into()),
    }
}

pub(super) fn float(op: OpRef<'_>, all: &[Scalar], def: &'static OpDef) -> Body {
    let x = float_input(op, all)?;
    Ok(Scalar::apply(def, &[x], x.ty))
}

pub(super) fn reciprocal(op: OpRef<'_>, all: &[Scalar]) -> Body {
    let x = float_input(op, all)?;
    let one = Scalar::constant(op.module().float_attr(x.ty, 1.0), x.ty);
    Ok(Scalar::apply(&arith::DIVF, &[&one, x], x.ty))
}

pub(super) fn square(op: OpRef<'_>, all: &[Scalar]) -> Body {
    let x = float_input(op, all)?;
    MUL.apply(op, x, x)
}

pub(super) fn select(_: OpRef<'_>, all: &[Scalar]) -> Body {
    let [condition, a, b, _] = arguments(all)?;
    Ok(Scalar::apply(&arith::SELECT, &[condition, a, b], a.ty))
}

/// The op that applies a function to two floats, two integers or two booleans, where there is one.
pub(super) struct Binary {
    float: Option<&'static OpDef>,
    integer: Option<&'static OpDef>,
    boolean: Option<&'static OpDef>,
    /// How LLVM's message describes the cases that have none.
    lacking: &'static str,
}

const fn total(float: &'static OpDef, integer: &'static OpDef, boolean: &'static OpDef) -> Binary {
    Binary { float: Some(float), integer: Some(integer), boolean: Some(boolean), lacking: "" }
}

pub(super) static ADD: Binary = total(&arith::ADDF, &arith::ADDI, &arith::ORI);
pub(super) static MUL: Binary = total(&arith::MULF, &arith::MULI, &arith::ANDI);
pub(super) static MAX: Binary = total(&arith::MAXIMUMF, &arith::MAXSI, &arith::MAXSI);
pub(super) static MIN: Binary = total(&arith::MINIMUMF, &arith::MINSI, &arith::MINSI);
pub(super) static SUB: Binary = Binary {
    float: Some(&arith::SUBF),
    integer: Some(&arith::SUBI),
    boolean: None,
    lacking: "sub with bools",
};
pub(super) static DIV: Binary = Binary {
    float: Some(&arith::DIVF),
    integer: Some(&arith::DIVSI),
    boolean: None,
    lacking: "div with bools",
};
pub(super) static DIV_UNSIGNED: Binary = Binary {
    float: None,
    integer: Some(&arith::DIVUI),
    boolean: None,
    lacking: "unsigned div not on uint",
};
pub(super) static POWF: Binary = Binary {
    float: Some(&math::POWF),
    integer: None,
    boolean: None,
    lacking: "powf not on floats",
};

impl Binary {
    pub(super) fn body(&self, op: OpRef<'_>, all: &[Scalar]) -> Body {
        let [a, b, _] = arguments(all)?;
        self.apply(op, a, b)
    }

    fn apply(&self, op: OpRef<'_>, a: &Scalar, b: &Scalar) -> Body {
        let types @ [left, right] = [a, b].map(|scalar| type_of(op, scalar));
        let def = match types.map(Class::of) {
            [Some(Class::Float), Some(Class::Float)] => self.float,
            [Some(Class::Integer), Some(Class::Integer)] => {
                if types.iter().all(|ty| ty.bit_width() == Some(1)) {
                    self.boolean
                } else {
                    self.integer
                }
            }
            _ => {
                return Err(format!(
                    "takes two floats or two integers, but got '{left}' and '{right}'"
                ));
            }
        };
        let def = def.ok_or_else(|| format!("unsupported operation: {}", self.lacking))?;
        Ok(Scalar::apply(def, &[a, b], a.ty))
    }
}

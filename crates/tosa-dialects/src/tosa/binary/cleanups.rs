//! Clean-ups of ops of two operands.

use tosa_ir::Location;

use super::fold::{identity_fold, is_splat_of};
use crate::rewrite::prelude::*;
use crate::tosa::{Binary, Negate};

pub(super) static EXTREMUM_OF_ITSELF: Rewrite =
    Rewrite::new("extremum-of-itself", "`maximum(x, x)`, `minimum(x, x)`", "`x`")
        .folds(|op, rules| folds::input(op, rules).filter(|_| has_equal_operands(op)));

pub(super) static BITS_OF_ITSELF: Rewrite =
    Rewrite::new("bits-of-itself", "`and(x, x)`, `or(x, x)`", "`x`").folds(|op, rules| {
        all_ones(op).and(folds::input(op, rules)).filter(|_| has_equal_operands(op))
    });

pub(super) static SUB_OF_ITSELF: Rewrite =
    Rewrite::new("sub-of-itself", "`x - x`", "0").needs_finite_floats().folds(|op, rules| {
        if !has_equal_operands(op) || !facts::is_finite(Binary::new(op).input1(), rules) {
            return None;
        }
        folds::filled(op, 0)
    });

pub(super) static XOR_OF_ITSELF: Rewrite = Rewrite::new("xor-of-itself", "`xor(x, x)`", "0")
    .folds(|op, _| if has_equal_operands(op) { folds::filled(op, 0) } else { None });

pub(super) static SHIFT_BY_ZERO: Rewrite =
    Rewrite::new("shift-by-zero", "a shift of `x` by 0", "`x`")
        .folds(|op, rules| identity_fold(op, 0, 0, rules));

pub(super) static XOR_WITH_ZERO: Rewrite = Rewrite::new("xor-with-zero", "`xor(x, 0)`", "`x`")
    .folds(|op, rules| identity_fold(op, 0, 0, rules));

pub(super) static AND_WITH_SPLAT: Rewrite =
    Rewrite::new("and-with-splat", "`and` of `x` with all or no bits set", "`x`, or 0")
        .folds(|op, rules| lattice(op, all_ones(op)?, 0, rules));

pub(super) static OR_WITH_SPLAT: Rewrite =
    Rewrite::new("or-with-splat", "`or` of `x` with no or all bits set", "`x`, or all bits set")
        .folds(|op, rules| lattice(op, 0, all_ones(op)?, rules));

/// `pow` has a looser tolerance than a copy, and no result for a negative base.
pub(super) static POW_OF_ONE: Rewrite = Rewrite::new("pow-of-one", "`pow(x, 1)`", "`x`")
    .needs_fast_math()
    .folds(|op, rules| identity_fold(op, 0, 1, rules));

fn has_equal_operands(op: OpRef<'_>) -> bool {
    Binary::new(op).input1() == Binary::new(op).input2()
}

/// The value of the op's element type that has every bit set.
fn all_ones(op: OpRef<'_>) -> Option<i64> {
    op.result(0).ty().element().as_integer()?.wrap(-1).try_into().ok()
}

/// For a commutative op that leaves `x` as it is beside `identity`, and always gives `absorbing`
/// beside that. A constant is the second operand by now.
fn lattice(op: OpRef<'_>, identity: i64, absorbing: i64, rules: Rules) -> Option<Folded> {
    if is_splat_of(op, 1, absorbing, rules) {
        return folds::filled(op, absorbing);
    }
    identity_fold(op, 0, identity, rules)
}

pub(super) static ADD_OF_NEGATED: Rewrite =
    Rewrite::new("add-of-negated", "float `x + negate(y)`, `x - negate(y)`", "`x - y`, `x + y`")
        .builds(of_negated);

/// Adding a negated float is subtracting it, and the other way round.
fn of_negated(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = rewriter.op(id);
    let (opposite, first) = if op.is(&tosa::ADD) { (&tosa::SUB, 0) } else { (&tosa::ADD, 1) };
    let negated = |position| Some((position, Negate::defining(op.operand(position))?));
    let (position, negate) = (first..2).rev().find_map(negated)?;
    op.result(0).ty().element().as_float()?;
    folds::input(negate.op(), rewriter.rules)?;
    let operands = [op.operand(1 - position).id(), negate.input1().id()];
    rewriter.merge(id, Absorbed(negate.id()), opposite, &operands, Attr::EMPTY_DICTIONARY)
}

/// Up to this exponent, a power takes at most four products.
const MAX_EXPONENT: i64 = 8;

pub(super) static POW_AS_PRODUCTS: Rewrite = Rewrite::new(
    "pow-as-products",
    "`pow(x, n)`, for a whole `n` from -8 to 8 other than 0",
    "products of `x`, or of its reciprocal",
)
.needs_fast_math()
.builds(pow_as_products);

fn pow_as_products(rewriter: &mut Rewriter<'_>, id: Op) -> Option<()> {
    let op = Binary::new(rewriter.op(id));
    let exponent = facts::splat(op.input2(), rewriter.rules)?;
    let exponent = (-MAX_EXPONENT..=MAX_EXPONENT).find(|&n| n != 0 && n != 1 && exponent.is(n))?;
    op.output().element_type().as_float().and(folds::unbroadcast(op.op(), 0))?;
    let (mut base, ty, location) = (op.input1().id(), op.output().type_id(), op.location());
    let none = Attr::EMPTY_DICTIONARY;
    if exponent < 0 {
        base = rewriter.create_value(&tosa::RECIPROCAL, location, &[base], none, ty);
    }
    let mut power = base;
    let mut multiply = |a, b| {
        let unshifted = no_shift(rewriter, location);
        rewriter.create_value(&tosa::MUL, location, &[a, b, unshifted], none, ty)
    };
    for bit in (0..exponent.abs().ilog2()).rev() {
        power = multiply(power, power);
        if exponent.abs() >> bit & 1 == 1 {
            power = multiply(power, base);
        }
    }
    rewriter.inherit_attributes(power, id);
    rewriter.replace(id, &[power])
}

/// Builds the last operand of a `mul` that does not shift.
pub fn no_shift(builder: &mut impl Build, location: Location) -> Value {
    let ty = builder.module().tensor_type(&[1], Type::I8);
    builder.constant(&tosa::CONST, location, builder.module().dense_integers(ty, &[0]), ty)
}

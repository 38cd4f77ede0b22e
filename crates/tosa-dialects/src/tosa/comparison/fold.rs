//! Folds and patterns of comparisons and `select`.

use crate::rewrite::prelude::*;
use crate::tosa::{Compare, Select, Unary};

pub(super) static COMPARE_SPLATS: Rewrite =
    Rewrite::canonical("compare-splats", "a comparison of splats", "a splat")
        .folds(folds::of_splats);

/// A float may be NaN, which does not equal itself.
pub(super) static EQUAL_TO_ITSELF: Rewrite =
    Rewrite::canonical("equal-to-itself", "`x == x`, for integers", "true").folds(|op, _| {
        let equal = Compare::new(op);
        equal.input1().element_type().as_integer().filter(|_| equal.input1() == equal.input2())?;
        folds::filled(op, 1)
    });

pub(super) static SELECT_OF_EQUALS: Rewrite =
    Rewrite::canonical("select-of-equals", "`select(c, x, x)`", "`x`").folds(|op, _| {
        let select = Select::new(op);
        let (condition, on_true) = (select.input1(), select.input2());
        let is_static = || facts::broadcast_is_static([condition, on_true].into_iter());
        folds::same_typed(op, on_true).filter(|_| on_true == select.input3() && is_static())
    });

pub(super) static SELECT_ON_SPLAT: Rewrite = Rewrite::canonical(
    "select-on-splat",
    "`select` on a splat",
    "one of its branches",
)
.folds(|op, rules| {
    let is_false = facts::splat(Select::new(op).input1(), rules)?.is(0);
    folds::unbroadcast(op, if is_false { Select::FIELDS.input3() } else { Select::FIELDS.input2() })
});

pub(super) static SELECT_OF_NOT: Rewrite =
    Rewrite::canonical("select-of-not", "`select(not c, a, b)`", "`select(c, b, a)`")
        .builds(select_of_not);

fn select_of_not(rewriter: &mut Rewriter<'_>, select: Op) -> Option<()> {
    let op = Select::new(rewriter.op(select));
    let not = Unary::of_kind(op.input1().defining_op()?, &tosa::LOGICAL_NOT)?;
    let operands = [not.input1(), op.input3(), op.input2()].map(ValueRef::id);
    rewriter.set_operands(select, &operands);
    Some(())
}

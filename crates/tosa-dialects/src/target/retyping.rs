//! Which ops compute the same once their element types change.
//!
//! An op whose entry does not say so is taken to compute something else.

use smallvec::SmallVec;
use tosa_ir::{Attr, IntegerType, Op, OpRef, Type, TypeRef, Value, ValueRef};

use crate::rewrite::{self, Folded, Rewriter};
use crate::tosa::*;
use crate::{Build, OpDef, OpExt, Trait, View};

/// Whether `op` gives the same results in the `narrow` type, which has half the width, whenever its
/// wide operands and properties fit that.
pub fn narrows_safely(op: OpRef<'_>, narrow: Type) -> bool {
    let input = || op.operand(0).ty();
    let narrow = op.module().ty(narrow);
    let wide = 2 * narrow.bit_width().unwrap_or(0);
    if let Some(cast) = Cast::of(op) {
        let (from, to) = (input().element(), op.result(0).ty().element());
        let width = |ty: TypeRef<'_>| ty.bit_width().unwrap_or(0);
        let is_unsigned = cast.input_unsigned() || unsigned(from).is_some();
        // A negative number that is read as unsigned is one of 64 bits.
        let reads_as_unsigned = width(from) == wide && is_unsigned && unsigned(from).is_none()
            || width(to) == wide && unsigned(to).is_some() && !is_unsigned;
        match (from.as_float(), to.as_float()) {
            (None, Some(_)) if let Some(format) = narrow.as_float() => {
                width(from) <= format.precision()
            }
            _ if reads_as_unsigned => false,
            // The source has 32 bits once it is narrowed, and LLVM refuses to go below.
            (None, None) if width(from) == 64 => width(to) >= 32,
            (None, None) => width(from) + u32::from(is_unsigned) <= 32,
            (Some(_), Some(_)) => width(from) != wide || 2 * width(to) >= wide,
            (Some(_), None) => width(from) == wide && width(to) != 64,
            (None, Some(_)) => true,
        }
    } else if let Some(search) = Search::of(op) {
        let size = input().shape().and_then(|shape| shape.get(search.axis() as usize));
        narrow.as_float().is_none() && size.is_some_and(|size| (0..1 << 31).contains(size))
    } else if op.is(&CLAMP) {
        input().element().as_integer().is_some()
    } else {
        op.has(Trait::MovesElements)
    }
}

fn unsigned(ty: TypeRef<'_>) -> Option<IntegerType> {
    ty.element().as_integer().filter(|integer| integer.is_unsigned())
}

/// Whether `op` would compute other bits if its unsigned types were signless, which TOSA reads as
/// signed. For a `cast` or a sum, see [`spell_out_unsigned`].
pub fn depends_on_unsigned(op: OpRef<'_>) -> bool {
    let types = op.operand_types().chain(op.result_types()).map(|ty| op.module().ty(ty));
    let is_plain_product = |mul: Mul<'_>| {
        let shift = rewrite::facts::scalar(mul.shift());
        mul.input1().ty().element() == mul.output().ty().element()
            && shift.is_some_and(|shift| shift.is(0))
    };
    types.filter_map(unsigned).next().is_some()
        && op.has(Trait::Tosa)
        && !(op.has(Trait::MovesElements)
            || op.has(Trait::IgnoresSign)
            || Mul::of(op).is_some_and(is_plain_product))
}

/// Rewrites a `cast` or a sum of unsigned types so that it computes the same on signless ones.
/// Returns false if there is no wider type to do that in.
pub fn spell_out_unsigned(rewriter: &mut Rewriter<'_>, id: Op) -> bool {
    match rewriter.op(id) {
        op if op.is(&CAST) => spell_out_cast(rewriter, id),
        op if op.has(Trait::Sums) => spell_out_sum(rewriter, id),
        _ => true,
    }
}

/// A signless type that holds every unsigned number of `width` bits, and its negation.
fn wider(width: u32) -> Option<Type> {
    match width {
        ..32 => Some(Type::I32),
        32..64 => Some(Type::I64),
        _ => None,
    }
}

/// However the operands are extended, the wide sum cannot overflow, and its low bits are the result.
fn spell_out_sum(rewriter: &mut Rewriter<'_>, sum: Op) -> bool {
    let op = rewriter.op(sum);
    let (ty, location) = (op.result(0).ty(), op.location());
    let folds_away = || {
        matches!(rewrite::fold(op, rewriter.rules), Some(Folded::Value(_) | Folded::Constant(..)))
    };
    let Some(integer) = unsigned(ty).filter(|_| !folds_away()) else { return true };
    let Some(element) = wider(integer.width) else { return false };
    let (ty, wide, none) = (ty.id(), ty.with_element(element), Attr::EMPTY_DICTIONARY);
    let attributes = op.attributes().id();
    let Some(def) = op.def() else { return true };
    let mut operands: SmallVec<[Value; 2]> = op.operands().map(ValueRef::id).collect();
    for operand in &mut operands {
        let widened = rewriter.value(*operand).ty().with_element(element);
        *operand = rewriter.create_value(&CAST, location, &[*operand], none, widened);
    }
    let wide_sum = rewriter.create_value(def, location, &operands, attributes, wide);
    let low_bits = rewriter.create_value(&CAST, location, &[wide_sum], none, ty);
    rewriter.replace(sum, &[low_bits]);
    true
}

fn spell_out_cast(rewriter: &mut Rewriter<'_>, cast: Op) -> bool {
    let op = Cast::new(rewriter.op(cast));
    let (input, output, location) = (op.input().ty(), op.output().ty(), op.location());
    let is_float = |ty: TypeRef<'_>| ty.element().integer_storage().is_none();
    let widens = |from: IntegerType| output.element().bit_width() > Some(from.width);
    let (width, steps): (_, &[&OpDef]) = match (unsigned(input), unsigned(output)) {
        // Widening extends the top bit, which a mask takes out again.
        (Some(from), _) if !op.input_unsigned() && (widens(from) || is_float(output)) => {
            (from.width, &[&BITWISE_AND])
        }
        // Floats saturate, and would do so at the signed bounds.
        (None, Some(to)) if is_float(input) => (to.width, &[&MINIMUM, &MAXIMUM]),
        _ => return true,
    };
    let Some(element) = wider(width) else { return false };
    let (wide, ones) = (output.with_element(element), vec![1; output.rank().unwrap_or(0)]);
    let (scalar, none) = (rewriter.tensor_type(&ones, element), Attr::EMPTY_DICTIONARY);
    let mut value = op.input().id();
    value = rewriter.create_value(&CAST, location, &[value], none, wide);
    for (step, bound) in steps.iter().zip([i64::MAX >> (63 - width), 0]) {
        let bound = rewriter.dense_integers(scalar, &[bound]);
        let bound = rewriter.constant(&CONST, location, bound, scalar);
        value = rewriter.create_value(step, location, &[value, bound], none, wide);
    }
    match rewriter.op(cast).result(0).type_id() == wide {
        true => drop(rewriter.replace(cast, &[value])),
        false => rewriter.set_operands(cast, &[value]),
    }
    true
}

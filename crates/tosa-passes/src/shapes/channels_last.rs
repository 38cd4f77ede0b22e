//! `--channels-last`.

use foldhash::HashSet;
use tosa_dialects::rewrite::{has_movable_elements, is_dead};
use tosa_dialects::sizes::{invert, keeps_order, permute, permuted_type};
use tosa_dialects::tosa::{Reshape, Transpose};
use tosa_dialects::{Build, Builder, OpExt, ValueExt, View, func};
use tosa_ir::{InsertPoint, Module, Op, OpRef, Type, Use, Value, ValueRef};

use crate::symbols::references::Symbols;
use crate::{Anchor, Body, Failure, Pass, PassContext, Pipeline};

pub(crate) static PASS: Pass = Pass {
    name: "channels-last",
    summary: "Make a model's NCHW arguments and results NHWC",
    details: "An argument that the function transposes from NCHW to NHWC arrives as NHWC instead, \
        and a result that it transposes back leaves as NHWC. Callers must follow, so this is not \
        part of `-O`. See [Optimization](optimization.md#channels-last).",
    anchor: Anchor::Module,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

/// The search for the transpose of one argument or result looks at no more values.
const MAX_VALUES: usize = 256;

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let called = Symbols::under(module.op(root)).referenced(module);
    let is_entry_point = |op: &OpRef<'_>| func::is_defined(*op) && !called.contains(&op.id());
    let functions: Vec<Op> = module.op(root).walk().filter(is_entry_point).map(OpRef::id).collect();
    for function in functions {
        let Some(Converted { arguments, results, has_new_transposes }) = convert(module, function)
        else {
            continue;
        };
        context.count("arguments made channels-last", arguments);
        context.count("results made channels-last", results);
        if has_new_transposes {
            let layout = Pipeline::parse("func.func(simplify-layout)").expect("the pass exists");
            context.run_nested(&layout, module, function)?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Converted {
    arguments: usize,
    results: usize,
    /// Whether other ops stand between some new transpose and the old one that it cancels.
    has_new_transposes: bool,
}

fn convert(module: &mut Module, id: Op) -> Option<Converted> {
    let function = module.op(id);
    let body = function.region(0).entry().filter(|_| function.region(0).blocks().len() == 1)?;
    let end = body.last_op().filter(|end| end.is(&func::RETURN))?;
    // Both sides are judged first, as converting one adds transposes.
    let arguments: Vec<Value> =
        body.arguments().filter(|&it| enters_as_nchw(it)).map(ValueRef::id).collect();
    let results: Vec<usize> =
        (0..end.operand_count()).filter(|&at| leaves_as_nchw(end.operand(at))).collect();
    let (body, end) = (body.id(), end.id());

    let mut converted =
        Converted { arguments: arguments.len(), results: results.len(), ..Converted::default() };
    for argument in arguments {
        converted.has_new_transposes |= convert_argument(module, argument);
    }
    for position in results {
        converted.has_new_transposes |= convert_result(module, end, position);
    }
    let inputs: Vec<Type> = module.block(body).arguments().map(ValueRef::type_id).collect();
    let outputs: Vec<Type> = module.op(end).operand_types().collect();
    func::set_signature(module, id, &inputs, &outputs);
    Some(converted)
}

/// The permutation that moves the channels of `value` to the end, if it can be an image or a volume.
fn to_last(value: ValueRef<'_>) -> Option<&'static [i64]> {
    match value.ty().rank().filter(|_| has_movable_elements(value.ty()))? {
        4 => Some(&[0, 2, 3, 1]),
        5 => Some(&[0, 2, 3, 4, 1]),
        _ => None,
    }
}

/// Whether `op` permutes its input by `perms`. Where only sizes of 1 move, a reshape does that.
fn permutes(op: OpRef<'_>, perms: &[i64]) -> bool {
    if let Some(transpose) = Transpose::of(op) {
        return transpose.perms() == perms;
    }
    let shapes = Reshape::of(op).and_then(|it| it.input1().shape().zip(it.output().shape()));
    shapes.is_some_and(|(from, to)| {
        from.len() == perms.len()
            && from != to
            && permute(from, perms)[..] == *to
            && keeps_order(from, perms)
    })
}

/// Whether `test` holds for `start`, or for a value that `next` leads to from there.
fn reaches<'m>(
    start: ValueRef<'m>,
    next: impl Fn(ValueRef<'m>) -> Vec<ValueRef<'m>>,
    test: impl Fn(ValueRef<'m>) -> bool,
) -> bool {
    let (mut pending, mut seen) = (vec![start], HashSet::default());
    while let Some(value) = pending.pop().filter(|_| seen.len() < MAX_VALUES) {
        if test(value) {
            return true;
        }
        pending.extend(next(value).into_iter().filter(|value| seen.insert(value.id())));
    }
    false
}

fn enters_as_nchw<'m>(argument: ValueRef<'m>) -> bool {
    let Some(perms) = to_last(argument) else { return false };
    let results = |value: ValueRef<'m>| {
        let users = value.users().filter(|&user| user.data_operands().any(|it| it == value));
        users.map(|user| user.result(0)).collect()
    };
    reaches(argument, results, |value| value.users().any(|user| permutes(user, perms)))
}

fn leaves_as_nchw<'m>(result: ValueRef<'m>) -> bool {
    let Some(back) = to_last(result).map(invert) else { return false };
    let operands = |value: ValueRef<'m>| {
        value.defining_op().into_iter().flat_map(OpExt::data_operands).collect()
    };
    reaches(result, operands, |value| value.defining_op().is_some_and(|op| permutes(op, &back)))
}

fn transpose(module: &mut Module, point: InsertPoint, value: Value, perms: &[i64]) -> Value {
    let location = module.value(value).location();
    Builder::new(module, point).create_transpose(location, value, perms)
}

/// Erases `op`, and a constant shape that only it has used, unless it is still needed.
fn erase_if_dead(module: &mut Module, op: Op) {
    if is_dead(module.op(op)) {
        let shape =
            Reshape::of(module.op(op)).and_then(|it| it.shape().defining_op()).map(OpRef::id);
        module.erase(op);
        shape.inspect(|&shape| erase_if_dead(module, shape));
    }
}

/// Returns whether some user still needs the argument transposed back.
fn convert_argument(module: &mut Module, id: Value) -> bool {
    let argument = module.value(id);
    let perms = to_last(argument).unwrap_or_default();
    let (ty, point) =
        (permuted_type(argument.ty(), perms), InsertPoint::after_definition(argument));
    let (cancelled, others): (Vec<_>, Vec<_>) = argument
        .uses()
        .partition(|slot| permutes(slot.user(), perms) && slot.user().result(0).type_id() == ty);
    let cancelled: Vec<Op> = cancelled.iter().map(|slot| slot.user().id()).collect();
    let others: Vec<Use> = others.iter().map(|slot| slot.id()).collect();
    module.set_type(id, ty);
    for op in cancelled {
        module.replace_uses(module.op(op).result(0).id(), id);
        erase_if_dead(module, op);
    }
    if others.is_empty() {
        return false;
    }
    let restored = transpose(module, point, id, &invert(perms));
    others.into_iter().for_each(|slot| module.set_use(slot, restored));
    true
}

/// Returns whether the result at `position` of the terminator `end` needs a new transpose.
fn convert_result(module: &mut Module, end: Op, position: usize) -> bool {
    let result = module.op(end).operand(position);
    let perms = to_last(result).unwrap_or_default();
    let cancelled = result.defining_op().filter(|&op| {
        permutes(op, &invert(perms)) && op.operand(0).type_id() == permuted_type(result.ty(), perms)
    });
    let Some((op, input)) = cancelled.map(|op| (op.id(), op.operand(0).id())) else {
        let converted = transpose(module, InsertPoint::Before(end), result.id(), perms);
        module.set_operand(end, position, converted);
        return true;
    };
    module.set_operand(end, position, input);
    erase_if_dead(module, op);
    false
}

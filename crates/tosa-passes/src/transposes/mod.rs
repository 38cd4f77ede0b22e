//! `--tosa-reduce-transposes`: LLVM's way to remove transposes.
//!
//! A transpose is hoisted through the elementwise ops that feed it, if each path ends in something
//! that absorbs it: the inverse transpose, a constant, or a reshape of a vector. The [`Plan`] finds
//! those whose old ops all die, and only then are the new ones built.

mod plan;

use smallvec::SmallVec;
use tosa_dialects::rewrite::is_dead;
use tosa_dialects::sizes::permute;
use tosa_dialects::tosa::Reshape;
use tosa_dialects::{Build, Builder, ValueExt, View, evaluate, tosa};
use tosa_ir::{Diagnostic, InsertPoint, Module, Op, OpRef, OpSpec, Type, TypeRef, Value, ValueMap};

use crate::greedy::latest;
use crate::{Anchor, Body, Failure, Pass, PassContext, constants};
use plan::{Kind, Node, Plan};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-reduce-transposes",
    title: Some("TosaReduceTransposes"),
    summary: "Cancel transposes around elementwise ops",
    details: "A transpose goes if only elementwise ops stand between it and inverse transposes, \
        constants or reshapes of vectors, and no other op needs their results. Constants may be \
        resources, or of any width. Dead ops are erased. `--simplify-layout` does more.",
    anchor: Anchor::Function,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    if module.op(root).region(0).blocks().len() != 1 {
        return Ok(());
    }
    let plan = Plan::of(module.op(root));
    let mut values: Vec<Option<Value>> = Vec::with_capacity(plan.nodes.len());
    for node in &plan.nodes {
        let operands = node.operands.iter().filter_map(|&operand| values[operand]);
        let value = node.is_needed.then(|| build(module, node, operands.collect())).transpose()?;
        values.push(value);
    }
    let mut replaced = ValueMap::default();
    for &(transpose, node) in &plan.hoisted {
        if let Some(value) = values[node] {
            // The value that stands for one may be the result of an earlier one.
            let (old, new) = (module.op(transpose).result(0).id(), latest(&replaced, value));
            module.replace_uses(old, new);
            replaced.extend((old != new).then_some((old, new)));
        }
    }
    context.count("transposes hoisted", plan.hoisted.len());
    erase_dead_ops(module, root);
    Ok(())
}

fn permuted_type(ty: TypeRef<'_>, perms: &[i64]) -> Type {
    ty.with_shape(ty.shape().map(|sizes| permute(sizes, perms)).as_deref())
}

/// The transposed form of a node's result, given those of its data operands.
fn build(
    module: &mut Module,
    node: &Node,
    mut operands: SmallVec<[Value; 4]>,
) -> Result<Value, Diagnostic> {
    let op = module.op(node.op);
    if node.kind == Kind::Inverse {
        return Ok(op.operand(0).id());
    }
    let perms = module.attr(node.perms).as_integers().unwrap_or_default();
    let (location, ty) = (op.location(), permuted_type(op.result(0).ty(), perms));
    let point = InsertPoint::After(node.op);
    if node.kind == Kind::Constant {
        let tensor = evaluate::constant_tensor(op.result(0))
            .and_then(|tensor| tosa_kernels::transpose(&tensor, perms))
            .map_err(|error| op.error(format_args!("cannot be transposed: {error}")))?;
        let data = constants::data_like(&tensor, module.ty(ty), op.result(0));
        return Ok(Builder::new(module, point).constant(&tosa::CONST, location, data, ty));
    }

    let spec = OpSpec { attributes: op.attributes().id(), ..OpSpec::new(op.name_id(), location) };
    operands.extend(op.operands().skip(operands.len()).map(|parameter| parameter.id()));
    let shape = Reshape::of(op).and_then(|reshape| reshape.shape().shape_entries());
    let shape = shape.map(|entries| permute(&entries, perms));
    let mut builder = Builder::new(module, point);
    if let Some(shape) = shape {
        operands[Reshape::FIELDS.shape()] = builder.const_shape(location, &shape);
    }
    let copy = builder.insert(&OpSpec { operands: &operands, result_types: &[ty], ..spec });
    Ok(module.op(copy).result(0).id())
}

/// Erases the dead ops in `root`, users first.
fn erase_dead_ops(module: &mut Module, root: Op) {
    let ops: Vec<Op> = module.op(root).walk().skip(1).map(OpRef::id).collect();
    for op in ops.into_iter().rev() {
        if is_dead(module.op(op)) {
            module.erase(op);
        }
    }
}

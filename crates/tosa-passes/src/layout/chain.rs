//! Chains of transposes and reshapes in the IR: what they cost, and how to build shorter ones.

use std::iter::successors;

use smallvec::SmallVec;
use tosa_dialects::rewrite::{self, Rewriter};
use tosa_dialects::sizes::count_dynamic;
use tosa_dialects::tosa::Transpose;
use tosa_dialects::{Build, OpExt, View, evaluate, tosa};
use tosa_ir::{Attr, DYNAMIC, InsertPoint, Location, Op, OpRef, Value, ValueRef};

use super::axes::DYNAMIC_FACTOR;
use super::route::{Route, Step};
use crate::constants::{self, Copies};
use crate::cost::{Footprint, is_accelerated, unless_dearer};

/// A step merges with at most this many moves before it.
const MAX_DEPTH: usize = 2;

/// A tensor of higher rank stays as it is. TOSA's levels allow at most 32 axes.
const MAX_RANK: usize = 32;

/// A change in what the moves cost, by the cost model.
pub(super) type Cost = i128;

/// The cost of taking `step` from a tensor.
pub(super) fn cost_of_step(tensor: &Footprint, step: &Step) -> Cost {
    let cost = match step {
        Step::Transpose(perms) => tensor.transpose(perms),
        Step::Reshape(_) => tensor.reshape(),
    };
    cost as Cost
}

/// The cost of `route`, for the elements of `value`.
pub(super) fn cost_of_route(value: ValueRef<'_>, route: &Route) -> Cost {
    let tensor = Footprint::of(value);
    let cost = |(index, step)| cost_of_step(&tensor.with_shape(&route.shape_after(index)), step);
    route.steps.iter().enumerate().map(cost).sum()
}

/// The shape of a value that may be given another layout.
pub(super) fn movable_shape(value: ValueRef<'_>) -> Option<&[i64]> {
    let shape = value.ty().shape().filter(|shape| shape.len() <= MAX_RANK)?;
    let count = shape.iter().try_fold(1_i64, |count, &size| {
        if size == DYNAMIC { Some(count) } else { count.checked_mul(size) }
    });
    (count? > 0 && count? < DYNAMIC_FACTOR && rewrite::has_movable_elements(value.ty()))
        .then_some(shape)
}

/// What `op` does, if it is a transpose or reshape whose types tell that in full.
pub(super) fn step_of(op: OpRef<'_>) -> Option<Step> {
    if !op.is(&tosa::TRANSPOSE) && !op.is(&tosa::RESHAPE) {
        return None;
    }
    let (input, result) = (op.operand(0), op.result(0));
    let (from, to) = (movable_shape(input)?, movable_shape(result)?);
    let step = if let Some(transpose) = Transpose::of(op) {
        Step::Transpose(transpose.perms().into())
    } else {
        (count_dynamic(from) == count_dynamic(to) && count_dynamic(to) < 2)
            .then(|| Step::Reshape(to.into()))?
    };
    (input.ty().element() == result.ty().element() && step.shape_from(from)[..] == *to)
        .then_some(step)
}

/// `value`, and those that a plan for it may start from instead.
pub(super) fn sources(value: ValueRef<'_>) -> impl Iterator<Item = ValueRef<'_>> {
    successors(Some(value), |value| {
        Some(value.defining_op().filter(|&op| step_of(op).is_some())?.operand(0))
    })
    .take(MAX_DEPTH + 1)
}

/// A way to get a moved view of a value.
pub(super) struct Plan {
    /// The value to start from: the one to move, or one that it was moved from.
    source: Value,
    route: Route,
    /// The moves between `source` and the value.
    skipped: SmallVec<[Op; MAX_DEPTH]>,
    /// Whether `source` is a constant that takes the route now, and not at run time.
    folds: bool,
    /// The moves to build, less those that are then unused.
    pub cost: Cost,
}

impl Plan {
    /// The cheapest way to take `step` from `value`. With `is_last_user`, nothing else needs `value`.
    pub fn cheapest(
        mut value: ValueRef<'_>,
        step: Step,
        mut is_last_user: bool,
        copies: &Copies,
    ) -> Self {
        let mut steps = SmallVec::<[Step; MAX_DEPTH + 1]>::from_iter([step]);
        let mut best = Self::from(value, &steps, is_last_user, copies);
        let (mut skipped, mut saved) = (SmallVec::new(), 0);
        while skipped.len() < MAX_DEPTH
            && let Some(op) = value.defining_op()
            && let Some(step) = step_of(op)
        {
            if is_last_user {
                saved += cost_of_step(&Footprint::of(op.operand(0)), &step);
            }
            steps.insert(0, step);
            skipped.push(op.id());
            value = op.operand(0);
            is_last_user &= value.has_one_use();
            let plan = Self::from(value, &steps, is_last_user, copies);
            let cost = plan.cost - saved;
            // At equal cost, an earlier source frees the later ones for other users to skip.
            let is_shorter = plan.route.steps.len() < steps.len();
            if cost < best.cost || cost == best.cost && is_shorter {
                best = Self { cost, skipped: skipped.clone(), ..plan };
            }
        }
        best
    }

    fn from(source: ValueRef<'_>, steps: &[Step], is_last_user: bool, copies: &Copies) -> Self {
        let route = Route::new(source.ty().shape().unwrap_or_default(), steps.iter().cloned());
        let folds = copies.allows(source, is_last_user);
        let cost = if folds { 0 } else { cost_of_route(source, &route) };
        Self { source: source.id(), route, skipped: SmallVec::new(), folds, cost }
    }

    /// Builds the moves at the rewriter's point, and gives their result.
    fn build(&self, rewriter: &mut Rewriter<'_>, location: Location) -> Value {
        self.route.steps.iter().fold(self.source, |value, step| {
            let moved = build_step(rewriter, value, step, location);
            let folded = self.folds.then(|| fold_move(rewriter, moved)).flatten();
            folded.unwrap_or_else(|| rewriter.op(moved).result(0).id())
        })
    }
}

/// Builds the op that takes `step` from `value`, at the rewriter's point.
pub(super) fn build_step(
    rewriter: &mut Rewriter<'_>,
    value: Value,
    step: &Step,
    location: Location,
) -> Op {
    let ty = rewriter.value(value).ty();
    let shape = step.shape_from(ty.shape().unwrap_or_default());
    let types = [ty.with_shape(Some(&shape))];
    let op = match step {
        Step::Transpose(perms) => {
            let perms = Transpose::properties(rewriter, perms);
            rewriter.build(&tosa::TRANSPOSE, location, &[value], perms, &types)
        }
        Step::Reshape(_) => {
            let operands = [value, rewriter.const_shape(location, &shape)];
            rewriter.build(&tosa::RESHAPE, location, &operands, Attr::EMPTY_DICTIONARY, &types)
        }
    };
    op.expect("a step fits the shape that it was made for")
}

/// Replaces a move of a constant with a constant, and gives that.
fn fold_move(rewriter: &mut Rewriter<'_>, id: Op) -> Option<Value> {
    let op = rewriter.op(id);
    let (input, ty) = (op.operand(0), op.result(0).ty());
    let data = match op.is(&tosa::RESHAPE).then(|| rewrite::reshaped(op)).flatten() {
        Some(shared) => shared,
        None => {
            let operands: evaluate::Tensors =
                op.operands().map(evaluate::constant_tensor).collect::<Result<_, _>>().ok()?;
            let results = evaluate::evaluate(op, &operands, tosa_kernels::Budget::DEFAULT).ok()?;
            constants::data_like(&results[0], ty, input)
        }
    };
    let original = rewrite::rearranged_constant(op)?;
    let constant = rewriter.constant(&tosa::CONST, op.location(), data, ty.id());
    rewriter.inherit_attributes(constant, original);
    rewriter.replace_and_prune(id, constant);
    Some(constant)
}

/// What has taken the place of a move.
pub(super) struct Shortened {
    pub last_move: Option<Op>,
}

/// Replaces the move `id` with a cheaper way to its result, if there is one.
pub(super) fn shorten(rewriter: &mut Rewriter<'_>, id: Op, copies: &Copies) -> Option<Shortened> {
    let op = rewriter.op(id);
    let (step, input) = (step_of(op)?, op.operand(0));
    let own_cost = cost_of_step(&Footprint::of(input), &step);
    let plan = Plan::cheapest(input, step, input.has_one_use(), copies);
    if plan.cost > own_cost || plan.cost == own_cost && plan.route.steps.len() > plan.skipped.len()
    {
        return None;
    }
    let replace = |rewriter: &mut Rewriter<'_>| Some(replace_with(rewriter, id, &plan));
    // What the new moves leave fused or shared matters only to an accelerator.
    if is_accelerated(input) && !plan.folds {
        unless_dearer(rewriter, replace)
    } else {
        replace(rewriter)
    }
}

fn replace_with(rewriter: &mut Rewriter<'_>, id: Op, plan: &Plan) -> Shortened {
    rewriter.fuse_locations_into(id, &plan.skipped);
    rewriter.point = InsertPoint::Before(id);
    let result = plan.build(rewriter, rewriter.op(id).location());
    let is_new_move = result != plan.source && !plan.folds;
    if is_new_move {
        rewriter.inherit_attributes(result, id);
    }
    rewriter.replace_and_prune(id, result);
    let last = rewriter.value(result).defining_op().filter(|_| is_new_move);
    Shortened { last_move: last.map(OpRef::id) }
}

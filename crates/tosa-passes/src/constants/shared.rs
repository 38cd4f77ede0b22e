//! Plans the folds of ops that read the same weights.
//!
//! Inlining and unrolling leave many equal ops on one constant, and attention cuts one into several
//! slices. No such op frees the weights by itself, so they are judged together.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_ir::{Attr, Module, Op, OpName, OpRef, Type, Value, ValueRef};

use super::pool::{Pool, Storage};
use super::size::{SizeRules, result_bytes};

/// Ops that compute the same results from the same constants.
pub(super) struct Twins {
    pub ops: Vec<Op>,
    /// What their results may take, if that is more than a lone fold of shared weights may.
    pub room: Option<usize>,
}

/// All that decides an op's results.
#[derive(PartialEq, Eq, Hash)]
struct Computation {
    name: OpName,
    attributes: Attr,
    result_types: SmallVec<[Type; 2]>,
    operands: SmallVec<[Operand; 3]>,
}

/// The type and the attributes of a constant, and the fold that its data comes from.
type Operand = (Type, Option<Attr>, Option<Value>);

impl Computation {
    fn of(op: OpRef<'_>, pool: &Pool) -> Self {
        let operand = |value: ValueRef<'_>| {
            let attributes = value.defining_op().map(|constant| constant.attributes().id());
            (value.type_id(), attributes, pool.first_of_pending(value))
        };
        Self {
            name: op.name_id(),
            attributes: op.attributes().id(),
            result_types: op.result_types().collect(),
            operands: op.operands().map(operand).collect(),
        }
    }
}

/// Sorts `ops`, which have only constant operands, into twins. Those on the same weights are adjacent.
pub(super) fn plan(module: &Module, ops: &[Op], pool: &Pool, rules: &SizeRules) -> Vec<Twins> {
    let largest = |op: Op| module.op(op).operands().max_by_key(|&value| pool.stored_bytes(value));
    let storage = |op| -> Option<Storage> { pool.storage(largest(op)?) };
    let demand = |readers: Vec<Op>| {
        let twins = grouped(&readers, |op| Computation::of(module.op(op), pool));
        (largest(readers[0]).and_then(|weights| Demand::of(weights, &twins, pool, rules)), twins)
    };
    let groups: Vec<_> = grouped(ops, storage).into_iter().map(demand).collect();
    // Allowing all copies or none makes a second run decide as the first did.
    let growths = groups.iter().filter_map(|(demand, _)| demand.as_ref().map(Demand::growth));
    let spare =
        rules.room_for_copies(growths.fold(0, usize::saturating_add), pool.all_weights(module));
    let mut plan = Vec::new();
    for (demand, twins) in groups {
        let room = demand.and_then(|demand| {
            let is_paid = demand.growth() <= rules.room_for_parts(demand.stored);
            if is_paid { Some(demand.needed) } else { spare }
        });
        plan.extend(twins.into_iter().map(|ops| Twins { ops, room }));
    }
    plan
}

/// The bytes that are at stake in all the folds of the same weights.
struct Demand {
    stored: usize,
    /// The size of all results.
    needed: usize,
    /// Whether nothing reads the weights afterwards.
    frees: bool,
}

impl Demand {
    fn of(
        weights: ValueRef<'_>,
        twins: &[Vec<Op>],
        pool: &Pool,
        rules: &SizeRules,
    ) -> Option<Self> {
        let module = weights.module();
        let (mut folding, mut needed) = (HashSet::default(), 0_usize);
        for ops in twins.iter().filter(|ops| !rules.widens_weights(module.op(ops[0]), pool)) {
            // Inline data is written once in each block, and a resource once in all.
            let blocks = ops.iter().map(|&op| module.op(op).block().map(|block| block.id()));
            let copies = if pool.origin(weights).is_some() {
                1
            } else {
                blocks.collect::<HashSet<_>>().len()
            };
            needed = needed.checked_add(result_bytes(module.op(ops[0]))?.checked_mul(copies)?)?;
            folding.extend(ops.iter().copied());
        }
        let frees = pool.all_readers(weights, |user| folding.contains(&user.id()));
        Some(Self { stored: pool.stored_bytes(weights), needed, frees })
    }

    fn growth(&self) -> usize {
        self.needed.saturating_sub(if self.frees { self.stored } else { 0 })
    }
}

/// The ops of each key, in the order in which the keys first occur.
fn grouped<K: Eq + std::hash::Hash>(ops: &[Op], key: impl Fn(Op) -> K) -> Vec<Vec<Op>> {
    let (mut positions, mut groups) = (HashMap::default(), Vec::<Vec<Op>>::new());
    for &op in ops {
        let position = *positions.entry(key(op)).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(op);
    }
    groups
}

//! Gathering the connected ops that could work in another layout, and pricing that.

use foldhash::{HashMap, HashSet};
use tosa_dialects::rewrite::{AxisList, AxisUse, NamedAxis};
use tosa_dialects::sizes::keeps_order;
use tosa_dialects::{OpExt, ValueExt};
use tosa_ir::{Block, Module, Op, OpRef, UseRef, Value, ValueRef};

use super::axes::carry;
use super::chain::{self, Cost, Plan, cost_of_route, cost_of_step, movable_shape, step_of};
use super::route::{Route, Step};
use super::view::View;
use crate::constants::Copies;
use crate::cost::Footprint;

/// An op joins at most this many clusters of each reach in one run, which keeps the time linear.
const MAX_VISITS: u8 = 4;
/// An op with more operands stays as it is, and one with more users joins no upstream cluster.
const MAX_FAN: usize = 256;

/// The side of a move on which a cluster starts.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

/// How far a cluster spreads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reach {
    Everything,
    /// To users that need no new conversion of an operand.
    Downstream,
    /// To producers that need no new conversion of their result.
    Upstream,
}

#[derive(Default)]
pub(super) struct Visits(HashMap<(Op, Reach), u8>);

impl Visits {
    /// Counts a visit, unless the op has had all of its visits.
    fn admit(&mut self, op: Op, reach: Reach) -> bool {
        let count = self.0.entry((op, reach)).or_default();
        *count = count.saturating_add(1);
        *count <= MAX_VISITS
    }
}

/// An index into [`Cluster::views`].
pub(super) type ViewId = usize;

/// An op of a cluster. Only a reshape has two different views.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub op: Op,
    /// How many of the first operands are in the view.
    pub data_operands: usize,
    pub operand_view: ViewId,
    pub result_view: ViewId,
}

/// Ops of one block, each with the view in which it is to work.
pub(super) struct Cluster {
    pub block: Block,
    pub views: Vec<View>,
    pub members: Vec<Member>,
    positions: HashMap<Op, usize>,
}

impl Cluster {
    /// The ops on one `side` of the move `seed`, in the layout of its other side.
    pub fn gather(seed: OpRef<'_>, side: Side, reach: Reach, visits: &mut Visits) -> Option<Self> {
        let (step, input, result) = (step_of(seed)?, seed.operand(0), seed.result(0));
        let view = match side {
            Side::Before => View::of(step, input.ty().shape()?),
            Side::After => View::of(step.inverse(input.ty().shape()?), result.ty().shape()?),
        };
        let (block, views) = (seed.block()?.id(), vec![view?]);
        let cluster = Self { block, views, members: Vec::new(), positions: HashMap::default() };
        let mut search = Search { cluster, reach, visits, shared: HashSet::default() };
        match side {
            Side::Before => search.offer_producer(input, 0),
            Side::After => search.offer_users(result, 0),
        }
        search.spread(seed.module());
        Some(search.cluster).filter(|cluster| !cluster.members.is_empty())
    }

    fn member(&self, op: OpRef<'_>) -> Option<&Member> {
        self.positions.get(&op.id()).map(|&position| &self.members[position])
    }

    /// The view in which a member computes `value`.
    pub fn view_of(&self, value: ValueRef<'_>) -> Option<ViewId> {
        Some(self.member(value.defining_op()?)?.result_view)
    }

    /// The view in which a member takes this operand.
    pub fn view_taken(&self, slot: UseRef<'_>) -> Option<ViewId> {
        let member =
            self.member(slot.user()).filter(|member| slot.position() < member.data_operands);
        member.map(|member| member.operand_view)
    }

    /// The step into `view` for a member's operand or result.
    pub fn step(&self, view: ViewId, value: ValueRef<'_>) -> Step {
        let step = value.ty().shape().and_then(|shape| self.views[view].step(shape));
        step.expect("the values of a member fit its views")
    }

    /// The operands that members need in a view in which nothing computes them, each once.
    pub fn inputs(&self, module: &Module) -> Vec<(Value, ViewId)> {
        let operands = self.members.iter().flat_map(|member| {
            let data = module.op(member.op).operands().take(member.data_operands);
            data.map(|operand| (operand, member.operand_view))
        });
        let mut seen = HashSet::default();
        let foreign = operands.filter(|&(operand, view)| self.view_of(operand) != Some(view));
        foreign
            .map(|(operand, view)| (operand.id(), view))
            .filter(|input| seen.insert(*input))
            .collect()
    }

    /// The uses of a member's result that need it in the old layout.
    pub fn outside_uses<'m>(
        &self,
        member: &Member,
        module: &'m Module,
    ) -> impl Iterator<Item = UseRef<'m>> {
        let uses = module.op(member.op).result(0).uses();
        uses.filter(|&slot| self.view_taken(slot) != Some(member.result_view))
    }

    /// At most how much more the moves cost, once the members work in their views.
    pub fn cost(&self, module: &Module, copies: &Copies) -> Cost {
        let inputs = self.inputs(module).into_iter();
        let inputs = inputs.map(|(value, view)| self.input_cost(module.value(value), view, copies));
        inputs.chain(self.members.iter().map(|member| self.output_cost(member, module))).sum()
    }

    fn input_cost(&self, value: ValueRef<'_>, view: ViewId, copies: &Copies) -> Cost {
        let step = self.step(view, value);
        // Moves that lead from one member to another are priced with the first.
        if chain::sources(value).any(|source| self.view_of(source).is_some()) {
            return cost_of_step(&Footprint::of(value), &step);
        }
        let is_last_user = value.uses().all(|slot| self.view_taken(slot) == Some(view));
        Plan::cheapest(value, step, is_last_user, copies).cost
    }

    /// Moves among the users merge with the way back. All other users share one way back.
    fn output_cost(&self, member: &Member, module: &Module) -> Cost {
        let result = module.op(member.op).result(0);
        let (old, step) =
            (result.ty().shape().unwrap_or_default(), self.step(member.result_view, result));
        let (new, back) = (step.shape_from(old), step.inverse(old));
        let (mut cost, mut needs_way_back) = (0, false);
        for slot in self.outside_uses(member, module) {
            let own = step_of(slot.user()).filter(|_| self.member(slot.user()).is_none());
            let merged = own.map(|own| {
                let old = cost_of_step(&Footprint::of(result), &own);
                cost_of_route(result, &Route::new(&new, [back.clone(), own])) - old
            });
            match merged.filter(|&change| change <= 0) {
                Some(change) => cost += change,
                None => needs_way_back = true,
            }
        }
        if needs_way_back { cost + cost_of_route(result, &Route::new(&new, [back])) } else { cost }
    }
}

/// A cluster while it spreads.
struct Search<'v> {
    cluster: Cluster,
    reach: Reach,
    visits: &'v mut Visits,
    /// Results of moves whose other users have been offered.
    shared: HashSet<Value>,
}

impl Search<'_> {
    fn spread(&mut self, module: &Module) {
        let mut next = 0;
        while let Some(&member) = self.cluster.members.get(next) {
            next += 1;
            let op = module.op(member.op);
            if self.reach != Reach::Upstream {
                self.offer_users(op.result(0), member.result_view);
            }
            for operand in op.operands().take(member.data_operands) {
                if self.reach != Reach::Downstream {
                    self.offer_producer(operand, member.operand_view);
                }
                // A move goes only if all its users change their layout.
                if self.reach == Reach::Everything
                    && let Some(producer) =
                        operand.defining_op().filter(|&op| step_of(op).is_some())
                    && self.shared.insert(operand.id())
                    && self.visits.admit(producer.id(), self.reach)
                {
                    self.offer_users(operand, member.operand_view);
                }
            }
        }
    }

    fn offer_users(&mut self, value: ValueRef<'_>, view: ViewId) {
        value.uses().for_each(|slot| _ = self.offer(slot.user(), Some(slot.position()), view));
    }

    fn offer_producer(&mut self, value: ValueRef<'_>, view: ViewId) {
        value.defining_op().map(|op| self.offer(op, None, view));
    }

    /// Adds `op` if it can have in `view` its operand at `position`, or else its result.
    fn offer(&mut self, op: OpRef<'_>, position: Option<usize>, view: ViewId) -> Option<()> {
        if self.cluster.member(op).is_some()
            || op.block()?.id() != self.cluster.block
            || op.operand_count() > MAX_FAN
        {
            return None;
        }
        let mut member =
            Member { op: op.id(), data_operands: 1, operand_view: view, result_view: view };
        if let Some(axes) = &op.def()?.axes {
            member.data_operands = axes.data_operands(op);
            works_in(op, axes, &self.cluster.views[view])?;
        } else if position.is_some() {
            member.result_view = self.across(op, view, op.operand(0), op.results().next()?)?;
        } else {
            member.operand_view = self.across(op, view, op.result(0), op.operands().next()?)?;
        }
        let joins = position.is_none_or(|position| position < member.data_operands)
            && self.is_in_reach(op, &member)
            && self.visits.admit(op.id(), self.reach);
        joins.then(|| {
            self.cluster.positions.insert(op.id(), self.cluster.members.len());
            self.cluster.members.push(member);
        })
    }

    /// The view on the `far` side of a reshape that has `view` on its `near` side. A view that moves
    /// no element there ends at the reshape, which absorbs it.
    fn across(
        &mut self,
        op: OpRef<'_>,
        view: ViewId,
        near: ValueRef<'_>,
        far: ValueRef<'_>,
    ) -> Option<ViewId> {
        let (Step::Reshape(_), View::Permuted(perms)) = (step_of(op)?, &self.cluster.views[view])
        else {
            return None;
        };
        let near = near.ty().shape().filter(|near| !keeps_order(near, perms))?;
        let carried = View::Permuted(carry(perms, near, far.ty().shape()?)?);
        let views = &mut self.cluster.views;
        // Clusters have few views, so one that is not among the first may be listed twice.
        Some(views.iter().take(MAX_FAN).position(|known| *known == carried).unwrap_or_else(|| {
            views.push(carried);
            views.len() - 1
        }))
    }

    fn is_in_reach(&self, op: OpRef<'_>, member: &Member) -> bool {
        let is_free = |op: OpRef<'_>| self.cluster.member(op).is_some() || step_of(op).is_some();
        match self.reach {
            Reach::Everything => true,
            Reach::Downstream => (op.operands().take(member.data_operands))
                .all(|operand| operand.is_constant() || operand.defining_op().is_some_and(is_free)),
            Reach::Upstream => op
                .result(0)
                .users()
                .enumerate()
                .all(|(index, user)| index < MAX_FAN && is_free(user)),
        }
    }
}

/// Whether `op`, which uses its axes as `axes` says, can work in `view`.
fn works_in(op: OpRef<'_>, axes: &AxisUse, view: &View) -> Option<()> {
    let rank = op.result(0).ty().rank()?;
    for value in op.operands().take(axes.data_operands(op)).chain(op.results()) {
        view.step(movable_shape(value)?)?;
    }
    if let Some(axis) = axes.named_axis(op, rank) {
        view.axis(axis)
            .filter(|&axis| axes.named == NamedAxis::Property || axis + 1 == view.rank())?;
    }
    let has_entries = |list: &AxisList| {
        let entries = op.operand(list.operand).shape_entries();
        matches!(view, View::Permuted(_))
            && entries.is_some_and(|entries| entries.len() == rank * list.entries_per_axis)
    };
    axes.lists.iter().all(has_entries).then_some(())
}

//! The cheapest way to put axes in another order, by transposes of rank 3.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use foldhash::HashMap;
use smallvec::SmallVec;
use tosa_dialects::Sizes;

use crate::cost::Footprint;

/// The search visits every order of the axes, so there may be only so many.
pub(super) const MAX_AXES: usize = 6;

/// Axes by their position in the source.
pub(super) type Order = SmallVec<[u8; MAX_AXES]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::strength) struct Problem {
    /// The sizes of the axes, in the order of the source.
    pub sizes: Sizes,
    pub wanted: Order,
    /// How many of the source's last axes can be had in any order.
    pub free_before: usize,
    /// How many of the last wanted axes may come in any order.
    pub free_after: usize,
}

/// A transpose of three runs of neighbouring axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Transposition {
    pub shape: [i64; 3],
    pub perms: [i64; 3],
}

#[derive(Clone, Debug)]
pub(in crate::strength) struct Plan {
    pub(super) start: Order,
    pub(super) passes: SmallVec<[Transposition; 3]>,
    pub(super) end: Order,
}

impl Problem {
    /// Dijkstra's search over the orders of the axes, for elements like those of `tensor`.
    pub fn solve(&self, tensor: &Footprint) -> Option<Plan> {
        let fixed = self.wanted.len() - self.free_after;
        let mut best = HashMap::<Order, (u128, Option<(Order, Transposition)>)>::default();
        let mut queue = BinaryHeap::new();
        let is_goal = |order: &Order| order[..fixed] == self.wanted[..fixed];
        // No way is followed that cannot beat the cheapest found so far.
        let (least_pass, mut bound) =
            (tensor.with_shape(&self.sizes).fastest_transpose(), u128::MAX);
        for start in self.starts() {
            best.insert(start.clone(), (0, None));
            queue.push(Reverse((0, start)));
        }
        while let Some(Reverse((cost, order))) = queue.pop() {
            if is_goal(&order) {
                let mut plan = Plan { start: order.clone(), passes: SmallVec::new(), end: order };
                while let Some((earlier, pass)) = &best[&plan.start].1 {
                    plan.passes.insert(0, *pass);
                    plan.start = earlier.clone();
                }
                return Some(plan);
            }
            if cost > best[&order].0 || cost + least_pass >= bound {
                continue;
            }
            for (pass, next) in self.passes(&order) {
                if !is_goal(&next) && cost + 2 * least_pass >= bound {
                    continue;
                }
                let cost = cost + tensor.with_shape(&pass.shape).transpose(&pass.perms);
                if is_goal(&next) {
                    bound = bound.min(cost);
                }
                let way = (cost, Some((order.clone(), pass)));
                match best.entry(next.clone()) {
                    Entry::Occupied(known) if known.get().0 <= cost => continue,
                    entry => entry.insert_entry(way),
                };
                queue.push(Reverse((cost, next)));
            }
        }
        None
    }

    fn starts(&self) -> Vec<Order> {
        let count = self.sizes.len();
        let mut starts = vec![(0..count as u8).collect::<Order>()];
        for axis in count - self.free_before..count {
            let swapped = |order: &Order, other| {
                let mut order = order.clone();
                order.swap(axis, other);
                order
            };
            starts = starts
                .iter()
                .flat_map(|order| (axis..count).map(|other| swapped(order, other)))
                .collect();
        }
        starts
    }

    /// Each transpose of a tensor whose axes are in `order`, and the order that it leaves.
    fn passes(&self, order: &Order) -> impl Iterator<Item = (Transposition, Order)> {
        const PERMS: [[i64; 3]; 5] = [[0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let cuts =
            (1..order.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        cuts.flat_map(move |(first, second)| {
            let runs = [&order[..first], &order[first..second], &order[second..]];
            let shape =
                runs.map(|run| run.iter().map(|&axis| self.sizes[usize::from(axis)]).product());
            // An empty first run has nowhere to go.
            PERMS[..if first == 0 { 1 } else { PERMS.len() }].iter().map(move |&perms| {
                (
                    Transposition { shape, perms },
                    perms.iter().flat_map(|&run| runs[run as usize]).copied().collect(),
                )
            })
        })
    }
}

//! What two versions of a function have in common, when neither can be run to its end.
//!
//! Each is run as far as it goes. From where the original stops, the search walks back to the last
//! values that the other version has too. A value is known again by its elements, in any layout,
//! which holds whatever the passes did around it. Failing that, it is known by an op that uses it
//! and is in both versions, and then the two must be compared.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Op, OpRef, Value, ValueRef};
use tosa_kernels::Tensor;

/// The search may pass this many values that it does not know again, or half of all if that is more.
const MAX_UNKNOWN: usize = 8;

/// What is kept of a value.
#[derive(Clone)]
struct Fingerprint {
    shape: Vec<usize>,
    /// A hash of the elements in their order.
    sequence: u64,
    /// A hash of the elements in any order.
    contents: u64,
    /// Whether agreeing on the value shows anything: it depends on the arguments, and is no splat.
    is_telling: bool,
    is_redefined: bool,
}

impl Fingerprint {
    /// Whether one could be a transposition or reshape of the other, given equal contents.
    fn matches(&self, other: &Self) -> bool {
        let sizes = || self.shape.iter().filter(|&&size| size > 1);
        let is_symmetric = sizes().enumerate().any(|(axis, a)| sizes().take(axis).any(|b| a == b));
        self.sequence == other.sequence || self.shape != other.shape || is_symmetric
    }
}

/// The record of a run that skips the ops which fail, and all that depend on them.
#[derive(Default)]
pub(super) struct Trace<'m> {
    values: HashMap<Value, Fingerprint>,
    /// The values that depend on the function's arguments.
    variable: HashSet<Value>,
    reached: HashMap<Op, OpRef<'m>>,
    skipped: Vec<OpRef<'m>>,
}

impl<'m> Trace<'m> {
    pub fn reach(&mut self, op: OpRef<'m>) {
        self.reached.insert(op.id(), op);
    }

    pub fn skip(&mut self, op: OpRef<'m>) {
        self.skipped.push(op);
    }

    pub fn define(&mut self, value: ValueRef<'m>, tensor: &Tensor) {
        let is_variable = value.defining_op().is_none_or(|op| {
            op.has_regions() || op.operands().any(|operand| self.variable.contains(&operand.id()))
        });
        if is_variable {
            self.variable.insert(value.id());
        }
        let (hasher, elements) = (FixedState::default(), tensor.bytes());
        let hashes = elements.chunks(tensor.element().size()).map(|bytes| hasher.hash_one(bytes));
        let fingerprint = Fingerprint {
            shape: tensor.shape().to_vec(),
            sequence: hasher.hash_one(elements),
            contents: hashes.fold(0, u64::wrapping_add),
            is_telling: is_variable && (tensor.len() == 1 || !tensor.is_splat()),
            is_redefined: self.values.contains_key(&value.id()),
        };
        self.values.insert(value.id(), fingerprint);
    }

    /// The ops that are alone of their kind at their place in the text.
    fn landmarks(&self) -> HashMap<(usize, &'m str), Option<OpRef<'m>>> {
        let mut landmarks = HashMap::default();
        for &op in self.reached.values() {
            if let Some(offset) = op.location().offset() {
                landmarks
                    .entry((offset, op.name()))
                    .and_modify(|op| *op = None)
                    .or_insert(Some(op));
            }
        }
        landmarks
    }
}

/// Whether an operand of `before` stands elsewhere in `after`, as the branches of a `select` do once
/// its condition is negated. Operands are known by the places of their ops in the text.
fn exchanges_operands(before: OpRef<'_>, after: OpRef<'_>) -> bool {
    let place = |value: ValueRef<'_>| value.defining_op()?.location().offset();
    let places: HashSet<usize> = after.operands().filter_map(place).collect();
    let mut pairs = before.operands().map(place).zip(after.operands().map(place));
    pairs.any(|(old, new)| old != new && old.is_some_and(|old| places.contains(&old)))
}

/// The last values that both versions define.
#[derive(Default)]
pub(super) struct Frontier<'m> {
    /// Those of the original whose elements the other version has too.
    pub equal: Vec<ValueRef<'m>>,
    /// Those that have yet to be compared, before and after.
    pub pairs: Vec<[ValueRef<'m>; 2]>,
}

impl<'m> Frontier<'m> {
    /// `returns` are the terminators of the two versions.
    pub fn between(before: &Trace<'m>, after: &Trace<'m>, returns: [OpRef<'m>; 2]) -> Self {
        let mut known = HashMap::<_, Vec<_>>::default();
        after.values.values().for_each(|each| known.entry(each.contents).or_default().push(each));
        let landmarks = [before.landmarks(), after.landmarks()];
        let counterpart = |user: OpRef<'m>, position| {
            let key = user.location().offset().map(|offset| (offset, user.name()));
            let landmark =
                key.and_then(|key| (*landmarks[0].get(&key)?).and(*landmarks[1].get(&key)?));
            // Another file has other places, but is likely to fail first at the same op.
            let first = after.skipped.first().copied().filter(|_| before.skipped[0] == user);
            let other = landmark.or(first.filter(|first| first.name() == user.name()))?;
            // The floats of a commutative op may have changed places, and be rounded otherwise.
            let is_alike = !(user.has(Trait::Commutative)
                && user.operand(0).ty().element().as_float().is_some())
                && user.attributes().to_string() == other.attributes().to_string()
                && user.operand_count() == other.operand_count()
                && !exchanges_operands(user, other)
                && user.operand(position).ty().to_string()
                    == other.operand(position).ty().to_string();
            if is_alike { Some(other.operand(position)) } else { None }
        };

        let mut frontier = Self::default();
        let mut seen = HashSet::default();
        for (old, new) in returns[0].operands().zip(returns[1].operands()) {
            if old.defining_op().is_some() && before.values.contains_key(&old.id()) {
                seen.insert(old.id());
                frontier.pairs.push([old, new]);
            }
        }
        let (mut users, mut unknown) = (before.skipped.clone(), 0);
        while let Some(user) = users.pop() {
            for (position, value) in user.operands().enumerate() {
                let (Some(own), Some(op)) = (before.values.get(&value.id()), value.defining_op())
                else {
                    continue;
                };
                if !seen.insert(value.id()) {
                    continue;
                }
                let mut alike = known.get(&own.contents).into_iter().flatten();
                if own.is_telling && alike.any(|other| own.matches(other)) {
                    frontier.equal.push(value);
                } else if let Some(other) = counterpart(user, position)
                    && own.is_telling
                    && !own.is_redefined
                {
                    frontier.pairs.push([value, other]);
                } else {
                    unknown += usize::from(own.is_telling);
                    users.push(op);
                }
            }
        }
        // A fault early on leaves only the first values equal, which must not pass for agreement.
        let telling = before.values.values().filter(|value| value.is_telling).count();
        if unknown > MAX_UNKNOWN.max(telling / 2) {
            frontier.equal.clear();
        }
        frontier
    }

    /// The op of the original that defines the last of the values.
    pub fn last_op(&self) -> Option<OpRef<'m>> {
        let values = self.equal.iter().chain(self.pairs.iter().map(|[before, _]| before));
        values.filter_map(|value| value.defining_op()).max_by_key(|op| op.location().offset())
    }
}

//! Keeping each constant once, at the start of its region.
//!
//! LLVM hoists constants up to the function. They stay in their own region here, because TOSA's
//! loops and branches may not use values from outside.

use foldhash::HashMap;
use tosa_dialects::rewrite::{Listener, Rewriter, Rules};
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Attr, AttrRef, InsertPoint, Location, Module, Op, OpName, Region, Type};

/// Room for this many spares most functions the growth of their table.
const TYPICAL_COUNT: usize = 56;

/// What makes two constants one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ConstantKey {
    pub region: Region,
    pub constant_op: OpName,
    pub value: Attr,
    pub ty: Type,
}

/// The constants of one isolated op.
pub(super) struct Constants {
    known: HashMap<ConstantKey, Op>,
    /// Ops with a lower index were there in an earlier round, which put them in their place.
    settled: usize,
    /// LLVM gives a constant that it merges, or moves to another block, no location. It also merges
    /// constants whose discardable attributes differ.
    keeps_metadata: bool,
}

impl Constants {
    pub fn new(rules: Rules) -> Self {
        let known = HashMap::with_capacity_and_hasher(TYPICAL_COUNT, Default::default());
        Self { known, settled: 0, keeps_metadata: rules.beyond_llvm }
    }

    /// Clearing takes time for the capacity, so a table that a large function left is dropped.
    pub fn clear(&mut self) {
        if self.known.capacity() > 8 * self.known.len() + 256 {
            self.known = HashMap::default();
        }
        self.known.clear();
        self.settled = 0;
    }

    /// Notes that every constant so far has been hoisted.
    pub fn settle(&mut self, module: &Module) {
        self.settled = module.op_capacity();
    }

    /// Replaces the constant `id` with an earlier one, or moves it among those at the start of its
    /// `region`. Returns whether that changed anything.
    #[inline]
    pub fn hoist(
        &mut self,
        module: &mut Module,
        id: Op,
        region: Region,
        listener: &mut dyn Listener,
    ) -> bool {
        if id.index() < self.settled {
            return false;
        }
        let op = module.op(id);
        let value = if self.keeps_metadata { Some(op.attributes()) } else { op.constant() };
        let (Some(value), Some(entry)) = (value, module.region(region).entry()) else {
            return false;
        };
        let (constant_op, value, ty) = (op.name_id(), value.id(), op.result(0).type_id());
        let is_elided = module.has_resources() && op.constant().is_some_and(AttrRef::is_elided);
        let first = self.known.entry(ConstantKey { region, constant_op, value, ty }).or_insert(id);
        if is_elided || module.op(*first).is_erased() {
            *first = id;
        }
        let first = *first;
        if first != id {
            let value = module.op(first).result(0).id();
            Rewriter::before(id, module, Rules::default(), listener).replace(id, &[value]);
            if !self.keeps_metadata {
                module.set_location(first, Location::UNKNOWN);
            }
            return true;
        }
        let (entry, is_in_entry) = (entry.id(), op.block() == Some(entry));
        if is_in_entry && op.previous().is_none_or(|previous| previous.has(Trait::Constant)) {
            return false;
        }
        module.insert(id, InsertPoint::Start(entry));
        if !is_in_entry && !self.keeps_metadata {
            module.set_location(id, Location::UNKNOWN);
        }
        true
    }
}

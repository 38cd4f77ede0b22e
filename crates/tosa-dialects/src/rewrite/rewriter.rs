//! Changing a module while a driver watches.

use std::ops::Deref;

use smallvec::{SmallVec, smallvec};
use tosa_ir::{Attr, InsertPoint, Location, Module, Op, OpRef, OpSpec, Type, Use, Value, ValueRef};

use super::transaction::{Change, Edit};
use super::{Action, Folded, Ledger, Rewrite, Rules, Transactions, first_fold};
use crate::{Build, OpDef, OpExt, Trait, tosa};

/// Hears of each change that a [`Rewriter`] makes.
#[allow(unused_variables)]
pub trait Listener {
    /// `op` is new, or its operands or attributes are.
    fn changed(&mut self, op: OpRef<'_>) {}

    /// An op that stays no longer uses `value`.
    fn released(&mut self, value: ValueRef<'_>) {}

    /// `op` is about to be erased.
    fn erasing(&mut self, op: OpRef<'_>) {}

    /// A point in what has been heard so far, for [`Self::retract`].
    fn checkpoint(&self) -> usize {
        0
    }

    /// The changes since `checkpoint` have been undone.
    fn retract(&mut self, module: &Module, checkpoint: usize) {}
}

/// Ignores everything.
impl Listener for () {}

/// An op whose work another one takes over.
#[derive(Clone, Copy)]
pub struct Absorbed(pub Op);

/// Builds, replaces and erases ops, and tells a [`Listener`]. It dereferences to its module.
pub struct Rewriter<'a> {
    module: &'a mut Module,
    listener: &'a mut dyn Listener,
    transactions: Option<&'a mut Transactions>,
    ledger: Option<&'a mut Ledger>,
    pub rules: Rules,
    /// Where new ops go.
    pub point: InsertPoint,
}

impl Deref for Rewriter<'_> {
    type Target = Module;

    #[inline]
    fn deref(&self) -> &Module {
        self.module
    }
}

impl Build for Rewriter<'_> {
    fn module(&self) -> &Module {
        self.module
    }

    fn insert(&mut self, spec: &OpSpec<'_>) -> Op {
        let op = self.module.create_op(spec);
        self.module.insert(op, self.point);
        self.record(Edit::Built(op));
        if let InsertPoint::After(_) | InsertPoint::Start(_) = self.point {
            self.point = InsertPoint::After(op);
        }
        self.listener.changed(self.module.op(op));
        op
    }
}

impl<'a> Rewriter<'a> {
    /// A rewriter that puts new ops just before `op`.
    #[inline]
    pub fn before(
        op: Op,
        module: &'a mut Module,
        rules: Rules,
        listener: &'a mut dyn Listener,
    ) -> Self {
        let point = InsertPoint::Before(op);
        Self { module, listener, transactions: None, ledger: None, rules, point }
    }

    /// With `transactions`, each [attempt](Self::attempt) keeps the module valid for its target.
    #[inline]
    pub fn guarded_by(self, transactions: impl Into<Option<&'a mut Transactions>>) -> Self {
        Self { transactions: transactions.into(), ..self }
    }

    /// Applies only the rewrites that `ledger` permits, and records them there.
    #[inline]
    pub fn keeping(self, ledger: &'a mut Ledger) -> Self {
        Self { ledger: Some(ledger), ..self }
    }

    /// Whether the rules allow `rewrite`, and it is not switched off.
    #[inline]
    pub fn is_enabled(&self, rewrite: &'static Rewrite) -> bool {
        rewrite.is_allowed(self.rules) && self.ledger.as_ref().is_none_or(|it| it.permits(rewrite))
    }

    /// Applies the first of the folds in the entry of `op` that matches.
    #[inline]
    pub fn fold(&mut self, op: Op) -> Option<()> {
        let (rewrite, folded) = first_fold(self.op(op), |it| self.is_enabled(it), self.rules)?;
        self.attempt(rewrite, op, |rewriter| rewriter.apply_fold(op, folded))
    }

    /// Applies the first of the patterns in the entry of `op` that matches.
    #[inline]
    pub fn apply_patterns(&mut self, op: Op) -> Option<()> {
        let rewrites = self.op(op).def()?.rewrites.iter();
        let mut patterns = rewrites.filter(|rewrite| matches!(rewrite.action, Action::Pattern(_)));
        patterns.find_map(|pattern| self.apply(pattern, op))
    }

    /// Applies a fold or a pattern to `op`, if it matches.
    #[inline]
    pub fn apply(&mut self, rewrite: &'static Rewrite, op: Op) -> Option<()> {
        self.attempt(rewrite, op, |rewriter| match rewrite.action {
            Action::Fold(fold) => rewriter.apply_fold(op, fold(rewriter.op(op), rewriter.rules)?),
            Action::Pattern(pattern) => pattern(rewriter, op),
            Action::InPass => None,
        })
    }

    /// Runs `change` as one application of `rewrite` to `op`, with new ops going before that.
    ///
    /// A guarded rewriter undoes all that `change` did if it gives `None`, or if it leaves ops that
    /// ask more of a target than the module did.
    #[inline]
    pub fn attempt<T>(
        &mut self,
        rewrite: &'static Rewrite,
        op: Op,
        change: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if !self.is_enabled(rewrite) {
            return None;
        }
        let location = self.op(op).location();
        self.point = InsertPoint::Before(op);
        let result = self.atomically(change)?;
        if let Some(ledger) = &mut self.ledger {
            ledger.record(rewrite, location);
        }
        Some(result)
    }

    /// As [`Self::attempt`], for a part of a rewrite that can fail by itself.
    #[inline]
    pub fn atomically<T>(&mut self, change: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let Some(transactions) = &mut self.transactions else { return change(self) };
        transactions.depth += 1;
        let (start, point, checkpoint) =
            (transactions.len(), self.point, self.listener.checkpoint());
        let revision = self.revision();
        let result = change(self);
        if self.transactions.as_mut()?.finish(self.module, start, result.is_some()) {
            return result;
        }
        self.module.rewind_to(revision);
        self.point = point;
        self.listener.retract(self.module, checkpoint);
        None
    }

    /// As [`Self::atomically`], where what `change` did also goes unless `judge` approves of it. Only
    /// a guarded rewriter can undo, so any other does nothing.
    pub fn on_approval<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Option<T>,
        judge: impl FnOnce(&mut Change<'_>) -> bool,
    ) -> Option<T> {
        let start = self.transactions.as_ref()?.len();
        self.atomically(|rewriter| {
            let result = change(rewriter)?;
            let transactions = rewriter.transactions.as_deref_mut()?;
            judge(&mut Change { module: rewriter.module, transactions, start }).then_some(result)
        })
    }

    fn open_transaction(&mut self) -> Option<(&mut Transactions, &Module)> {
        let transactions = self.transactions.as_deref_mut()?;
        (transactions.depth > 0).then_some((transactions, self.module))
    }

    #[inline]
    fn record(&mut self, edit: Edit<'_>) {
        if let Some((transactions, module)) = self.open_transaction() {
            transactions.record(module, edit);
        }
    }

    /// Replaces an op of one result with a new one, which has its type and location. Beyond LLVM, it
    /// has its discardable attributes too.
    pub fn replace_with_new(
        &mut self,
        op: Op,
        def: &'static OpDef,
        operands: &[Value],
        attributes: Attr,
    ) -> Option<()> {
        let (location, ty) = (self.op(op).location(), self.op(op).result(0).type_id());
        let value = self.create_value(def, location, operands, attributes, ty);
        if self.rules.beyond_llvm {
            self.inherit_attributes(value, op);
        }
        self.replace(op, &[value])
    }

    /// Gives the new op that defines `heir` the discardable attributes of `op`, whose work it does.
    pub fn inherit_attributes(&mut self, heir: Value, op: Op) {
        let Some(heir) = self.value(heir).defining_op() else { return };

        let (op, own) = (self.op(op), heir.attributes());
        let entries = op.attributes().entries().iter().zip(op.attributes().named_entries());
        let inherited = entries.filter(|(_, (name, _))| {
            !op.has_property(name) && !heir.has_property(name) && own.get(name).is_none()
        });
        let mut inherited = inherited.map(|(entry, _)| *entry).peekable();
        if inherited.peek().is_some() {
            let attributes = self.dictionary_of(inherited.chain(own.entries().iter().copied()));
            let heir = heir.id();
            self.record(Edit::SetAttributes(heir));
            self.module.set_attributes(heir, attributes);
        }
    }

    /// As [`Self::replace_with_new`], where the new op does the work of `absorbed` too. LLVM keeps
    /// only the location of `op`, so the two are fused only beyond it.
    pub fn merge(
        &mut self,
        op: Op,
        Absorbed(absorbed): Absorbed,
        def: &'static OpDef,
        operands: &[Value],
        attributes: Attr,
    ) -> Option<()> {
        if self.rules.beyond_llvm {
            self.fuse_locations_into(op, &[absorbed]);
        }
        self.replace_with_new(op, def, operands, attributes)
    }

    /// Makes the users of `op` use `values`, and erases it. This declines, and changes nothing, if
    /// a value has a type that some user cannot take.
    pub fn replace(&mut self, op: Op, values: &[Value]) -> Option<()> {
        let results = self.op(op).results();
        if !results.zip(values).all(|(old, &new)| can_stand_for(self.value(new), old)) {
            return None;
        }
        for (position, &value) in values.iter().enumerate() {
            let old = self.op(op).result(position).id();
            while let Some(slot) = self.first_use(old) {
                self.set_use(slot, value);
            }
        }
        self.erase(op);
        Some(())
    }

    fn first_use(&self, value: Value) -> Option<Use> {
        self.value(value).uses().next().map(|slot| slot.id())
    }

    /// Erases an op whose results have no uses.
    pub fn erase(&mut self, op: Op) {
        if self.op(op).has_regions() {
            let nested: Vec<Op> = self.op(op).walk().skip(1).map(OpRef::id).collect();
            nested.into_iter().rev().for_each(|nested| self.erase_emptied(nested));
        }
        self.erase_emptied(op);
    }

    /// Erases an op that has no other in it.
    fn erase_emptied(&mut self, op: Op) {
        self.record(Edit::Erase(op));
        self.listener.erasing(self.module.op(op));
        self.module.erase(op);
    }

    /// Replaces an op of one result with a value of its type, and erases what only it needed.
    pub fn replace_and_prune(&mut self, op: Op, value: Value) {
        let operands = self.op(op).operands().map(ValueRef::id).collect();
        self.replace(op, &[value]);
        self.prune(operands);
    }

    /// Erases an op whose results have no uses, and what only it needed.
    pub fn erase_and_prune(&mut self, op: Op) {
        let operands = self.op(op).walk().flat_map(OpRef::operands).map(ValueRef::id).collect();
        self.erase(op);
        self.prune(operands);
    }

    /// Replaces one operand of `op`, and erases what only that use needed.
    pub fn set_operand_and_prune(&mut self, op: Op, position: usize, value: Value) {
        let old = self.op(op).operand(position).id();
        self.set_use(self.op(op).operand_use(position), value);
        self.prune(smallvec![old]);
    }

    /// Erases the ops of `candidates` that are dead, and in turn those that this leaves dead.
    fn prune(&mut self, mut candidates: SmallVec<[Value; 8]>) {
        while let Some(value) = candidates.pop() {
            let op = self.value(value).defining_op();
            if let Some(op) = op.filter(|&op| !op.is_erased() && super::is_dead(op)) {
                candidates.extend(op.walk().flat_map(OpRef::operands).map(ValueRef::id));
                self.erase(op.id());
            }
        }
    }

    pub fn set_use(&mut self, slot: Use, value: Value) {
        self.record(Edit::SetUse(slot, value));
        self.module.set_use(slot, value);
        self.listener.changed(self.module.use_of(slot).user());
    }

    pub fn set_attribute(&mut self, op: Op, name: &str, value: Attr) {
        self.record(Edit::SetAttributes(op));
        self.module.set_attribute(op, name, value);
        self.listener.changed(self.module.op(op));
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        self.retype(value, ty, &[]);
    }

    /// As [`Self::set_type`], where some `uses`, in the order of the value's, get what `restore` builds
    /// instead. That has the old type, so their ops, however long, need not be judged again.
    pub fn set_type_behind(
        &mut self,
        value: Value,
        ty: Type,
        uses: &[Use],
        restore: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        self.retype(value, ty, uses);
        let restored = restore(self);
        for &slot in uses {
            self.record(Edit::RestoreUse(slot));
            self.module.set_use(slot, restored);
        }
        restored
    }

    fn retype(&mut self, value: Value, ty: Type, shielded: &[Use]) {
        self.record(Edit::SetType(value, shielded));
        self.module.set_type(value, ty);
        self.module.value(value).users().for_each(|user| self.listener.changed(user));
    }

    /// Has the driver look at `op` again, as a rewrite of it may apply now.
    pub fn revisit(&mut self, op: Op) {
        self.listener.changed(self.module.op(op));
    }

    /// Replaces the first operands of `op`.
    pub fn set_operands(&mut self, op: Op, values: &[Value]) {
        for (position, &value) in values.iter().enumerate() {
            self.listener.released(self.module.op(op).operand(position));
            let slot = self.op(op).operand_use(position);
            self.record(Edit::SetUse(slot, value));
            self.module.set_use(slot, value);
        }
        self.listener.changed(self.module.op(op));
    }

    /// Records that `op` now does the work of `others` too.
    pub fn fuse_locations_into(&mut self, op: Op, others: &[Op]) {
        if let Some((transactions, module)) = self.open_transaction() {
            others.iter().for_each(|&other| transactions.guard.before(module.op(other)));
        }
        self.record(Edit::SetLocation(op));
        let ops = std::iter::once(&op).chain(others);
        let locations: SmallVec<[Location; 6]> = ops.map(|&op| self.op(op).location()).collect();
        self.module.set_location(op, self.module.fuse_locations(&locations));
    }

    /// Carries out a fold of `op`. It declines as [`Self::replace`] does.
    pub fn apply_fold(&mut self, op: Op, folded: Folded) -> Option<()> {
        let view = self.op(op);
        match folded {
            Folded::Value(value) => return self.replace(op, &[value]),
            Folded::Constant(constant_op, value) => {
                let original = rearranged_constant(view).filter(|_| self.rules.beyond_llvm);
                let value =
                    self.constant(constant_op, view.location(), value, view.result(0).type_id());
                original.inspect(|&original| self.inherit_attributes(value, original));
                return self.replace(op, &[value]);
            }
            Folded::Input(input) => self.set_operands(op, &[input]),
            Folded::Swapped => self.set_operands(op, &[view.operand(1).id(), view.operand(0).id()]),
        }
        Some(())
    }
}

/// The constant op whose elements `op` only puts in another layout.
pub fn rearranged_constant(op: OpRef<'_>) -> Option<Op> {
    let input =
        op.operands().next().filter(|_| op.is(&tosa::RESHAPE) || op.is(&tosa::TRANSPOSE))?;
    input.defining_op().filter(|source| source.has(Trait::Constant)).map(OpRef::id)
}

/// Whether the users of `old` stay valid if they use `new`, which is equal at run time.
fn can_stand_for(new: ValueRef<'_>, old: ValueRef<'_>) -> bool {
    // In a graph region, an op can be its own operand.
    if new.defining_op() == old.defining_op() {
        return false;
    }
    let takes_any_shape = |user: OpRef<'_>| user.has(Trait::Tosa) && is_computation(user);
    new.type_id() == old.type_id()
        || new.ty().element() == old.ty().element() && old.users().all(takes_any_shape)
}

fn is_computation(op: OpRef<'_>) -> bool {
    op.has(Trait::NoSideEffects) && !op.has(Trait::Terminator)
}

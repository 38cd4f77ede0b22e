//! Chains of `add`, `sub` and `mul` by constants, as one scale and one shift.

use tosa_dialects::ValueExt;
use tosa_dialects::rewrite::Rewriter;
use tosa_ir::{InsertPoint, Op, OpRef, Value};

use super::function::Affine;
use super::link::Link;
use crate::constants::Copies;

/// A longer chain is merged piece by piece, so that one that cannot be merged costs linear time.
const MAX_LINKS: usize = 16;

/// Links of which each is the only user of the one before.
pub(super) struct Chain {
    pub input: Value,
    pub ops: Vec<Op>,
    pub affine: Affine,
}

impl Chain {
    /// The longest chain from `first` whose links all pass `test`.
    pub fn from(
        first: OpRef<'_>,
        copies: &Copies,
        test: impl Fn(Link<'_>) -> bool,
    ) -> Option<Self> {
        let input = Link::of(first)?.input.id();
        let mut chain = Self { input, ops: Vec::new(), affine: Affine::default() };
        let mut next = Some(first);
        while chain.ops.len() < MAX_LINKS
            && let Some(op) = next.filter(|op| op.block() == first.block())
            && let Some(link) = Link::of(op).filter(|&link| test(link))
            && copies.allows_replacing(link.constant)
            && let Some(affine) = chain.affine.then(link)
        {
            chain.affine = affine;
            chain.ops.push(op.id());
            next = op.result(0).only_user();
        }
        (!chain.ops.is_empty()).then_some(chain)
    }

    pub fn last(&self) -> Op {
        self.ops[self.ops.len() - 1]
    }

    /// Replaces the chain with at most a `mul` and an `add`, if that is fewer ops.
    pub fn merge(&self, rewriter: &mut Rewriter<'_>) -> Option<()> {
        if self.affine.op_count() >= self.ops.len() {
            return None;
        }
        let rest = self.affine.narrowed(rewriter.value(self.input))?;
        self.replace(rewriter, &rest);
        Some(())
    }

    /// Replaces the chain with `rest` of its input.
    pub fn replace(&self, rewriter: &mut Rewriter<'_>, rest: &Affine) {
        let last = self.last();
        rewriter.fuse_locations_into(last, &self.ops);
        rewriter.point = InsertPoint::Before(last);
        let location = rewriter.op(last).location();
        let like = Link::of(rewriter.op(last)).map_or(self.input, |link| link.constant.id());
        let value = rest.build(rewriter, self.input, like, location);
        if value != self.input {
            rewriter.inherit_attributes(value, last);
        }
        rewriter.replace_and_prune(last, value);
    }
}

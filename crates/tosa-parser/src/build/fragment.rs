//! Ops that another thread has read, and how they join those before them.

use tosa_dialects::generation::VersionDetector;
use tosa_ir::Module;

use super::aliases::Aliases;
use super::locations::PendingLocation;
use super::values::ValueNames;
use super::{Builder, Result};
use crate::errors::error_at;
use crate::limits::MAX_REGION_DEPTH;

/// A run of ops that were read without the text before them. They are the body of `module`.
pub(crate) struct Fragment<'s> {
    module: Module,
    /// The values from before the fragment are among its forward references.
    values: ValueNames<'s>,
    aliases: Aliases<'s>,
    pending_locations: Vec<PendingLocation>,
    detector: VersionDetector,
    deepest_bracket: u32,
}

impl<'s> Builder<'s, '_> {
    /// Lets `read` read the head of the text, which must hold nothing but aliases.
    pub(crate) fn with_head(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        self.aliases.is_in_head = true;
        read(self).filter(|()| self.module.body().first_op().is_none())?;
        self.aliases.is_in_head = false;
        Some(())
    }

    /// What has been read, unless earlier text could give it another meaning.
    pub(crate) fn into_fragment(self) -> Option<Fragment<'s>> {
        let is_self_contained = !self.needs_earlier_text.get() && !self.scopes[0].has_labels();
        is_self_contained.then(|| Fragment {
            deepest_bracket: self.feedback.nesting.deepest_ever(),
            module: self.module,
            values: self.values,
            aliases: self.aliases,
            pending_locations: self.pending_locations,
            detector: self.loader.detector,
        })
    }

    /// Goes on as if this thread had read the next fragment, or fails.
    pub fn join_fragment(&mut self, at: usize) -> Result<()> {
        let fragment = self.feedback.fragments.borrow_mut().pop_front();
        let Fragment { module, values, aliases, pending_locations, detector, deepest_bracket } =
            fragment.expect("the stream queues a fragment for each such token");
        // Each region is in brackets, and the look-ahead may have closed one.
        let depth = self.feedback.nesting.depth() + 1 + deepest_bracket;
        if depth as usize >= MAX_REGION_DEPTH || !self.values.can_precede(&values) {
            return Err(error_at(at, "these ops cannot be read apart from those before them"));
        }
        let block = self.current_block();
        let shift = self.module.absorb(module, block);
        self.values.join(&mut self.module, values, shift)?;
        self.loader.detector.join(detector, shift);
        self.join_locations(pending_locations, shift)?;
        self.join_aliases(aliases, at)
    }
}

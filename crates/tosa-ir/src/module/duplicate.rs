//! Copying a whole module.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Module, OpData};
use crate::Context;

/// The copy shares only what cannot change, which is the source and the weights. Every handle means
/// the same in it, until either module grows.
impl Clone for Module {
    fn clone(&self) -> Self {
        Self {
            context: Arc::new(Context::clone(&self.context)),
            ops: self.ops.clone(),
            links: self.links.clone(),
            rare_parts: self.rare_parts.clone(),
            values: self.values.clone(),
            uses: self.uses.clone(),
            blocks: self.blocks.clone(),
            regions: self.regions.clone(),
            has_name: self.has_name.clone(),
            external_resources: self.external_resources.clone(),
            ..*self
        }
    }
}

impl Clone for OpData {
    fn clone(&self) -> Self {
        let [mark, checked] = [&self.mark, &self.checked].map(|flag| flag.load(Relaxed));
        Self { mark: AtomicBool::new(mark), checked: AtomicBool::new(checked), ..*self }
    }
}

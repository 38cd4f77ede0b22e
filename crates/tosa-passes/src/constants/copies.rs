//! Which constants a pass may make a changed copy of.

use std::cell::OnceCell;

use foldhash::HashMap;
use tosa_dialects::{ValueExt, evaluate};
use tosa_ir::{Elements, Module, Resource, ValueRef};

use super::data::resource_of;

/// By default, one fold may grow a module's constants by this much.
pub(crate) const MAX_GROWTH_BYTES: usize = 1 << 20;

/// A larger constant counts as weights, which `-O` keeps shared.
pub(crate) const MAX_COPIED_BYTES: usize = 4 << 10;

/// Decides which constants one run of a pass may make a changed copy of.
#[derive(Default)]
pub(crate) struct Copies {
    /// How many constants refer to each resource. Counted when first needed.
    references: OnceCell<HashMap<Resource, usize>>,
}

impl Copies {
    /// As [`Self::allows`], where the copy replaces one use of `value`.
    pub fn allows_replacing(&self, value: ValueRef<'_>) -> bool {
        self.allows(value, value.has_one_use())
    }

    /// Whether `value` is a constant whose copy is small, or takes the place of its data.
    pub fn allows(&self, value: ValueRef<'_>, is_last_user: bool) -> bool {
        let is_shared = |resource| {
            let references = self.references.get_or_init(|| count_references(value.module()));
            references.get(&resource).is_some_and(|&count| count > 1)
        };
        let is_affordable = |elements: Elements<'_>| {
            elements.data().len() <= MAX_COPIED_BYTES
                || is_last_user && !resource_of(value).is_some_and(is_shared)
        };
        value.elements().is_some_and(is_affordable) && evaluate::element_type(value.ty()).is_ok()
    }
}

fn count_references(module: &Module) -> HashMap<Resource, usize> {
    let mut references = HashMap::default();
    for resource in module.root().walk().flat_map(|op| op.results()).filter_map(resource_of) {
        *references.entry(resource).or_default() += 1;
    }
    references
}

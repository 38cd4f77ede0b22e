//! An op's attributes as its module's target version has them.

use tosa_ir::{Attr, NamedAttr, OpRef};

use crate::{OpExt, Property};

/// Each entry of the op's dictionary, and whether it is a property in the generation that is written.
/// A property that it lacks is left out if it has its default value.
#[inline]
pub fn entries_as_written(op: OpRef<'_>) -> impl Iterator<Item = (NamedAttr, bool)> + Clone {
    let (module, def) = (op.module(), op.def());
    op.attributes().entries().iter().filter_map(move |&entry| {
        Some(match def.and_then(|def| def.property(module.text(entry.name))) {
            Some(property) if property.since <= module.target_version().generation => (entry, true),
            Some(property) if property.is_default(module.attr(entry.value)) => return None,
            Some(&Property { earlier_name: Some(name), .. }) => {
                (module.named(name, entry.value), true)
            }
            _ => (entry, false),
        })
    })
}

/// The same entries, as a dictionary.
#[inline]
pub fn attributes_as_written(op: OpRef<'_>) -> Attr {
    let is_later = |property: &Property| property.since > op.module().target_version().generation;
    if !op.def().is_some_and(|def| def.properties.iter().any(is_later)) {
        return op.attributes().id();
    }
    op.module().dictionary_of(entries_as_written(op).map(|(entry, _)| entry))
}

//! The oldest version of the specification that has all that some ops use.

use tosa_ir::OpRef;

use super::least::{fully_extended, validator};
use super::{Level, Target, Version};
use crate::{OpExt, Trait};

/// The first version in which some target runs each op in `root`. What no target runs does not count.
pub fn first_version(root: OpRef<'_>) -> Version {
    let [mut old, mut new] = [Version::V1_0, Version::V1_1].map(|version| {
        let base = Target { version, level: Level::None, ..Target::default() };
        validator(fully_extended(base), true)
    });
    let needs_1_1 = |op: OpRef<'_>| op.has(Trait::Tosa) && !old.accepts(op) && new.accepts(op);
    if root.walk().any(needs_1_1) { Version::V1_1 } else { Version::V1_0 }
}

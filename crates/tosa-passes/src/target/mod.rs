//! Checking a module against a target, and the rewrites that bring it within one.

pub(crate) mod attach;
pub(crate) mod decompose;
pub(crate) mod downgrade;
pub(crate) mod harden;
pub(crate) mod isolate;
pub(crate) mod legalize;
pub(crate) mod narrow;
mod retype;
pub(crate) mod signless;
pub(crate) mod validate;

//! Passes over functions and other symbols, and the references between them.

pub(crate) mod dce;
mod entry_points;
pub(crate) mod functions;
pub(crate) mod inline;
pub(crate) mod privatize;
pub(crate) mod references;

//! Passes that evaluate ops on constants.

mod derived;
pub(crate) mod fold;
pub(crate) mod from_arith;
pub(crate) mod layerwise;
mod merge;
mod pool;
mod shared;
mod size;
pub(crate) mod tied;

pub(crate) use derived::{Copies, MAX_COPIED_BYTES, MAX_GROWTH_BYTES, build_like, data_like};
pub(crate) use pool::stored_bytes;

//! Passes that evaluate ops on constants.

mod copies;
mod data;
pub(crate) mod fold;
pub(crate) mod from_arith;
pub(crate) mod layerwise;
mod merge;
mod pool;
mod refusal;
mod shared;
mod size;
pub(crate) mod tied;

pub(crate) use copies::{Copies, MAX_COPIED_BYTES, MAX_GROWTH_BYTES};
pub(crate) use data::{build_like, data_like, stored_bytes};

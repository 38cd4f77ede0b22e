//! Passes that make shapes known and ranks legal.
//!
//! Inference has two steps. [`analysis`] works out [`facts`] and changes nothing, which lets it try a
//! loop or a callee again with other shapes. [`retype`] then writes the facts into the IR.

mod analysis;
pub(crate) mod channels_last;
pub(crate) mod equalize;
mod facts;
mod fold;
mod functions;
pub(crate) mod infer;
pub(crate) mod input_shape;
pub(crate) mod open_sizes;
mod probe;
mod retype;

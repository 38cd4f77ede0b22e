//! Files and streams: reading one without holding its weights, and replacing one without risk.

mod access;
mod blocks;
mod input;
mod output;
mod system;
mod writeback;

pub use input::Input;
pub use output::Output;
pub(crate) use system::Blocking;

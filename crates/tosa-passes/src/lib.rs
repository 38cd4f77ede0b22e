//! Passes over TOSA modules, and the pipelines that run them.
//!
//! A pass is a [`Pass`] declared beside its code and listed in [`table`]. A [`Pipeline`] is built
//! from passes or from text, and runs on a module.

mod affine;
mod check;
mod constants;
pub mod cost;
mod extract;
mod greedy;
mod inspect;
mod interpreter;
mod layout;
mod manager;
mod optimize;
mod run;
mod shapes;
mod simplify;
mod strength;
mod symbols;
pub mod table;
mod target;
mod transposes;

pub use check::{CheckOptions, Progress, ValueCheck, check_against};
pub use inspect::summary;
pub use manager::*;
pub use run::{Arguments, Returned, run_function};
pub use shapes::open_sizes::close_sizes;

//! The pass manager: how passes are declared, put in pipelines, and run.

mod context;
mod options;
mod parallel;
mod pass;
mod pipeline;
mod run;
mod selection;
mod syntax;

pub use context::{Observer, PassContext, Settings};
pub use options::{OptionKind, OptionSpec, OptionType, OptionValue, PassOption};
pub use pass::{Anchor, Body, Failure, Outcome, Pass, PassResult, Role};
pub use pipeline::{Invocation, Pipeline, PipelineError};
pub(crate) use selection::{DISABLE, DISABLE_PATTERNS, ENABLE_PATTERNS};

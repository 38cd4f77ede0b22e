//! What lit cannot say. These build as one program, so that they link once.

mod bytecode;
mod check_values;
mod command_line;
mod deploying;
mod effort;
#[cfg(target_os = "linux")]
mod files;
mod flatbuffers;
mod generated;
mod inlining;
mod library;
mod limits;
mod optimize;
mod pass_manager;
mod references;
mod run;
mod shapes;
mod shared_weights;
mod support;
mod targets;
mod threads;
mod tied_weights;

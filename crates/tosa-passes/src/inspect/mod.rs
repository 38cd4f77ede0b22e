//! Passes for looking at a module, which leave what it computes alone.

pub(crate) mod layers;
pub(crate) mod op_graph;
pub(crate) mod op_stats;
pub(crate) mod strip_debuginfo;
pub mod summary;
pub(crate) mod verify;

use tosa_ir::spelling;

/// A name as the generic form spells it, since an unregistered op's may hold any character.
fn escaped(name: &str) -> String {
    let mut quoted = Vec::new();
    spelling::write_string(name.as_bytes(), &mut quoted);
    String::from_utf8_lossy(&quoted[1..quoted.len() - 1]).into_owned()
}

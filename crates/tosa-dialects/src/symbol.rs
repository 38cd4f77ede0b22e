//! The name and the visibility of an op that defines a symbol.

use tosa_ir::{AttrRef, OpRef};

pub fn name(op: OpRef<'_>) -> Option<&[u8]> {
    op.attr("sym_name")?.as_bytes()
}

/// `public`, `private` or `nested`.
pub fn visibility(op: OpRef<'_>) -> &str {
    op.attr("sym_visibility").and_then(AttrRef::as_str).unwrap_or("public")
}

pub fn is_public(op: OpRef<'_>) -> bool {
    visibility(op) == "public"
}

//! The names that exporters give to layers, which they keep in locations.

use tosa_ir::{AttrData, AttrRef, LocationData, OpRef};

/// The name of the layer that `op` belongs to. Of several that were fused, it is the first.
pub(crate) fn layer_name(op: OpRef<'_>) -> Option<&[u8]> {
    name_in(op.module().attr(op.location().attr()?))
}

fn name_in(location: AttrRef<'_>) -> Option<&[u8]> {
    let AttrData::Location(data) = location.data() else { return None };
    let inner = |part| name_in(location.context().attr(part));
    match data {
        LocationData::Name { name, .. } if !name.is_empty() => Some(name),
        LocationData::CallSite { callee, .. } => inner(*callee),
        // TensorFlow puts the kind of op first, as in `fused["Conv2D:", "model/conv"]`.
        LocationData::Fused { parts, .. } => {
            parts.iter().filter_map(|&part| inner(part)).find(|name| !name.ends_with(b":"))
        }
        _ => None,
    }
}

/// TFLite joins the names of the layers that it has fused, with the last layer first.
pub(crate) fn parts(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|&byte| byte == b';')
}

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
        LocationData::Name { name, .. } if name.starts_with(b"loc(") => name_in_text(name),
        LocationData::Name { name, .. } if is_layer(name) => Some(name),
        LocationData::CallSite { callee, .. } => inner(*callee),
        LocationData::Fused { parts, .. } => parts.iter().find_map(|&part| inner(part)),
        _ => None,
    }
}

/// A flatbuffer has a whole location as one string. A file in that is followed by its line.
fn name_in_text(location: &[u8]) -> Option<&[u8]> {
    let mut pieces = location.split(|&byte| byte == b'"').skip(1);
    let mut strings = std::iter::from_fn(|| Some((pieces.next()?, pieces.next()?)));
    strings.find(|(name, after)| is_layer(name) && !after.starts_with(b":")).map(|(name, _)| name)
}

/// TensorFlow also names the kind of op, as in `fused["Conv2D:", "model/conv"]`.
fn is_layer(name: &[u8]) -> bool {
    !name.is_empty() && !name.ends_with(b":")
}

/// TFLite joins the names of the layers that it has fused, with the last layer first.
pub(crate) fn parts(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|&byte| byte == b';')
}

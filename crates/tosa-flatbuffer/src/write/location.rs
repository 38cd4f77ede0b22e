//! The text that an operator has for its location.

use tosa_ir::spelling::{Options, Speller};
use tosa_ir::{Attr, AttrData, Context, FilePosition, Location, LocationData};

use crate::MAIN;

/// Locations share their parts, so one can be vast when it is spelled out. A location with about
/// this much text is cut down to its first part.
const MAX_BYTES: usize = 4 << 10;

fn data(context: &Context, location: Attr) -> &LocationData {
    match context.attr(location).data() {
        AttrData::Location(data) => data,
        _ => &LocationData::Unknown,
    }
}

/// The text that `location` was read from, if it came from a flatbuffer.
fn original_text(context: &Context, location: Attr) -> Option<&[u8]> {
    let LocationData::Name { name: text, child } = data(context, location) else { return None };
    let LocationData::Name { name, child } = data(context, *child) else { return None };
    let LocationData::File { start, .. } = data(context, *child) else { return None };
    let was_read = **name == *MAIN.as_bytes() && *start == FilePosition { line: 0, column: 0 };
    if was_read { Some(text) } else { None }
}

/// Takes the length of the text of `location` from `allowance`, roughly, unless it is more.
fn spend(context: &Context, location: Attr, allowance: usize) -> Option<usize> {
    let left = allowance.checked_sub(16)?;
    let all =
        |parts: &[Attr], left| parts.iter().try_fold(left, |left, &it| spend(context, it, left));
    match data(context, location) {
        LocationData::Unknown | LocationData::Source(_) => Some(left),
        LocationData::File { file, .. } => left.checked_sub(context.attr(*file).as_bytes()?.len()),
        LocationData::Name { name, child } => all(&[*child], left.checked_sub(name.len())?),
        LocationData::CallSite { callee, caller } => all(&[*callee, *caller], left),
        LocationData::Fused { parts, .. } => all(parts, left),
    }
}

/// The attribute to write for `location`.
pub(super) fn shortened(context: &Context, location: Location) -> Attr {
    let mut attr = context.location_attr(location);
    if original_text(context, attr).is_some() || spend(context, attr, MAX_BYTES).is_some() {
        return attr;
    }
    loop {
        attr = match data(context, attr) {
            LocationData::CallSite { callee, .. } => *callee,
            LocationData::Fused { parts, .. } if !parts.is_empty() => parts[0],
            LocationData::Name { name, .. } if original_text(context, attr).is_none() => {
                let (name, child) = (name.clone(), Attr::UNKNOWN_LOCATION);
                return context.intern_location(LocationData::Name { name, child });
            }
            _ => return attr,
        };
    }
}

/// Appends `loc(...)`, or the text that the location was read from, so that it does not grow with
/// each round trip.
pub(super) fn spell(context: &Context, location: Attr, out: &mut Vec<u8>) {
    match original_text(context, location) {
        Some(text) => out.extend_from_slice(text),
        None => Speller::new(context, &Options::FOR_MESSAGES, out).attr_in_full(location),
    }
}

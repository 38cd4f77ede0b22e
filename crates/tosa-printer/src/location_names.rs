//! The words that `--mlir-use-nameloc-as-prefix` names values by.

use std::fmt::Write;

use foldhash::HashMap;
use tosa_ir::{Attr, AttrData, LocationData, Module, ValueRef};

/// The first named location in each location that has been searched. Locations share their parts.
#[derive(Default)]
pub(crate) struct LocationNames(HashMap<Attr, Option<Attr>>);

impl LocationNames {
    /// The first name in the location of `value`, spelled so that it can follow a `%`.
    pub(crate) fn word(&mut self, value: ValueRef<'_>) -> Option<String> {
        let module = value.module();
        let named = module.attr(self.first_name(module, value.location().attr()?)?);
        let AttrData::Location(LocationData::Name { name, .. }) = named.data() else { return None };
        let mut word = String::new();
        for &byte in name {
            match byte {
                b' ' => word.push('_'),
                _ if byte.is_ascii_alphanumeric() || b"$._-".contains(&byte) => {
                    word.push(byte.into())
                }
                _ => _ = write!(word, "{byte:X}"),
            }
        }
        if word.bytes().next()?.is_ascii_digit() {
            word.insert(0, '_');
        }
        Some(word)
    }

    fn first_name(&mut self, module: &Module, location: Attr) -> Option<Attr> {
        if let Some(&known) = self.0.get(&location) {
            return known;
        }
        let mut first_in =
            |parts: &[Attr]| parts.iter().find_map(|&part| self.first_name(module, part));
        let name = match module.attr(location).data() {
            AttrData::Location(LocationData::Name { .. }) => Some(location),
            AttrData::Location(LocationData::CallSite { callee, caller }) => {
                first_in(&[*callee, *caller])
            }
            AttrData::Location(LocationData::Fused { parts, .. }) => first_in(parts),
            _ => None,
        };
        self.0.insert(location, name);
        name
    }
}

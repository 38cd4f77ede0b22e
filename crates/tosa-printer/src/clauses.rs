//! The keyword clauses in which `llvm24` writes the properties of TOSA's ops.

use tosa_dialects::{OpDef, Presence, Property, PropertyKind};
use tosa_ir::{AttrRef, OpRef};

use crate::printer::Printer;

impl Printer<'_> {
    /// Writes each property in the order of declaration, and then the other attributes.
    pub(crate) fn clauses(&mut self, op: OpRef<'_>, def: &OpDef) {
        for property in def.properties {
            match (op.attr(property.name), property.presence) {
                (Some(value), Presence::Filled(_)) if property.is_default(value) => {}
                (Some(value), _) => self.clause(property, value),
                // LLVM writes the space before it finds the flag absent.
                (None, Presence::Implied(_)) => self.put(" "),
                (None, _) => {}
            }
        }
        self.discardable_attributes(op);
    }

    fn clause(&mut self, property: &Property, value: AttrRef<'_>) {
        self.put(" ");
        self.put(property.name);
        if let Some((_, case)) = value.as_enum() {
            return ["<", case, ">"].into_iter().for_each(|part| self.put(part));
        }
        self.put("(");
        if value.as_integers().is_some() {
            self.integer_list(value);
        } else if property.kind == PropertyKind::I32 {
            self.spell().attr_without_type(value.id());
        } else {
            self.spell().attr(value.id());
        }
        self.put(")");
    }
}

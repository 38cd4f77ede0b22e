//! Attributes and types that the file holds as text.

use tosa_ir::spelling::{Options, Output, Speller};
use tosa_ir::{Attr, AttrData, OpaqueText, Reference, Type, TypeData};

use super::{BUILTIN, Writer};
use crate::format::distinct_id;

/// Collects a text, and sees to it that the file has the resources and the `distinct` attributes that
/// the text names.
struct Text<'w, 'm> {
    writer: &'w mut Writer<'m>,
    bytes: Vec<u8>,
}

impl Text<'_, '_> {
    fn note(&mut self, opaque: &OpaqueText) {
        for reference in opaque.references() {
            if let Reference::Resource(resource) = *reference {
                self.writer.resource(resource);
            }
        }
    }
}

impl Output for Text<'_, '_> {
    fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }

    fn attr_alias(&mut self, attr: Attr) -> bool {
        match self.writer.module.attr(attr).data() {
            AttrData::DenseResource { resource, .. } => _ = self.writer.resource(*resource),
            AttrData::Opaque { text, .. } => self.note(text),
            AttrData::Distinct { .. } => _ = self.writer.attr(attr),
            _ => {}
        }
        false
    }

    fn distinct_id(&self, attr: Attr) -> Option<u64> {
        self.writer.attr_indices.get(attr.index()).map(distinct_id)
    }

    fn write_type(&mut self, ty: Type, spell: impl FnOnce(&mut Self)) {
        if let TypeData::Opaque(text) = self.writer.module.ty(ty).data() {
            self.note(text);
        }
        spell(self);
    }
}

impl<'m> Writer<'m> {
    pub(super) fn add_attr_as_text(&mut self, attr: Attr) -> u64 {
        let text = self.spell(|speller| speller.attr(attr));
        let dialect = self.dialect_of(&text);
        self.attrs.add(dialect, false, |out| out.bytes(&text))
    }

    pub(super) fn add_type_as_text(&mut self, ty: Type) -> u64 {
        let text = self.spell(|speller| speller.ty(ty));
        let dialect = self.dialect_of(&text);
        self.types.add(dialect, false, |out| out.bytes(&text))
    }

    fn dialect_of(&mut self, text: &[u8]) -> usize {
        let [b'#' | b'!', rest @ ..] = text else { return BUILTIN };
        let len = rest.iter().take_while(|byte| !b".<\0".contains(byte)).count();
        let name = self.module.ident(&String::from_utf8_lossy(&rest[..len]));
        self.dialects.index(self.module.text(name).as_bytes())
    }

    /// What `write` spells, and a terminating zero.
    fn spell(&mut self, write: impl FnOnce(&mut Speller<'_, Text<'_, 'm>>)) -> Vec<u8> {
        let module = self.module;
        let mut text = Text { writer: self, bytes: Vec::new() };
        write(&mut Speller::new(module, &Options::default(), &mut text));
        text.bytes.push(0);
        text.bytes
    }
}

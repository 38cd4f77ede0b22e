//! Named blobs, and entries that belong to other tools.

use tosa_ir::{Attr, Blob, ExternalResources, ResourceBlob};

use super::cursor::{Cursor, shown};
use super::{Reader, Result};
use crate::format::resource as kind;

impl<'s> Reader<'s> {
    pub(super) fn read_resources(&mut self) -> Result<()> {
        let Some([mut sizes, mut data]) = self.tables.resources else { return Ok(()) };
        self.module.external_resources = sizes.list(|sizes| {
            let name = self.text(sizes)?.to_owned();
            let entries = sizes.list(|sizes| {
                let (key, content, kind) =
                    (self.text(sizes)?, data.part(sizes.number()?)?, sizes.byte()?);
                Ok((key.to_owned(), self.external_value(content, kind)?))
            })?;
            Ok(ExternalResources { name, entries })
        })?;
        while !sizes.is_empty() {
            let dialect =
                self.tables.dialects[sizes.index(self.tables.dialects.len(), "dialect")?].name;
            if dialect != b"builtin" {
                let dialect = shown(dialect);
                return Err(sizes
                    .error(format_args!("the resources of the dialect '{dialect}' are unknown")));
            }
            for _ in 0..sizes.count()? {
                self.builtin_resource(&mut sizes, &mut data)?;
            }
        }
        Ok(())
    }

    fn builtin_resource(&mut self, sizes: &mut Cursor<'s>, data: &mut Cursor<'s>) -> Result<()> {
        let (name, content, kind) = (self.text(sizes)?, data.part(sizes.number()?)?, sizes.byte()?);
        let resource = self.module.resource(name);
        self.resources.push(resource);
        // An elided resource has only its name.
        if content.is_empty() {
            return Ok(());
        }
        if kind != kind::BLOB || !self.module.define_resource(resource, self.blob(content)?) {
            let name = shown(name.as_bytes());
            return Err(sizes.error(format_args!("expected one blob for the resource '{name}'")));
        }
        Ok(())
    }

    /// The data ends the entry, so it does not matter whether the padding before it is right.
    fn blob(&self, mut content: Cursor<'s>) -> Result<ResourceBlob> {
        let (alignment, len) = (content.alignment()?, content.number()?);
        content.part((content.rest().len() as u64).saturating_sub(len))?;
        Ok(ResourceBlob {
            alignment,
            data: Blob::in_source(self.source, content.part(len)?.range()),
        })
    }

    /// The value as text has it, where a blob is a string of hex digits.
    fn external_value(&mut self, mut content: Cursor<'s>, kind: u8) -> Result<Attr> {
        match kind {
            kind::BOOL => Ok(Attr::from_bool(content.byte()? != 0)),
            kind::STRING => self.string(&mut content).map(|text| self.module.string_attr(text)),
            kind::BLOB => {
                let ResourceBlob { alignment, data } = self.blob(content)?;
                let [head, body] =
                    [&alignment.to_le_bytes(), &*data.bytes()].map(const_hex::encode_upper);
                Ok(self.module.string_attr(format!("0x{head}{body}")))
            }
            _ => Err(content.error(format_args!("resource kind {kind} is unknown"))),
        }
    }
}

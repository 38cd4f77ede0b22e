//! Named blobs, and entries that belong to other tools.

use tosa_ir::{AttrRef, Blob, Diagnostic, Location, Resource, ResourceBlob};

use super::buffer::Buffer;
use super::{BUILTIN, Writer};
use crate::format::resource as kind;

/// Padding is written out, so a few bytes of input must not ask for gigabytes of it.
const MAX_ALIGNMENT: usize = 64 << 10;

/// The two sections about resources.
#[derive(Default)]
pub struct Resources {
    pub sizes: Buffer,
    pub data: Buffer,
    /// What the start of the data must be aligned to.
    pub alignment: usize,
}

impl Resources {
    /// Ends the entry whose data began at `start`.
    fn end_entry(&mut self, key: usize, start: usize, kind: u8) {
        self.sizes.count(key);
        self.sizes.count(self.data.len() - start);
        self.sizes.byte(kind);
    }

    fn blob(&mut self, name: &str, blob: &ResourceBlob) -> Result<(), Diagnostic> {
        let alignment = blob.alignment.max(1) as usize;
        if alignment > MAX_ALIGNMENT {
            let name = name.escape_debug();
            let message =
                format!("the alignment of resource '{name}' exceeds the limit of {MAX_ALIGNMENT}");
            return Err(Diagnostic::error(Location::UNKNOWN, message));
        }
        self.alignment = self.alignment.max(alignment);
        self.data.count(alignment);
        self.data.count(blob.data.len());
        self.data.pad_to(alignment);
        self.data.blob(&blob.data);
        Ok(())
    }
}

impl Writer<'_> {
    /// The index of a resource, which is added to the table on its first use.
    pub(super) fn resource(&mut self, resource: Resource) -> u64 {
        self.resource_indices.get(resource.index()).unwrap_or_else(|| {
            self.resources.push(resource);
            self.resource_indices.set(resource.index(), self.resources.len() as u64 - 1)
        })
    }

    pub(super) fn encode_resources(&mut self, elide_data: bool) -> Result<Resources, Diagnostic> {
        let (module, mut out) = (self.module, Resources::default());
        self.encode_external_resources(&mut out)?;
        if !self.resources.is_empty() {
            out.sizes.count(BUILTIN);
            out.sizes.count(self.resources.len());
        }
        for &resource in &self.resources {
            let (name, start) = (module.resource_name(resource), out.data.len());
            if let Some(blob) = module.resource_blob(resource).filter(|_| !elide_data) {
                out.blob(name, blob)?;
            }
            out.end_entry(self.strings.index(name.as_bytes()), start, kind::BLOB);
        }
        Ok(out)
    }

    fn encode_external_resources(&mut self, out: &mut Resources) -> Result<(), Diagnostic> {
        let module = self.module;
        out.sizes.count(module.external_resources.len());
        for group in &module.external_resources {
            out.sizes.count(self.strings.index(group.name.as_bytes()));
            out.sizes.count(group.entries.len());
            for (key, value) in &group.entries {
                let (value, start) = (module.attr(*value), out.data.len());
                let kind = if let Some(blob) = spelled_blob(value) {
                    out.blob(key, &blob)?;
                    kind::BLOB
                } else if let Some(string) = value.as_bytes() {
                    out.data.count(self.strings.index(string));
                    kind::STRING
                } else {
                    out.data.byte(u8::from(value.as_bool() == Some(true)));
                    kind::BOOL
                };
                out.end_entry(self.strings.index(key.as_bytes()), start, kind);
            }
        }
        Ok(())
    }
}

/// The blob that a string of hex digits stands for. Its first four bytes are its alignment.
fn spelled_blob(value: AttrRef<'_>) -> Option<ResourceBlob> {
    let bytes = const_hex::decode(value.as_str()?.strip_prefix("0x")?).ok()?;
    let (alignment, data) = bytes.split_first_chunk()?;
    let alignment = Some(u32::from_le_bytes(*alignment)).filter(|it| it.is_power_of_two())?;
    Some(ResourceBlob { alignment, data: Blob::copy_of(data) })
}

//! The `{-# ... #-}` section of a file: named blobs, and entries that belong to other tools.

use std::sync::OnceLock;

use crate::{Attr, AttrData, Blob, Context, Resource, Type};

#[derive(Clone)]
pub(crate) struct ResourceEntry {
    name: Box<str>,
    /// Set late, because a file defines its blobs after it uses them.
    blob: OnceLock<ResourceBlob>,
}

/// The data of a resource.
#[derive(Clone, Debug)]
pub struct ResourceBlob {
    /// A power of two, which the text holds in its first four bytes.
    pub alignment: u32,
    /// The bytes after those.
    pub data: Blob,
}

/// A group under `external_resources`, kept to be written back.
#[derive(Clone, Debug)]
pub struct ExternalResources {
    pub name: String,
    /// Each value is a string or a boolean.
    pub entries: Vec<(String, Attr)>,
}

impl Context {
    /// The resource with this name, which need not have data yet.
    pub fn resource(&self, name: &str) -> Resource {
        Resource::from_index(self.resources.intern_with(
            name,
            |name, entry| **name == *entry.name,
            |name| ResourceEntry { name: name.into(), blob: OnceLock::new() },
        ))
    }

    /// Whether any resource has been named. This is at hand, where a constant may be far from the cache.
    #[inline]
    pub fn has_resources(&self) -> bool {
        self.resources.len() > 0
    }

    pub fn resource_name(&self, resource: Resource) -> &str {
        &self.resources.get(resource.index()).name
    }

    /// The data of a resource. An elided one has none.
    pub fn resource_blob(&self, resource: Resource) -> Option<&ResourceBlob> {
        self.resources.get(resource.index()).blob.get()
    }

    /// Gives a resource its data. Returns false, and changes nothing, if it has some already.
    pub fn define_resource(&self, resource: Resource, blob: ResourceBlob) -> bool {
        self.resources.get(resource.index()).blob.set(blob).is_ok()
    }

    /// A `dense_resource` over a new blob, named `stem`, or `stem_N` where that is taken.
    pub fn new_resource_attr(&self, ty: Type, stem: &str, blob: ResourceBlob) -> Attr {
        let fresh = self.resources.len();
        let mut resource = self.resource(stem);
        // Starting from the count finds a free suffix at once, however many share the stem.
        let mut suffix = fresh;
        while resource.index() < fresh {
            resource = self.resource(&format!("{stem}_{suffix}"));
            suffix += 1;
        }
        self.define_resource(resource, blob);
        self.intern_attr(AttrData::DenseResource { ty, resource })
    }
}

//! IR to bytecode, in one walk.

mod attributes;
mod buffer;
mod ops;
mod properties;
mod resources;
mod tables;
mod text;
mod types;

use std::io::{self, BufWriter, Write};

use tosa_ir::{Diagnostic, Generation, Location, Module, Resource, TargetVersion};

use crate::format::{MAGIC, VERSIONED_DIALECTS, section, version};
use buffer::Buffer;
use tables::{Entries, Numbering, RecentPositions, Runs, Strings};

/// How to write bytecode.
#[derive(Clone, Debug, Default)]
pub struct WriteOptions {
    /// The version of the format, if not the newest.
    pub version: Option<u64>,
    /// The name of the producer, if not this program's.
    pub producer: Option<String>,
    /// Write the names of the resources, and not their data.
    pub elide_resources: bool,
}

/// A file that is ready to be written. It refers to the weights, and holds no copy of them.
pub struct Encoded(Buffer);

impl Encoded {
    pub fn write(&self, sink: &mut dyn Write) -> io::Result<()> {
        let mut sink = BufWriter::with_capacity(64 << 10, sink);
        self.0.write(&mut sink)?;
        sink.flush()
    }
}

/// Encodes a module that is valid and conforms to its target version.
pub fn encode(module: &Module, options: &WriteOptions) -> Result<Encoded, Diagnostic> {
    let refuse = |message: String| Err(Diagnostic::error(Location::UNKNOWN, message));
    let (version, newest) = (options.version.unwrap_or(version::NEWEST), version::NEWEST);
    if version > newest {
        return refuse(format!(
            "unsupported version requested {version}, must be in range [0, {newest}]"
        ));
    }
    let producer = options.producer.clone().unwrap_or_else(|| own_name(module.target_version()));
    if producer.contains('\0') {
        return refuse("the producer's name may not hold a zero byte".into());
    }
    let mut writer = Writer::new(module, version);
    let ops = ops::encode(&mut writer)?;
    let mut file = Buffer::default();
    file.bytes(MAGIC);
    file.number(version);
    file.bytes(producer.as_bytes());
    file.byte(0);
    writer.assemble(ops, options.elide_resources, &mut file)?;
    Ok(Encoded(file))
}

/// The reader takes the generation from this, as nothing else in a file need show it.
fn own_name(TargetVersion { generation, oldest }: TargetVersion) -> String {
    let name = concat!("tosa-opt ", env!("CARGO_PKG_VERSION"));
    if generation == oldest { format!("{name} for {generation}") } else { name.into() }
}

/// The index of the builtin dialect in the file.
const BUILTIN: usize = 0;

/// The tables of a file in the making.
struct Writer<'m> {
    module: &'m Module,
    version: u64,
    strings: Strings<'m>,
    dialects: Strings<'m>,
    op_names: Runs,
    attrs: Entries,
    types: Entries,
    /// Those of unregistered ops: the index of an attribute each.
    properties: Vec<u64>,
    resources: Vec<Resource>,
    attr_indices: Numbering,
    type_indices: Numbering,
    resource_indices: Numbering,
    /// By the index of a string, that of its attribute.
    string_attrs: Numbering,
    /// By the index of a name, that of its string attribute.
    ident_attrs: Numbering,
    /// The attribute that names the source.
    source_name: Option<u64>,
    positions: RecentPositions,
}

impl<'m> Writer<'m> {
    fn new(module: &'m Module, version: u64) -> Self {
        let mut dialects = Strings::default();
        dialects.index(b"builtin");
        Self {
            module,
            version,
            strings: Strings::default(),
            dialects,
            op_names: Runs::default(),
            attrs: Entries { data: Buffer::for_ops_of(module), sizes: Runs::default() },
            types: Entries::default(),
            properties: Vec::new(),
            resources: Vec::new(),
            attr_indices: Numbering::with_capacity(module.attr_capacity()),
            type_indices: Numbering::with_capacity(module.type_capacity()),
            resource_indices: Numbering::default(),
            string_attrs: Numbering::default(),
            ident_attrs: Numbering::default(),
            source_name: None,
            positions: RecentPositions::default(),
        }
    }

    fn generation(&self) -> Generation {
        self.module.target_version().generation
    }

    fn assemble(
        mut self,
        ops: Buffer,
        elide_resources: bool,
        file: &mut Buffer,
    ) -> Result<(), Diagnostic> {
        let resources = self.encode_resources(elide_resources)?;
        file.section(section::DIALECTS, self.encode_dialects(), 1);
        let mut sizes = Buffer::default();
        sizes.count(self.attrs.sizes.len);
        sizes.count(self.types.sizes.len);
        self.attrs.sizes.encode(&mut sizes);
        self.types.sizes.encode(&mut sizes);
        file.section(section::ENTRY_SIZES, sizes, 1);
        self.attrs.data.append(self.types.data);
        file.section(section::ENTRIES, self.attrs.data, 1);
        file.section(section::OPS, ops, 1);
        file.section(section::RESOURCE_SIZES, resources.sizes, 1);
        file.section(section::RESOURCES, resources.data, resources.alignment);
        file.section(section::STRINGS, self.strings.encode(), 1);
        if self.version >= version::PROPERTIES {
            file.section(section::PROPERTIES, encode_properties(&self.properties), 1);
        }
        Ok(())
    }

    fn encode_dialects(&mut self) -> Buffer {
        let mut out = Buffer::default();
        out.count(self.dialects.all.len());
        for &name in &self.dialects.all {
            let index = self.strings.index(name);
            if self.version < version::DIALECT_VERSIONS {
                out.count(index);
                continue;
            }
            let has_version = self.generation() >= Generation::Llvm24
                && VERSIONED_DIALECTS.iter().any(|versioned| versioned.as_bytes() == name);
            out.flagged(index, has_version);
            if has_version {
                let mut version = Buffer::default();
                version.number(1);
                out.section(section::DIALECT_VERSION, version, 1);
            }
        }
        if self.version >= version::OPTIONAL_ARGUMENT_LOCATIONS {
            out.count(self.op_names.len);
        }
        std::mem::take(&mut self.op_names).encode(&mut out);
        out
    }
}

fn encode_properties(attrs: &[u64]) -> Buffer {
    let mut out = Buffer::default();
    out.count(attrs.len());
    for &attr in attrs {
        let mut entry = Buffer::default();
        entry.number(attr);
        out.count(entry.len());
        out.append(entry);
    }
    out
}

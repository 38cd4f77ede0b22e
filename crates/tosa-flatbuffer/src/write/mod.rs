//! From a module to a file.
//!
//! `prepare` brings the module within the format, where that changes no value. Then the tables are
//! built in memory. Anything that cannot be written is found by then, before there is any output.

mod attributes;
mod block;
mod buffer;
mod data;
mod entry;
mod location;
mod names;
mod obstacle;
mod prepare;
mod tensors;

use std::io::{self, BufWriter, Write};

use foldhash::{HashMap, HashSet};
use tosa_dialects::target::{self, Target, Version};
use tosa_ir::{Attr, AttrRef, Diagnostic, Module, OpName, OpRef, Type, ValueTable};

use self::buffer::{Addressing, Buffer, Field, Offset};
use self::data::Data;
use self::obstacle::{Obstacle, Obstacles};
use self::tensors::{Fields, VariableTensor};
use crate::schema::{self, compatibility, graph, library};
use crate::version::{self, FileVersion};

/// How to write a file.
#[derive(Clone, Debug)]
pub struct Options {
    /// In a file of more bytes than this, tensors refer to their data by its position. The default
    /// is also the most that takes effect: the size limit of a flatbuffer.
    pub max_flatbuffer_bytes: u64,
}

const MAX_FLATBUFFER_BYTES: u64 = i32::MAX as u64 - 1;

impl Default for Options {
    fn default() -> Self {
        Self { max_flatbuffer_bytes: MAX_FLATBUFFER_BYTES }
    }
}

/// A file that is ready to be written. Its weights are still those of the module.
pub struct Encoded {
    /// The tables, from `start` on.
    tables: Vec<u8>,
    start: usize,
    data: Vec<Data>,
    data_len: u64,
}

impl Encoded {
    /// The size of the file in bytes.
    pub fn size(&self) -> u64 {
        self.data_len.saturating_add((self.tables.len() - self.start) as u64)
    }

    pub fn write(&self, output: &mut dyn Write) -> io::Result<()> {
        // Large pieces of data pass this buffer by.
        let mut output = BufWriter::with_capacity(64 << 10, output);
        output.write_all(&self.tables[self.start..])?;
        self.data.iter().try_for_each(|data| data.write(&mut output))?;
        output.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }
}

/// The file for a valid `module`, or the first of each kind of thing in it that the format lacks.
pub fn encode(module: &Module, options: &Options) -> Result<Encoded, Vec<Diagnostic>> {
    let entry = entry::find(module)?;
    entry::check_nothing_is_lost(module, entry)?;
    let prepared = prepare::prepared(module, entry.id())?;
    let entry = prepared.as_ref().map_or(entry, |(module, entry)| module.op(*entry));
    let stated = stated_version(entry).map_err(|error| vec![error])?;
    let encoded = Writer::new(entry.module(), stated, Addressing::Vectors).file(entry)?;
    if encoded.size() <= options.max_flatbuffer_bytes.min(MAX_FLATBUFFER_BYTES) {
        return Ok(encoded);
    }
    Writer::new(entry.module(), stated, Addressing::Positions).file(entry)
}

/// The version of the module's target, or else of the file that it was read from.
fn stated_version(entry: OpRef<'_>) -> Result<Option<FileVersion>, Diagnostic> {
    let root = entry.module().root();
    let of_file = root.attr(version::ATTRIBUTE).map(|attr| {
        let version = attr.as_str().and_then(FileVersion::parse);
        version.filter(|version| version.specification().is_some()).ok_or(attr)
    });
    if let Some(attr) = Target::attribute_of(entry) {
        let wanted = Target::read(attr).map_err(|why| root.error(why))?.version;
        let kept = of_file.and_then(Result::ok).filter(|it| it.specification() == Some(wanted));
        return Ok(Some(kept.unwrap_or(wanted.into())));
    }
    of_file.transpose().map_err(|attr: AttrRef<'_>| {
        let reason = format_args!("its {} is {attr}, not 1.0 or 1.1", version::ATTRIBUTE);
        Obstacle::new(reason, "--tosa-attach-target sets the version").at(root)
    })
}

/// The year and month of a release of Arm's serialization library.
type Release = [i32; 2];

/// Arm's readers refuse a file from a later release than their own, unless it says that they will do.
/// A 1.0 file claims the release that ExecuTorch writes with.
const RELEASE_FOR_1_0: Release = [2026, 5];
const RELEASE_FOR_1_1: Release = [2026, 8];
const LATEST_RELEASE: Release = [2026, 11];

struct Writer<'m> {
    module: &'m Module,
    buffer: Buffer,
    obstacles: Obstacles,
    stated: Option<FileVersion>,
    /// Whether the file has any number that came with TOSA 1.1.
    uses_1_1: bool,
    oldest_reader: Release,
    features: u64,
    /// The bytes of all splats, spelled out.
    splat_bytes: u64,

    regions: Vec<Offset>,
    names: ValueTable<Offset>,
    /// The names of inputs and outputs, which no other tensor may have.
    reserved_names: HashSet<Vec<u8>>,
    /// By offset, the names that are too long to be shared.
    long_names: HashMap<u32, Vec<u8>>,
    name_count: usize,
    variables: HashMap<&'m [u8], VariableTensor>,

    /// What has been built, and can be referred to again.
    types: HashMap<Type, Fields>,
    constants: HashMap<Attr, Fields>,
    attributes: HashMap<(OpName, Attr), Offset>,
    locations: Vec<Option<Offset>>,
    scratch: Vec<u8>,
}

impl<'m> Writer<'m> {
    fn new(module: &'m Module, stated: Option<FileVersion>, addressing: Addressing) -> Self {
        const BYTES_PER_OP: usize = 256;
        Self {
            module,
            buffer: Buffer::new(addressing, module.op_capacity() * BYTES_PER_OP),
            obstacles: Obstacles::default(),
            stated,
            uses_1_1: false,
            oldest_reader: RELEASE_FOR_1_1,
            features: 0,
            splat_bytes: 0,
            regions: Vec::new(),
            names: ValueTable::new(module),
            reserved_names: HashSet::default(),
            long_names: HashMap::default(),
            name_count: 0,
            variables: HashMap::default(),
            types: HashMap::default(),
            constants: HashMap::default(),
            attributes: HashMap::default(),
            locations: Vec::new(),
            scratch: Vec::new(),
        }
    }

    fn file(mut self, entry: OpRef<'m>) -> Result<Encoded, Vec<Diagnostic>> {
        self.function(entry);
        if !self.obstacles.errors.is_empty() {
            return Err(self.obstacles.errors);
        }
        let version = self.stated.unwrap_or_else(|| {
            let fits_1_0 = !self.uses_1_1 && target::first_version(entry) == Version::V1_0;
            if fits_1_0 { Version::V1_0 } else { Version::V1_1 }.into()
        });
        let graph = self.graph(version);
        self.buffer.finish(graph).ok_or_else(|| {
            let reason = "its ops, names and locations take over 1 GiB";
            vec![Obstacle::new(reason, "--strip-debuginfo drops the locations").at(entry)]
        })
    }

    fn graph(&mut self, version: FileVersion) -> Offset {
        use schema::version::{DRAFT, MAJOR, MINOR, PATCH};
        let [major, minor, patch] = version.numbers.map(Field::I32);
        let draft = Field::Byte(version.is_draft.into());
        let numbers = [(MAJOR, major), (MINOR, minor), (PATCH, patch), (DRAFT, draft)];
        // A region is finished after those in it, and the main one must come first.
        self.regions.reverse();
        let mut fields = vec![
            (graph::VERSION, Field::Child(self.buffer.table(&numbers))),
            (graph::REGIONS, Field::Child(self.buffer.list(&self.regions))),
        ];
        if version.specification() == Some(Version::V1_0) {
            fields.push((graph::LIBRARY, self.release(RELEASE_FOR_1_0)));
        } else {
            let needs = [
                (compatibility::FEATURES, Field::U64(self.features)),
                (compatibility::OLDEST_READER, self.release(self.oldest_reader)),
            ];
            fields.push((graph::COMPATIBILITY, Field::Child(self.buffer.table(&needs))));
            fields.push((graph::LIBRARY, self.release(LATEST_RELEASE)));
        }
        self.buffer.table(&fields)
    }

    fn release(&mut self, [year, month]: Release) -> Field {
        Field::Child(self.buffer.table(&[
            (library::YEAR, Field::I32(year)),
            (library::MONTH, Field::I32(month)),
            (library::MICRO, Field::I32(0)),
            (library::MODIFIER, Field::Child(self.buffer.empty)),
        ]))
    }

    /// Notes the use of a number that came with TOSA 1.1.
    fn use_1_1(&mut self) -> obstacle::Result<()> {
        self.uses_1_1 = true;
        match self.stated.and_then(FileVersion::specification) {
            Some(Version::V1_0) => Err(Obstacle::needs_1_1()),
            _ => Ok(()),
        }
    }
}

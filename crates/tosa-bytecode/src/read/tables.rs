//! The header, and where each entry of each table lies. Nothing is decoded until an op uses it.

use std::ops::Range;

use super::Result;
use super::cursor::{Cursor, error_at};
use crate::format::{MAGIC, section, version};

pub struct Tables<'s> {
    pub version: u64,
    pub producer: &'s [u8],
    pub strings: Vec<&'s [u8]>,
    pub dialects: Vec<Dialect<'s>>,
    pub op_names: Vec<OpNameEntry<'s>>,
    pub attrs: Entries<'s>,
    pub types: Entries<'s>,
    pub properties: Vec<Range<usize>>,
    /// The resources' sizes, and their data.
    pub resources: Option<[Cursor<'s>; 2]>,
    pub ops: Cursor<'s>,
}

#[derive(Clone, Copy)]
pub struct Dialect<'s> {
    pub name: &'s [u8],
    pub has_version: bool,
}

#[derive(Clone, Copy)]
pub struct OpNameEntry<'s> {
    pub dialect: Dialect<'s>,
    /// Without the dialect's.
    pub name: &'s [u8],
    /// Whether the writer knew the op, and so stored its properties in the op's own way.
    pub was_registered: bool,
}

/// An attribute or a type.
pub struct Entry<'s> {
    pub bytes: Range<usize>,
    pub dialect: Dialect<'s>,
    /// Otherwise it is text.
    pub is_binary: bool,
}

/// The attributes, or the types. There is about one for each op, so they are packed.
#[derive(Default)]
pub struct Entries<'s> {
    /// The offset at which each starts, above its flags. The last is where they end.
    starts: Vec<u64>,
    /// The index at which each run of one dialect begins.
    dialects: Vec<(usize, Dialect<'s>)>,
}

impl<'s> Entries<'s> {
    const IS_BINARY: u64 = 1;
    const IS_BUILTIN: u64 = 2;
    const FLAG_BITS: u32 = 2;

    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len().saturating_sub(1)
    }

    pub fn get(&self, index: usize) -> Entry<'s> {
        let run = self.dialects.partition_point(|&(first, _)| first <= index) - 1;
        let is_binary = self.starts[index] & Self::IS_BINARY != 0;
        Entry { bytes: self.bytes(index), dialect: self.dialects[run].1, is_binary }
    }

    /// The index of the entry that holds the byte at `offset`.
    pub fn index_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|start| (start >> Self::FLAG_BITS) as usize <= offset) - 1
    }

    /// The bytes of an entry, if it is in the builtin dialect's encoding.
    #[inline]
    pub fn builtin(&self, index: usize) -> Option<Range<usize>> {
        let flags = Self::IS_BINARY | Self::IS_BUILTIN;
        (self.starts[index] & flags == flags).then(|| self.bytes(index))
    }

    #[inline]
    fn bytes(&self, index: usize) -> Range<usize> {
        let offset = |index: usize| (self.starts[index] >> Self::FLAG_BITS) as usize;
        offset(index)..offset(index + 1)
    }

    #[inline]
    fn push_start(&mut self, offset: usize, flags: u64) {
        self.starts.push((offset as u64) << Self::FLAG_BITS | flags);
    }
}

impl<'s> Tables<'s> {
    pub fn locate(file: &'s [u8]) -> Result<Self> {
        let mut cursor = Cursor::new(file, 0..file.len());
        let (version, producer) = header(&mut cursor)?;
        let sections = sections(cursor)?;
        let required = |id: u8| {
            let name = section::NAMES[usize::from(id)];
            sections[usize::from(id)].ok_or_else(|| {
                error_at(file.len(), format_args!("the {name} section is missing"))
                    .with_help("the file is cut short or damaged")
            })
        };
        let has = |id: u8| sections[usize::from(id)].is_some();
        let resources = match has(section::RESOURCE_SIZES) || has(section::RESOURCES) {
            true => Some([required(section::RESOURCE_SIZES)?, required(section::RESOURCES)?]),
            false => None,
        };
        let mut tables = Self {
            version,
            producer,
            strings: strings(required(section::STRINGS)?)?,
            dialects: Vec::new(),
            op_names: Vec::new(),
            attrs: Entries::default(),
            types: Entries::default(),
            properties: Vec::new(),
            resources,
            ops: required(section::OPS)?,
        };
        tables.locate_dialects(required(section::DIALECTS)?)?;
        tables.locate_entries(required(section::ENTRY_SIZES)?, required(section::ENTRIES)?)?;
        if version >= version::PROPERTIES {
            tables.properties = properties(required(section::PROPERTIES)?)?;
        }
        Ok(tables)
    }

    /// A string's index. From the version `flagged_since` on, a flag goes with it.
    fn flagged_string(
        &self,
        cursor: &mut Cursor<'s>,
        flagged_since: u64,
    ) -> Result<(&'s [u8], bool)> {
        let (index, flag) = if self.version >= flagged_since {
            cursor.flagged()?
        } else {
            (cursor.number()?, false)
        };
        Ok((self.strings[cursor.checked_index(index, self.strings.len(), "string")?], flag))
    }

    fn locate_dialects(&mut self, mut cursor: Cursor<'s>) -> Result<()> {
        self.dialects = cursor.list(|cursor| {
            let (name, has_version) = self.flagged_string(cursor, version::DIALECT_VERSIONS)?;
            if has_version {
                cursor.expect_section(section::DIALECT_VERSION)?;
            }
            Ok(Dialect { name, has_version })
        })?;
        if self.version >= version::OPTIONAL_ARGUMENT_LOCATIONS {
            cursor.number()?;
        }
        while !cursor.is_empty() {
            let dialect = self.dialects[cursor.index(self.dialects.len(), "dialect")?];
            for _ in 0..cursor.count()? {
                let (name, was_registered) =
                    self.flagged_string(&mut cursor, version::PROPERTIES)?;
                self.op_names.push(OpNameEntry { dialect, name, was_registered });
            }
        }
        Ok(())
    }

    fn locate_entries(&mut self, mut sizes: Cursor<'s>, mut data: Cursor<'s>) -> Result<()> {
        let counts = [sizes.count()?, sizes.count()?];
        for (table, count) in [&mut self.attrs, &mut self.types].into_iter().zip(counts) {
            table.starts.reserve_exact(count + 1);
            while table.starts.len() < count {
                let dialect = self.dialects[sizes.index(self.dialects.len(), "dialect")?];
                table.dialects.push((table.starts.len(), dialect));
                let builtin = if dialect.name == b"builtin" { Entries::IS_BUILTIN } else { 0 };
                for _ in 0..sizes.count()? {
                    let (len, is_binary) = sizes.flagged()?;
                    let binary = if is_binary { Entries::IS_BINARY } else { 0 };
                    table.push_start(data.part(len)?.offset(), builtin | binary);
                }
            }
            table.push_start(data.offset(), 0);
        }
        sizes.finish("the offsets of attributes and types")
    }
}

/// The version and the producer.
fn header<'s>(cursor: &mut Cursor<'s>) -> Result<(u64, &'s [u8])> {
    if cursor.part(MAGIC.len() as u64)?.rest() != MAGIC {
        return Err(error_at(0, "the magic number is missing"));
    }
    let version = cursor.number()?;
    if version > version::NEWEST {
        let newest = version::NEWEST;
        return Err(error_at(
            MAGIC.len(),
            format_args!("version {version} is newer than {newest}"),
        )
        .with_help(format_args!("write the file with --emit-bytecode-version={newest}")));
    }
    let len = cursor.rest().iter().take_while(|&&byte| byte != 0).count();
    let producer = cursor.part(len as u64)?.rest();
    cursor.byte()?;
    Ok((version, producer))
}

/// The sections, by their numbers.
fn sections(mut cursor: Cursor<'_>) -> Result<[Option<Cursor<'_>>; section::NAMES.len()]> {
    let mut sections = [None; section::NAMES.len()];
    while !cursor.is_empty() {
        let (at, (id, content)) = (cursor.offset(), cursor.section()?);
        match sections.get_mut(usize::from(id)) {
            Some(vacant @ None) => *vacant = Some(content),
            Some(_) => return Err(error_at(at, format_args!("section {id} comes twice"))),
            None => return Err(error_at(at, format_args!("section {id} is unknown"))),
        }
    }
    Ok(sections)
}

/// The lengths come first, in reverse. Each counts a terminating zero.
fn strings(mut cursor: Cursor<'_>) -> Result<Vec<&[u8]>> {
    let lengths: Vec<u64> = cursor.list(Cursor::number)?;
    let string = |&len: &u64| match cursor.part(len)?.rest() {
        [text @ .., _] => Ok(text),
        [] => Err(cursor.error("a string has no end")),
    };
    let strings = lengths.iter().rev().map(string).collect::<Result<_>>()?;
    cursor.finish("the strings")?;
    Ok(strings)
}

fn properties(mut cursor: Cursor<'_>) -> Result<Vec<Range<usize>>> {
    if cursor.is_empty() {
        return Ok(Vec::new());
    }
    cursor.list(|cursor| Ok(cursor.sized_part()?.range()))
}

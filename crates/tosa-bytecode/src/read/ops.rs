//! Ops, blocks and regions.

use std::ops::Range;

use smallvec::SmallVec;
use tosa_dialects::{def_of, load, lookup_retired};
use tosa_ir::{Attr, AttrData, Block, InsertPoint, Location, OpName, OpSpec, Region, Type, Value};
use tosa_parser::limits::MAX_REGION_DEPTH;

use super::cursor::{Cursor, error_at, shown};
use super::properties::Layouts;
use super::{Reader, Result};
use crate::format::{part, section, version};

/// Reads the file's one block into the body of the module.
pub fn read(reader: &mut Reader<'_>) -> Result<()> {
    let (tables, body) = (reader.tables, reader.module.body().id());
    let mut cursor = tables.ops;
    let mut ops = OpReader {
        names: tables.op_names.iter().map(|_| None).collect(),
        properties: vec![None; tables.properties.len()],
        values: Vec::new(),
        scope_start: 0,
        placeholders: None,
        unclaimed: cursor.rest().len(),
        reader,
    };
    ops.block(&mut cursor, body, &mut OpenRegion { blocks: &[], undefined: 0..0, depth: 0 })?;
    if ops.reader.module.body().argument_count() > 0 {
        return Err(cursor.error("the outermost block has arguments"));
    }
    cursor.finish("the last op")
}

struct OpReader<'r, 's> {
    reader: &'r mut Reader<'s>,
    /// By their indices in the file, as far as they have been used.
    names: Vec<Option<KnownName>>,
    properties: Vec<Option<KnownProperties>>,
    /// The values of the open regions. One that is used before its definition has a placeholder.
    values: Vec<Option<Value>>,
    /// Operands count from here: the first value of the innermost isolated region.
    scope_start: usize,
    /// The block whose arguments the placeholders are.
    placeholders: Option<Block>,
    /// How many more blocks and values there can be. Each takes a byte, and regions claim them ahead.
    unclaimed: usize,
}

struct KnownName {
    name: OpName,
    /// An op that is not in the table has none.
    layouts: Option<Box<Layouts>>,
}

#[derive(Clone, Copy)]
struct KnownProperties {
    /// The index of the name of the op that they were read for.
    op: u32,
    dictionary: Attr,
    size: u32,
}

struct OpenRegion<'b> {
    blocks: &'b [Block],
    /// The region's places in the list of values that it has yet to define.
    undefined: Range<usize>,
    depth: usize,
}

impl<'s> OpReader<'_, 's> {
    fn regions(&mut self, cursor: &mut Cursor<'s>, depth: usize) -> Result<SmallVec<[Region; 2]>> {
        // The outermost op need not be counted in text, where it may be implicit.
        if depth > MAX_REGION_DEPTH {
            return Err(cursor
                .error(format_args!("regions nest deeper than the limit of {MAX_REGION_DEPTH}")));
        }
        let (count, is_isolated) = cursor.flagged()?;
        let outer_start = self.scope_start;
        let mut own_section;
        let mut cursor = cursor;
        if is_isolated && count > 0 {
            self.scope_start = self.values.len();
            if self.reader.tables.version >= version::REGION_SECTIONS {
                own_section = cursor.expect_section(section::OPS)?;
                cursor = &mut own_section;
            }
        }
        let regions =
            (0..cursor.checked_count(count)?).map(|_| self.region(cursor, depth + 1)).collect();
        self.scope_start = outer_start;
        regions
    }

    fn region(&mut self, cursor: &mut Cursor<'s>, depth: usize) -> Result<Region> {
        let region = self.reader.module.create_region();
        let block_count = self.claim(cursor)?;
        if block_count == 0 {
            return Ok(region);
        }
        let first = self.values.len();
        let end = first + self.claim(cursor)?;
        self.values.resize(end, None);
        let blocks: SmallVec<[Block; 2]> =
            (0..block_count).map(|_| self.reader.module.create_block()).collect();
        let mut open = OpenRegion { blocks: &blocks, undefined: first..end, depth };
        for &block in &blocks {
            self.reader.module.append_block(region, block);
            self.block(cursor, block, &mut open)?;
        }
        if !open.undefined.is_empty() {
            return Err(cursor.error("a region defines fewer values than it declares"));
        }
        self.values.truncate(first);
        Ok(region)
    }

    fn claim(&mut self, cursor: &mut Cursor<'s>) -> Result<usize> {
        let count = cursor.count()?;
        let left = self.unclaimed.checked_sub(count);
        self.unclaimed =
            left.ok_or_else(|| cursor.error("regions declare more than the file can hold"))?;
        Ok(count)
    }

    fn block(
        &mut self,
        cursor: &mut Cursor<'s>,
        block: Block,
        region: &mut OpenRegion<'_>,
    ) -> Result<()> {
        let (op_count, has_arguments) = cursor.flagged()?;
        if has_arguments {
            let count = cursor.count()?;
            for _ in 0..count {
                let (ty, location) = self.argument(cursor)?;
                let argument = self.reader.module.add_argument(block, ty, location);
                self.define(argument, region, cursor)?;
            }
            if self.reader.tables.version >= version::USE_LIST_ORDERS && cursor.byte()? != 0 {
                skip_use_list_orders(cursor, count)?;
            }
        }
        (0..cursor.checked_count(op_count)?).try_for_each(|_| self.op(cursor, block, region))
    }

    fn argument(&mut self, cursor: &mut Cursor<'s>) -> Result<(Type, Location)> {
        let (reader, at) = (&mut *self.reader, cursor.offset());
        let (index, has_location) = match reader.tables.version {
            version::OPTIONAL_ARGUMENT_LOCATIONS.. => cursor.flagged()?,
            _ => (cursor.number()?, true),
        };
        reader.expansion.take_referred();
        let ty = reader.type_at(cursor.checked_index(index, reader.types.len(), "type")?)?;
        let size = reader.expansion.take_referred();
        reader.expansion.spend(size, at)?;
        let unknown = Location::at(at).with_attr(Attr::UNKNOWN_LOCATION);
        Ok((ty, if has_location { reader.location_at(at, cursor)? } else { unknown }))
    }

    fn op(
        &mut self,
        cursor: &mut Cursor<'s>,
        block: Block,
        region: &mut OpenRegion<'_>,
    ) -> Result<()> {
        let at = cursor.offset();
        let name_index = cursor.index(self.names.len(), "op name")?;
        let (name, parts) = (self.name(name_index, at)?, cursor.byte()?);
        let has = |part: u8| parts & part != 0;
        let mut spec = OpSpec::new(name, self.reader.location_at(at, cursor)?);
        // Locations are printed through aliases, so their uses cost nothing.
        self.reader.expansion.take_referred();
        if has(part::ATTRIBUTES) {
            spec.attributes = self.reader.attr(cursor)?;
            if !matches!(self.reader.module.attr(spec.attributes).data(), AttrData::Dictionary(_)) {
                return Err(cursor.error("an op's attributes must be a dictionary"));
            }
        }
        if has(part::PROPERTIES) {
            spec.properties = Some(self.properties(cursor, name_index)?);
        }
        let mut result_types = SmallVec::<[Type; 4]>::new();
        for _ in 0..if has(part::RESULTS) { cursor.count()? } else { 0 } {
            result_types.push(self.reader.ty(cursor)?);
        }
        let size = self.reader.expansion.take_referred();
        self.reader.expansion.spend(size, at)?;
        let mut operands = SmallVec::<[Value; 8]>::new();
        for _ in 0..if has(part::OPERANDS) { cursor.count()? } else { 0 } {
            operands.push(self.operand(cursor)?);
        }
        let mut successors = Vec::new();
        if has(part::SUCCESSORS) {
            let blocks = region.blocks;
            successors = cursor.list(|cursor| Ok(blocks[cursor.index(blocks.len(), "block")?]))?;
        }
        if has(part::USE_LIST_ORDERS) {
            skip_use_list_orders(cursor, result_types.len())?;
        }
        let regions =
            if has(part::REGIONS) { self.regions(cursor, region.depth)? } else { SmallVec::new() };
        let (result_types, operands) = (&result_types[..], &operands[..]);
        let spec =
            OpSpec { result_types, operands, successors: &successors, regions: &regions, ..spec };
        let op = self.reader.loader.create_op(&mut self.reader.module, &spec)?;
        self.reader.module.insert(op, InsertPoint::End(block));
        for position in 0..result_types.len() {
            self.define(self.reader.module.op(op).result(position).id(), region, cursor)?;
        }
        Ok(())
    }

    #[inline]
    fn name(&mut self, index: usize, at: usize) -> Result<OpName> {
        match &self.names[index] {
            Some(known) => Ok(known.name),
            None => self.resolve_name(index, at),
        }
    }

    #[cold]
    fn resolve_name(&mut self, index: usize, at: usize) -> Result<OpName> {
        let (entry, reader) = (&self.reader.tables.op_names[index], &mut *self.reader);
        let dot: &[u8] = if entry.name.is_empty() { b"" } else { b"." };
        let text = [entry.dialect.name, dot, entry.name].concat();
        reader.expansion.spend(text.len(), at)?;
        let text = str::from_utf8(&text).map_err(|_| error_at(at, "a name must be valid UTF-8"))?;
        let name =
            load::resolve_op_name(&reader.module, text, reader.options.allow_unregistered_dialects)
                .map_err(|why| {
                    error_at(at, format_args!("op '{}': {why}", shown(text.as_bytes())))
                })?;
        let def = def_of(name).or_else(|| Some(lookup_retired(text.as_bytes())?.1));
        let layouts = def.map(|def| Box::new(Layouts::new(reader, entry, text, def)));
        Ok(self.names[index].insert(KnownName { name, layouts }).name)
    }

    /// The properties whose index comes next, for the op whose name has the index `op`.
    #[inline]
    fn properties(&mut self, cursor: &mut Cursor<'s>, op: usize) -> Result<Attr> {
        let (reader, index) =
            (&mut *self.reader, cursor.index(self.properties.len(), "set of properties")?);
        if let Some(known) = self.properties[index].filter(|known| known.op as usize == op) {
            reader.expansion.spend(known.size as usize, cursor.offset())?;
            return Ok(known.dictionary);
        }
        let mut entry = Cursor::new(reader.input, reader.tables.properties[index].clone());
        let attributes_size = reader.expansion.take_referred();
        let KnownName { name, layouts } =
            self.names[op].as_ref().expect("the op's name has been read");
        let dictionary = match layouts {
            _ if !reader.tables.op_names[op].was_registered => reader.attr(&mut entry)?,
            Some(layouts) => reader.properties(entry, layouts)?,
            None => {
                let name = shown(reader.module.op_name_text(*name).as_bytes());
                return Err(entry
                    .error(format_args!("the properties of '{name}' are in that op's own encoding"))
                    .with_help("write the file with --emit-bytecode-version=4, or as text with --mlir-print-op-generic"));
            }
        };
        let size = reader.expansion.take_referred();
        reader.expansion.spend(attributes_size + size, cursor.offset())?;
        self.properties[index] =
            Some(KnownProperties { op: op as u32, dictionary, size: size as u32 });
        Ok(dictionary)
    }

    #[inline(always)]
    fn operand(&mut self, cursor: &mut Cursor<'s>) -> Result<Value> {
        let visible = &mut self.values[self.scope_start..];
        let module = &mut self.reader.module;
        Ok(*visible[cursor.index(visible.len(), "value")?].get_or_insert_with(|| {
            let block = *self.placeholders.get_or_insert_with(|| module.create_block());
            module.add_argument(block, Type::I1, Location::UNKNOWN)
        }))
    }

    #[inline]
    fn define(
        &mut self,
        value: Value,
        region: &mut OpenRegion<'_>,
        cursor: &Cursor<'s>,
    ) -> Result<()> {
        let Some(place) = region.undefined.next() else {
            return Err(cursor.error("a region defines more values than it declares"));
        };
        if let Some(placeholder) = self.values[place].replace(value) {
            self.reader.module.replace_uses_in_order(placeholder, value);
        }
        Ok(())
    }
}

/// Uses keep the order in which they are read, as they do from text.
fn skip_use_list_orders(cursor: &mut Cursor<'_>, value_count: usize) -> Result<()> {
    let is_indexed = value_count > 1;
    for _ in 0..if is_indexed { cursor.count()? } else { 1 } {
        if is_indexed {
            cursor.number()?;
        }
        let (len, _) = cursor.flagged()?;
        for _ in 0..cursor.checked_count(len)? {
            cursor.number()?;
        }
    }
    Ok(())
}

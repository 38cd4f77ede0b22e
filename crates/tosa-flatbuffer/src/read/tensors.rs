//! The tensors and shapes that a block declares: their types, their data, and variables.

use std::ops::Range;

use tosa_dialects::def::constraint::Element;
use tosa_dialects::{Build, Builder, MAX_SHAPE_LEN, Sizes, tosa};
use tosa_ir::{
    Attr, AttrData, Blob, BlockScaled, DYNAMIC, FloatFormat, InsertPoint, Location, Type, TypeData,
};

use super::Reader;
use super::buffer::{Result, Table, damaged, quoted};
use crate::packing::Packing;
use crate::schema::{self, SCALES, SHAPE_CODE, Slot, VALUES, shape, tensor};

/// The one block size that types have.
const BLOCK_SIZE: u32 = 32;

/// A tensor or a shape, as its block declares it.
pub(super) struct Declaration<'a> {
    pub name: &'a [u8],
    pub position: usize,
    pub ty: Type,
    /// The name of the variable that it stands for.
    pub variable: Option<Attr>,
    values: Range<usize>,
    scales: Range<usize>,
}

impl<'a> Reader<'a> {
    pub(super) fn shape(&mut self, table: &Table) -> Result<Declaration<'a>> {
        let rank = self.buffer.u32(table, shape::RANK)?;
        Ok(Declaration {
            name: self.buffer.string(table, shape::NAME)?,
            position: table.position,
            ty: self.shape_type(table, rank.into())?,
            variable: None,
            values: self.buffer.vector(table, shape::DATA, 1)?,
            scales: 0..0,
        })
    }

    fn shape_type(&self, table: &Table, len: i64) -> Result<Type> {
        if !(0..=MAX_SHAPE_LEN as i64).contains(&len) {
            return Err(damaged(table.position, format_args!("a shape cannot have {len} entries")));
        }
        Ok(self.module.tosa_shape_type(len as u32))
    }

    pub(super) fn tensor(&mut self, table: &Table) -> Result<Declaration<'a>> {
        let mut declared = Declaration {
            name: self.buffer.string(table, tensor::NAME)?,
            position: table.position,
            ty: self.tensor_type(table)?,
            variable: None,
            values: self.buffer.data(table, VALUES)?,
            scales: self.buffer.data(table, SCALES)?,
        };
        self.pass(&declared.values);
        let variable_name = self.buffer.vector(table, tensor::VARIABLE_NAME, 1)?;
        if self.buffer.flag(table, tensor::IS_VARIABLE)? {
            declared.variable = Some(self.variable(&declared, variable_name)?);
        }
        Ok(declared)
    }

    fn tensor_type(&mut self, table: &Table) -> Result<Type> {
        let entries = self.buffer.integers(table, tensor::SHAPE)?;
        if entries.len() > MAX_SHAPE_LEN {
            let fault = format!("the rank {} is over the limit of {MAX_SHAPE_LEN}", entries.len());
            return Err(damaged(table.position, fault));
        }
        let size = |entry| match entry {
            0.. => Ok(entry),
            -1 => Ok(DYNAMIC),
            _ => Err(damaged(table.position, format_args!("a tensor has the size {entry}"))),
        };
        let sizes: Sizes = entries.map(size).collect::<Result<_>>()?;
        if self.buffer.u32(table, tensor::TYPE)? == SHAPE_CODE {
            return self.shape_type(table, sizes.first().copied().unwrap_or(0));
        }
        let mut element = self.element_type(table, tensor::TYPE)?;
        match self.buffer.u32(table, tensor::BLOCK_SIZE)? {
            0 => {}
            BLOCK_SIZE => element = self.block_scaled_type(table, element)?,
            size => return Err(damaged(table.position, format_args!("unknown block size {size}"))),
        }
        let is_unranked = self.buffer.flag(table, tensor::IS_UNRANKED)?;
        let shape = if is_unranked { None } else { Some(&sizes[..]) };
        Ok(self.module.maybe_ranked_tensor_type(shape, element))
    }

    fn block_scaled_type(&mut self, table: &Table, value: Type) -> Result<Type> {
        let scale = self.element_type(table, tensor::SCALE_TYPE)?;
        let (scale, value) = (self.module.ty(scale), self.module.ty(value));
        if scale.as_float() != Some(FloatFormat::F8E8M0FNU) || !Element::MxValue.accepts(value) {
            let fault = format!("blocks of {value} cannot have scales of {scale}");
            return Err(damaged(table.position, fault));
        }
        let (scale, value, scales) = (scale.id(), value.id(), Box::default());
        let blocks = BlockScaled { block_size: BLOCK_SIZE, scale, value, scales };
        Ok(self.module.intern_type(TypeData::BlockScaled(blocks)))
    }

    pub(super) fn element_type(&mut self, table: &Table, slot: Slot) -> Result<Type> {
        let code = self.buffer.u32(table, slot)?;
        schema::element_type(&self.module, code)
            .ok_or_else(|| damaged(table.position, format_args!("unknown element type {code}")))
    }

    /// The name of the variable that `tensor` stands for. Its first tensor declares it.
    fn variable(&mut self, tensor: &Declaration<'a>, name: Range<usize>) -> Result<Attr> {
        if let Some(&known) = self.variable_names.get(&tensor.position) {
            return Ok(known);
        }
        let text = if name.is_empty() { tensor.name } else { self.buffer.visit(name)? };
        let name = self.module.string_attr(text);
        self.variable_names.insert(tensor.position, name);
        match self.variables.insert(name, tensor.ty) {
            None => self.declare_variable(tensor, name)?,
            Some(earlier) if earlier == tensor.ty => {}
            Some(_) => {
                let fault = format!("the variable {} has two types", quoted(text));
                return Err(damaged(tensor.position, fault));
            }
        }
        Ok(name)
    }

    fn declare_variable(&mut self, tensor: &Declaration<'a>, name: Attr) -> Result<()> {
        let (module, ty) = (&self.module, self.module.ty(tensor.ty));
        let Some(shape) = ty.shape() else {
            return Err(damaged(tensor.position, "a variable is not a ranked tensor"));
        };
        let sizes: Sizes = shape.iter().map(|&size| size.max(-1)).collect();
        let fields = tosa::Variable::FIELDS;
        let mut entries = vec![
            (fields.sym_name().name, name),
            (fields.var_shape().name, module.index_elements(&sizes)),
            (fields.r#type().name, module.type_attr(ty.element().id())),
        ];
        if !tensor.values.is_empty() {
            entries.push((fields.initial_value().name, self.constant(tensor)?));
        }
        let location = Location::at(tensor.position).with_attr(self.file_location);
        let (attributes, body) = (self.module.dictionary(&entries), self.module.body().id());
        let mut builder = Builder::new(&mut self.module, InsertPoint::End(body));
        builder.create(&tosa::VARIABLE, location, &[], attributes, &[]);
        Ok(())
    }

    /// The data of a constant tensor or shape.
    pub(super) fn constant(&mut self, declared: &Declaration<'a>) -> Result<Attr> {
        let key = (declared.values.start, declared.scales.start, declared.ty);
        if let Some(&known) = self.constants.get(&key) {
            return Ok(known);
        }
        let mut ty = match self.module.ty(declared.ty).as_tosa_shape() {
            Some(len) => self.module.tensor_type(&[len as i64], Type::INDEX),
            None => declared.ty,
        };
        let count = self.module.ty(ty).element_count().and_then(|count| count.try_into().ok());
        let Some(count) = count else { return Err(self.lacks_data(declared)) };
        let element = self.module.ty(ty).element();
        let (packing, blocks) = (Packing::of(element), element.as_block_scaled().cloned());
        let values = match packing {
            // `tosa-translate` gives each block-scaled value a byte, though it reads them packed.
            Packing::Bits(_) if blocks.is_some() && declared.values.len() == count => {
                let bytes = self.blob(declared, &declared.values, Some(count))?;
                packing.unpack(Blob::new(packing.pack(&bytes.bytes()).into_owned()), count)
            }
            _ => packing.unpack(self.blob(declared, &declared.values, packing.len(count))?, count),
        };
        if let Some(blocks) = blocks {
            let len = count / BLOCK_SIZE as usize;
            let scales = self.blob(declared, &declared.scales, Some(len))?;
            let scale = |&bits: &u8| AttrData::Float { ty: blocks.scale, bits: bits.into() };
            let scales =
                scales.bytes().iter().map(|it| self.module.intern_attr(scale(it))).collect();
            let element = TypeData::BlockScaled(BlockScaled { scales, ..blocks });
            ty = self.module.ty(ty).with_element(self.module.intern_type(element));
        }
        let attr = self.module.dense_attr(ty, values);
        self.pass(&declared.values);
        self.constants.insert(key, attr);
        Ok(attr)
    }

    /// The first `len` bytes of `range`. Any others are padding.
    fn blob(
        &mut self,
        declared: &Declaration<'a>,
        range: &Range<usize>,
        len: Option<usize>,
    ) -> Result<Blob> {
        let Some(len) = len.filter(|&len| len <= range.len()) else {
            return Err(self.lacks_data(declared));
        };
        let range = range.start..range.start + len;
        self.buffer.visit(range.clone())?;
        Ok(Blob::in_source(self.source, range))
    }

    fn lacks_data(&self, declared: &Declaration<'a>) -> tosa_ir::Diagnostic {
        let (name, len) = (quoted(declared.name), declared.values.len());
        let fault =
            format!("the constant {name} has {len} bytes of data, which do not fill its type");
        damaged(declared.position, fault)
    }

    /// Notes that the ends of `data` have been looked at, which maps the pages around them. Now and
    /// then all pages are released, so that a file of many weights never fills the memory.
    fn pass(&mut self, data: &Range<usize>) {
        const AROUND_THE_ENDS: usize = 4 << 20;
        const MAX_RESIDENT: usize = 32 << 20;
        self.resident_bytes += data.len().min(AROUND_THE_ENDS);
        if self.resident_bytes > MAX_RESIDENT {
            self.source.release(0..self.source.bytes().len());
            self.resident_bytes = 0;
        }
    }
}

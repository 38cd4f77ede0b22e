//! The tables of tensors, shapes and variables.

use smallvec::{SmallVec, smallvec};
use tosa_dialects::evaluate::to_tensor;
use tosa_dialects::{ValueExt, tosa};
use tosa_ir::{AttrData, AttrRef, Blob, DYNAMIC, TypeRef, ValueRef};

use super::Writer;
use super::buffer::{Field, Offset};
use super::data::Data;
use super::obstacle::{Obstacle, Result};
use crate::MAX_SHARED_BYTES;
use crate::schema::{self, LAST_TYPE_CODE_OF_1_0, SCALES, Slot, VALUES, feature, shape, tensor};

/// The format has no splats. All of a module's together are spelled out to at most this size.
const MAX_SPLAT_BYTES: u64 = 16 << 30;

pub(super) type Fields = SmallVec<[(Slot, Field); 4]>;

/// The tensor of a variable, which each block that uses the variable lists.
#[derive(Clone, Copy)]
pub(super) struct VariableTensor {
    pub name: Offset,
    pub table: Offset,
}

impl<'m> Writer<'m> {
    pub(super) fn type_code(&mut self, element: TypeRef<'_>) -> Result<Field> {
        let code = schema::type_code(element).ok_or_else(|| Obstacle::element(element))?;
        if code > LAST_TYPE_CODE_OF_1_0 {
            self.use_1_1()?;
        }
        Ok(Field::U32(code))
    }

    pub(super) fn integers(
        &mut self,
        what: &str,
        values: impl Iterator<Item = i64>,
    ) -> Result<Field> {
        let narrow = |value| i32::try_from(value).map_err(|_| Obstacle::too_wide(what, value));
        let values: SmallVec<[i32; 8]> = values.map(narrow).collect::<Result<_>>()?;
        Ok(Field::Child(self.buffer.integers(&values)))
    }

    fn type_fields(&mut self, ty: TypeRef<'m>) -> Result<Fields> {
        if let Some(known) = self.types.get(&ty.id()) {
            return Ok(known.clone());
        }
        if !ty.is_tensor() {
            let help = "TOSA has only tensors and shapes: give a number the type tensor<T>";
            return Err(Obstacle::new(format_args!("{ty} is not a tensor"), help));
        }
        let mut fields: Fields = match ty.element().as_block_scaled() {
            None => smallvec![(tensor::TYPE, self.type_code(ty.element())?)],
            Some(blocks) => {
                self.features |= feature::BLOCK_SCALED_TYPES;
                smallvec![
                    (tensor::TYPE, self.type_code(self.module.ty(blocks.value))?),
                    (tensor::SCALE_TYPE, self.type_code(self.module.ty(blocks.scale))?),
                    (tensor::BLOCK_SIZE, Field::U32(blocks.block_size)),
                ]
            }
        };
        let sizes = ty.shape().ok_or_else(|| Obstacle::unranked(ty))?;
        let entries = sizes.iter().map(|&size| if size == DYNAMIC { -1 } else { size });
        fields.push((tensor::SHAPE, self.integers("the size", entries)?));
        if sizes.len() * size_of::<i32>() <= MAX_SHARED_BYTES {
            self.types.insert(ty.id(), fields.clone());
        }
        Ok(fields)
    }

    /// The fields that hold a constant of type `ty`. Equal constants share their data.
    fn data_fields(&mut self, attr: AttrRef<'m>, ty: TypeRef<'m>) -> Result<Fields> {
        let Some(own) = attr.ty().filter(|&own| is_data_of(own, ty)) else {
            let reason = format_args!("its data is not a constant of type {ty}");
            return Err(Obstacle::new(reason, "give the data the type of its tensor"));
        };
        if let Some(known) = self.constants.get(&attr.id()) {
            return Ok(known.clone());
        }
        let (stored, count) = stored_elements(attr, own)?;
        let values = Data::new(stored, own.element(), count);
        self.splat_bytes = self.splat_bytes.saturating_add(values.growth());
        if self.splat_bytes > MAX_SPLAT_BYTES {
            let reason = format_args!("splats would take over {} GiB", MAX_SPLAT_BYTES >> 30);
            return Err(Obstacle::new(
                reason,
                "the format stores every element: broadcast or tile one",
            ));
        }
        let mut fields = Fields::from_vec(self.buffer.data(values, VALUES));
        if let Some(blocks) = own.element().as_block_scaled() {
            let bits = |&scale| match *self.module.attr(scale).data() {
                AttrData::Float { bits, .. } => bits as u8,
                _ => unreachable!("a scale is a float"),
            };
            let stored = Blob::new(blocks.scales.iter().map(bits).collect::<Vec<_>>());
            let scales = Data::new(stored, self.module.ty(blocks.scale), blocks.scales.len());
            fields.extend(self.buffer.data(scales.unpadded(), SCALES));
        }
        self.constants.insert(attr.id(), fields.clone());
        Ok(fields)
    }

    fn tensor_table(
        &mut self,
        name: Offset,
        ty: TypeRef<'m>,
        data: Option<AttrRef<'m>>,
        variable_name: Option<Offset>,
    ) -> Result<Offset> {
        let mut fields = SmallVec::<[_; schema::MAX_SLOTS]>::from_slice(&self.type_fields(ty)?);
        match data {
            Some(data) => fields.extend(self.data_fields(data, ty)?),
            None => fields.push((tensor::DATA, Field::Child(self.buffer.empty))),
        }
        fields.push((tensor::NAME, Field::Child(name)));
        if let Some(name) = variable_name {
            fields.push((tensor::VARIABLE_NAME, Field::Child(name)));
            fields.push((tensor::IS_VARIABLE, Field::Byte(1)));
        }
        Ok(self.buffer.table(&fields))
    }

    /// The table of a tensor or a shape that has the type of `value`, and its data if it `holds_data`.
    pub(super) fn declaration(
        &mut self,
        name: Offset,
        value: ValueRef<'m>,
        holds_data: bool,
    ) -> Result<Offset> {
        let Some(len) = value.ty().as_tosa_shape() else {
            return self.tensor_table(
                name,
                value.ty(),
                value.constant().filter(|_| holds_data),
                None,
            );
        };
        let entries = value.shape_entries().filter(|_| holds_data).unwrap_or_default();
        let bytes: Vec<u8> =
            entries.iter().take(len).flat_map(|entry| entry.to_le_bytes()).collect();
        let data = self.buffer.string(&bytes);
        Ok(self.buffer.table(&[
            (shape::NAME, Field::Child(name)),
            (shape::RANK, Field::U32(len as u32)),
            (shape::DATA, Field::Child(data)),
        ]))
    }

    /// Declares the variable of `op`, and returns its table.
    pub(super) fn variable(&mut self, op: tosa::Variable<'m>) -> Result<Offset> {
        let symbol = op.sym_name().as_bytes().unwrap_or_default();
        let ty = tosa::variable_type(*op).expect("a valid variable has a type");
        let (name, variable_name) = (self.fresh_name("Variable"), self.buffer.string(symbol));
        let table =
            self.tensor_table(name, self.module.ty(ty), op.initial_value(), Some(variable_name))?;
        self.variables.insert(symbol, VariableTensor { name, table });
        Ok(table)
    }
}

/// Whether a constant of type `data` has just the numbers that a tensor of type `ty` stores. The
/// verifier does not ask that of a variable's initial value.
fn is_data_of<'m>(data: TypeRef<'m>, ty: TypeRef<'m>) -> bool {
    let layout = |ty: TypeRef<'m>| (ty.shape(), schema::type_code(ty.element().storage()));
    let scaled = data.element().as_block_scaled();
    let scaled_count = scaled.map(|it| it.scales.len() as i64 * i64::from(it.block_size));
    data.is_tensor()
        && layout(data) == layout(ty)
        && scaled_count == ty.element().as_block_scaled().and(ty.element_count())
}

/// The bytes that a constant of type `ty` stores, and the number of its elements.
fn stored_elements(attr: AttrRef<'_>, ty: TypeRef<'_>) -> Result<(Blob, usize)> {
    if let Some(elements) = attr.as_elements() {
        return Ok((elements.data().clone(), elements.len()));
    }
    if attr.as_resource().is_some() {
        let help = "the weights were left out of the input: export or print it with them";
        return Err(Obstacle::new("its resource has no data of this size", help));
    }
    let tensor =
        to_tensor(attr, ty).map_err(|why| Obstacle::new(why, "write its data as dense<...>"))?;
    Ok((Blob::new(tensor.storage()), tensor.len()))
}

//! An operator's attribute table, as the properties and regions of its entry.

use smallvec::SmallVec;
use tosa_dialects::{OpDef, Property, PropertyKind, Sizes, tosa};
use tosa_ir::{Attr, AttrData, Region, Type};

use super::Reader;
use super::buffer::{Result, Table, damaged, quoted};
use crate::schema::{self, Slot, operator};

impl Reader<'_> {
    /// The dictionary and the regions of `operator`, whose first operand has the type `input`.
    pub(super) fn attributes(
        &mut self,
        operator: &Table,
        def: &OpDef,
        input: Option<Type>,
    ) -> Result<(Attr, SmallVec<[Region; 2]>)> {
        let fields = schema::fields(def);
        let table = self.buffer.table(operator, operator::ATTRIBUTE)?;
        let is_own = self.buffer.byte(operator, operator::ATTRIBUTE_KIND)? == def.opcode;
        let Some(table) = table.filter(|_| is_own) else {
            let needs_table = fields.iter().any(|it| table.is_some() || it.default().is_none());
            if needs_table || !def.regions.is_empty() {
                let fault = format!("'{}' does not have its attributes", def.name);
                return Err(damaged(operator.position, fault));
            }
            return Ok((
                def.with_defaults(self.module.attr(Attr::EMPTY_DICTIONARY)),
                SmallVec::new(),
            ));
        };
        let mut entries = SmallVec::<[_; 6]>::new();
        for (slot, property) in (0..).zip(&fields) {
            entries.push((property.name, self.property(&table, slot, property, input)?));
        }
        let slots = (fields.len() as Slot..).take(def.regions.len());
        let regions = slots.map(|slot| self.named_region(&table, slot)).collect::<Result<_>>()?;
        Ok((self.module.dictionary(&entries), regions))
    }

    fn named_region(&mut self, table: &Table, slot: Slot) -> Result<Region> {
        let name = self.buffer.string(table, slot)?;
        let Some(&block) = self.blocks.get(name) else {
            return Err(damaged(table.position, format!("there is no region {}", quoted(name))));
        };
        self.region(&block, &tosa::YIELD)
    }

    fn property(
        &mut self,
        table: &Table,
        slot: Slot,
        property: &Property,
        input: Option<Type>,
    ) -> Result<Attr> {
        let Self { buffer, module, .. } = self;
        let attr = match property.kind {
            PropertyKind::Bool => Some(Attr::from_bool(buffer.flag(table, slot)?)),
            PropertyKind::I32 => {
                Some(module.integer_attr(Type::I32, buffer.i32(table, slot)?.unwrap_or(0)))
            }
            PropertyKind::I32Array | PropertyKind::I64Array(_) => {
                let is_narrow = property.kind == PropertyKind::I32Array;
                let values: Sizes = buffer.integers(table, slot)?.collect();
                Some(
                    module.dense_array_attr(if is_narrow { Type::I32 } else { Type::I64 }, &values),
                )
            }
            PropertyKind::String => Some(module.string_attr(buffer.string(table, slot)?)),
            PropertyKind::Accumulator => schema::element_type(module, buffer.u32(table, slot)?)
                .map(|ty| module.type_attr(ty)),
            PropertyKind::Enum(def) => match buffer.u32(table, slot)? {
                0 => property.default().map(|value| value.to_attr(module)),
                code => schema::cases(def)
                    .find(|&(known, _)| known == code)
                    .map(|(_, case)| module.enum_attr(def.mnemonic, case)),
            },
            PropertyKind::Number => {
                let bytes = buffer.string(table, slot)?;
                input.and_then(|input| self.number(input, bytes))
            }
            _ => None,
        };
        attr.ok_or_else(|| {
            damaged(table.position, format!("'{}' has no valid value", property.name))
        })
    }

    /// The element of a `tensor` that `bytes` begin with.
    fn number(&self, tensor: Type, bytes: &[u8]) -> Option<Attr> {
        let element = self.module.ty(tensor).element().storage();
        let bytes = bytes.get(..element.byte_width()?)?;
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        Some(match element.as_float() {
            Some(format) => {
                let bits = bits & ((1 << format.width()) - 1);
                self.module.intern_attr(AttrData::Float { ty: element.id(), bits })
            }
            None => self.module.integer_attr(element.id(), bits as i128),
        })
    }
}

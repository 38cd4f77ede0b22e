//! An op's properties and regions, as the attribute table of its operator.

use smallvec::SmallVec;
use tosa_dialects::tosa::Cast;
use tosa_dialects::{OpDef, Property, PropertyKind, View};
use tosa_ir::{Attr, AttrData, AttrRef, OpRef};

use super::buffer::{Field, Offset};
use super::data::ALIGNMENT;
use super::obstacle::{Obstacle, Result};
use super::{LATEST_RELEASE, Writer};
use crate::MAX_SHARED_BYTES;
use crate::schema::{self, feature};

impl<'m> Writer<'m> {
    pub(super) fn attribute_table(&mut self, op: OpRef<'m>, def: &OpDef) -> Result<Offset> {
        let properties = schema::fields(def);
        let dictionary =
            if properties.is_empty() { Attr::EMPTY_DICTIONARY } else { op.attributes().id() };
        if let Some(&known) = self.attributes.get(&(op.name_id(), dictionary)) {
            return Ok(known);
        }
        if Cast::of(op).is_some_and(|cast| cast.input_unsigned()) {
            self.use_1_1()?;
            self.features |= feature::UNSIGNED_CAST;
            self.oldest_reader = LATEST_RELEASE;
        }
        let start = self.buffer.len();
        let mut fields = SmallVec::<[Field; 6]>::new();
        for property in properties {
            let default = || Some(self.module.attr(property.default()?.to_attr(self.module)));
            let attr = op.attr(property.name).or_else(default);
            fields.push(self.property(property, attr.expect("a valid op has its properties"))?);
        }
        for (region, role) in op.regions().zip(def.regions) {
            fields.push(Field::Child(self.nested_region(region, role)));
        }
        let table = self.buffer.table(&(0..).zip(fields).collect::<SmallVec<[_; 6]>>());
        if !op.has_regions() && self.buffer.len() - start <= MAX_SHARED_BYTES {
            self.attributes.insert((op.name_id(), dictionary), table);
        }
        Ok(table)
    }

    fn property(&mut self, property: &Property, attr: AttrRef<'m>) -> Result<Field> {
        Ok(match (property.kind, attr.data()) {
            (PropertyKind::Bool, &AttrData::Integer { value, .. }) => Field::Byte(value as u8),
            (PropertyKind::I32, &AttrData::Integer { value, .. }) => Field::I32(value as i32),
            (
                PropertyKind::I32Array | PropertyKind::I64Array(_),
                AttrData::DenseArray { values, .. },
            ) => self.integers(property.name, values.iter().copied())?,
            (PropertyKind::String, AttrData::String { bytes, .. }) => {
                Field::Child(self.buffer.string(bytes))
            }
            (PropertyKind::Accumulator, &AttrData::Type(ty)) => {
                self.type_code(self.module.ty(ty))?
            }
            (PropertyKind::Enum(def), &AttrData::Enum { case, .. }) => {
                let code = schema::cases(def).find(|&(_, known)| known == self.module.text(case));
                Field::U32(code.expect("a valid op has a known case").0)
            }
            (PropertyKind::Number, &AttrData::Integer { value, .. }) => {
                self.number(attr, value as u128)
            }
            (PropertyKind::Number, &AttrData::Float { bits, .. }) => self.number(attr, bits),
            _ => {
                let reason = format_args!("the format cannot hold its '{}'", property.name);
                return Err(Obstacle::new(reason, "write text or bytecode"));
            }
        })
    }

    /// A number, as the padded data of a tensor that holds just that.
    fn number(&mut self, attr: AttrRef<'m>, bits: u128) -> Field {
        let width = attr.ty().and_then(|ty| ty.bit_width()).unwrap_or(0).clamp(1, u64::BITS);
        let bytes: [u8; ALIGNMENT] = (bits as u64 & u64::MAX >> (u64::BITS - width)).to_le_bytes();
        Field::Child(self.buffer.string(&bytes))
    }
}

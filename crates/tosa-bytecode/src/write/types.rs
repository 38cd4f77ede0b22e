//! Types.

use smallvec::SmallVec;
use tosa_ir::{Quantization, Quantized, Type, TypeData};

use super::buffer::Buffer;
use super::{BUILTIN, Writer};
use crate::format::{FLOATS, SIGNEDNESS, quant, ty as code};

impl Writer<'_> {
    /// The index of a type, which is added to the table on its first use.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> u64 {
        self.type_indices.get(ty.index()).unwrap_or_else(|| {
            let index = self.add_binary_type(ty).unwrap_or_else(|| self.add_type_as_text(ty));
            self.type_indices.set(ty.index(), index)
        })
    }

    fn type_list(&mut self, types: &[Type]) -> SmallVec<[u64; 8]> {
        types.iter().map(|&ty| self.ty(ty)).collect()
    }

    fn add_builtin(&mut self, code: u64, fields: impl FnOnce(&mut Buffer)) -> Option<u64> {
        Some(self.types.add(BUILTIN, true, |out| {
            out.number(code);
            fields(out);
        }))
    }

    /// The rarer types are left to their text, which every generation reads.
    fn add_binary_type(&mut self, ty: Type) -> Option<u64> {
        match self.module.ty(ty).data() {
            TypeData::Integer(integer) => {
                let signedness = SIGNEDNESS.iter().position(|&it| it == integer.signedness)?;
                self.add_builtin(code::INTEGER, |out| {
                    out.count((integer.width as usize) << 2 | signedness)
                })
            }
            TypeData::Index => self.add_builtin(code::INDEX, |_| {}),
            TypeData::Float(format) => {
                self.add_builtin(FLOATS.iter().find(|it| it.1 == *format)?.0, |_| {})
            }
            TypeData::Function { inputs, results } => {
                let lists = [self.type_list(inputs), self.type_list(results)];
                self.add_builtin(code::FUNCTION, |out| {
                    lists.iter().for_each(|list| out.numbers(list))
                })
            }
            TypeData::Tuple(parts) => {
                let parts = self.type_list(parts);
                self.add_builtin(code::TUPLE, |out| out.numbers(&parts))
            }
            TypeData::Tensor { shape, element, encoding } => {
                let (element, encoding) = (self.ty(*element), encoding.map(|attr| self.attr(attr)));
                let code = match (shape, encoding) {
                    (None, _) => code::UNRANKED_TENSOR,
                    (_, None) => code::TENSOR,
                    _ => code::ENCODED_TENSOR,
                };
                self.add_builtin(code, |out| {
                    encoding.into_iter().for_each(|encoding| out.number(encoding));
                    shape.iter().for_each(|shape| out.signed_list(shape.iter().copied()));
                    out.number(element);
                })
            }
            TypeData::Quantized(quantized) => self.add_uniform(quantized),
            _ => None,
        }
    }

    fn add_uniform(&mut self, quantized: &Quantized) -> Option<u64> {
        let (min, max) = quantized.range.or(quantized.full_range(self.module).ok())?;
        let code = match quantized.quantization {
            Quantization::PerTensor(_) => quant::PER_TENSOR,
            Quantization::PerAxis { .. } => quant::PER_AXIS,
            Quantization::Any | Quantization::SubChannel { .. } => return None,
        };
        let head = [
            code,
            quantized.signed.into(),
            self.ty(quantized.storage),
            self.ty(quantized.expressed?),
        ];
        Some(self.types.add(self.dialects.index(b"quant"), true, |out| {
            head.into_iter().for_each(|field| out.number(field));
            match &quantized.quantization {
                Quantization::PerTensor(scale) => {
                    let fields = [scale.factor().to_bits() as i64, scale.zero_point, min, max];
                    fields.into_iter().for_each(|field| out.signed(field));
                }
                Quantization::PerAxis { axis, scales } => {
                    out.number((*axis).into());
                    [min, max].into_iter().for_each(|bound| out.signed(bound));
                    out.signed_list(scales.iter().map(|scale| scale.factor().to_bits() as i64));
                    out.signed_list(scales.iter().map(|scale| scale.zero_point));
                }
                Quantization::Any | Quantization::SubChannel { .. } => {}
            }
        }))
    }
}

//! The spelling of types.

use super::{Output, Speller};
use crate::{
    BlockScaled, DYNAMIC, FloatFormat, IntegerType, Quantization, Quantized, Scale, Signedness,
    Type, TypeData,
};

impl<O: Output> Speller<'_, O> {
    /// Writes a type, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        self.out
            .write_type(ty, |out| Speller::new(self.context, self.options, out).type_in_full(ty));
    }

    /// Writes a type itself, even if it has an alias.
    pub fn type_in_full(&mut self, ty: Type) {
        match self.context.ty(ty).data() {
            TypeData::Integer(integer) => self.integer_type(*integer),
            TypeData::Index => self.put("index"),
            TypeData::Float(format) => self.put(format.name()),
            TypeData::None => self.put("none"),
            TypeData::Complex(part) => self.bracketed_types("complex<", &[*part], ">"),
            TypeData::Tuple(parts) => self.bracketed_types("tuple<", parts, ">"),
            TypeData::Function { inputs, results } => {
                self.signature(inputs.iter().copied(), results.iter().copied());
            }
            TypeData::Tensor { shape, element, encoding } => {
                self.put("tensor<");
                self.dimensions(shape.as_deref());
                self.ty(*element);
                if let Some(encoding) = encoding {
                    self.put(", ");
                    self.attr(*encoding);
                }
                self.put(">");
            }
            TypeData::Vector { shape, scalable, element } => {
                self.put("vector<");
                for (&size, &is_scalable) in shape.iter().zip(scalable) {
                    self.put(if is_scalable { "[" } else { "" });
                    self.integer(size);
                    self.put(if is_scalable { "]x" } else { "x" });
                }
                self.ty(*element);
                self.put(">");
            }
            TypeData::MemRef { shape, element, attributes } => {
                self.put("memref<");
                self.dimensions(shape.as_deref());
                self.ty(*element);
                for &attribute in attributes {
                    self.put(", ");
                    self.attr_without_default_type(attribute);
                }
                self.put(">");
            }
            TypeData::Quantized(quantized) => self.quantized(quantized),
            TypeData::TosaShape { rank } => {
                self.put("!tosa.shape<");
                self.integer(*rank);
                self.put(">");
            }
            TypeData::MxInt8 => self.put("!tosa.mxint8"),
            TypeData::BlockScaled(block_scaled) => self.block_scaled(block_scaled),
            TypeData::Opaque(text) => self.opaque(text),
        }
    }

    /// Writes types with commas between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.separated(", ", types, Self::ty);
    }

    /// Writes `(inputs) -> results`.
    #[inline]
    pub fn signature(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type> + Clone,
    ) {
        self.put("(");
        self.types(inputs);
        self.put(") -> ");
        self.result_types(results);
    }

    /// Writes what follows an arrow. One type needs no parentheses, unless it is a function.
    #[inline]
    pub fn result_types(&mut self, results: impl ExactSizeIterator<Item = Type> + Clone) {
        match results.clone().next() {
            Some(only) if results.len() == 1 && self.context.ty(only).as_function().is_none() => {
                self.ty(only);
            }
            _ => {
                self.put("(");
                self.types(results);
                self.put(")");
            }
        }
    }

    fn bracketed_types(&mut self, open: &str, types: &[Type], close: &str) {
        self.put(open);
        self.types(types.iter().copied());
        self.put(close);
    }

    fn integer_type(&mut self, integer: IntegerType) {
        self.put(match integer.signedness {
            Signedness::Signless => "i",
            Signedness::Signed => "si",
            Signedness::Unsigned => "ui",
        });
        self.integer(integer.width);
    }

    fn dimensions(&mut self, shape: Option<&[i64]>) {
        let Some(shape) = shape else {
            return self.put("*x");
        };
        for &size in shape {
            match size {
                DYNAMIC => self.put("?"),
                _ => self.integer(size),
            }
            self.put("x");
        }
    }

    fn block_scaled(&mut self, block_scaled: &BlockScaled) {
        self.put("!tosa.block_scaled<BLOCK_SHAPE_");
        self.integer(block_scaled.block_size);
        for part in [block_scaled.scale, block_scaled.value] {
            self.put(":");
            self.ty(part);
        }
        if !block_scaled.scales.is_empty() {
            self.put(", {");
            self.separated(", ", block_scaled.scales.iter().copied(), Self::attr_without_type);
            self.put("}");
        }
        self.put(">");
    }

    fn quantized(&mut self, quantized: &Quantized) {
        let is_any = quantized.quantization == Quantization::Any;
        self.put(if is_any { "!quant.any<" } else { "!quant.uniform<" });
        match self.context.ty(quantized.storage).as_integer() {
            Some(IntegerType { width, signedness: Signedness::Signless }) if !quantized.signed => {
                self.put("u");
                self.integer(width);
            }
            _ => self.ty(quantized.storage),
        }
        if let Some((min, max)) = quantized.range {
            self.put("<");
            self.separated(":", [min, max], Self::integer);
            self.put(">");
        }
        if let Some(expressed) = quantized.expressed {
            self.put(":");
            self.ty(expressed);
        }
        match &quantized.quantization {
            Quantization::Any => {}
            Quantization::PerTensor(scale) => {
                self.put(", ");
                self.scale(*scale);
            }
            Quantization::PerAxis { axis, scales } => {
                self.put(":");
                self.integer(*axis);
                self.put(", {");
                self.separated(",", scales.iter().copied(), Self::scale);
                self.put("}");
            }
            Quantization::SubChannel { blocks, shape, scales } => {
                self.put(":{");
                self.separated(", ", blocks, |this, &(axis, size)| {
                    this.separated(":", [i64::from(axis), size], Self::integer);
                });
                self.put("}, ");
                self.nested(shape, scales.len(), ["{", "}"], |this, at| this.scale(scales[at]));
            }
        }
        self.put(">");
    }

    fn scale(&mut self, scale: Scale) {
        FloatFormat::F64.write(scale.factor().to_bits().into(), self.out.buffer());
        if scale.zero_point != 0 {
            self.put(":");
            self.integer(scale.zero_point);
        }
    }
}

//! The spelling of dense and sparse data.

use std::borrow::Cow;

use super::{Output, Speller};
use crate::{
    Attr, AttrData, Blob, Elements, FloatFormat, Generation, IntegerType, Type, TypeData, TypeRef,
};

const ELIDED: &str = "dense_resource<__elided__>";

/// How the bits of an element are read, settled once per constant.
#[derive(Clone, Copy)]
enum Number {
    Integer(IntegerType),
    Float(FloatFormat),
}

impl Number {
    fn of(element: TypeRef<'_>) -> Self {
        match element.storage().as_float() {
            Some(format) => Self::Float(format),
            None => Self::Integer(element.integer_storage().unwrap_or(IntegerType::signless(64))),
        }
    }
}

impl<O: Output> Speller<'_, O> {
    /// The upper half of `ui128` is held as negative values.
    #[inline]
    pub(super) fn integer_value(&mut self, value: i128, is_unsigned: bool) {
        match i64::try_from(value) {
            Ok(small) if small >= 0 || !is_unsigned => self.integer(small),
            _ if is_unsigned => self.integer(value as u128),
            _ => self.integer(value),
        }
    }

    #[inline]
    fn number(&mut self, number: Number, bits: u128) {
        match number {
            Number::Integer(integer) if integer.width == 1 => self.boolean(bits != 0),
            Number::Integer(integer) => {
                self.integer_value(integer.wrap(bits as i128), integer.is_unsigned());
            }
            Number::Float(format) => {
                format.write(bits & u128::MAX >> (128 - format.width()), self.out.buffer());
            }
        }
    }

    #[inline]
    fn stored_number(&mut self, number: Number, bytes: &[u8]) {
        self.number(number, bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)));
    }

    pub(super) fn dense_array(&mut self, element: Type, values: &[i64]) {
        self.put("array<");
        self.ty(element);
        self.put(if values.is_empty() { "" } else { ": " });
        let number = Number::of(self.context.ty(element));
        let is_wide = self.context.ty(element).bit_width().is_some_and(|width| width > 64);
        self.separated(", ", values.chunks(1 + usize::from(is_wide)), |this, words| {
            let bits = words.iter().rfold(0, |high, &low| high << 64 | u128::from(low as u64));
            this.number(number, bits);
        });
        self.put(">");
    }

    pub(super) fn is_elided(&self, attr: Attr) -> bool {
        let Some(limit) = self.options.elide_above else {
            return false;
        };
        let stored = self.stored_count(attr);
        stored > 1 && stored as u64 > limit
    }

    /// The number of elements that dense data stores, which is 1 for a splat.
    fn stored_count(&self, attr: Attr) -> usize {
        let attr = self.context.attr(attr);
        match attr.data() {
            AttrData::DenseStrings { strings, .. } => strings.len(),
            _ => attr.as_elements().map_or(0, |e| if e.is_splat() { 1 } else { e.len() }),
        }
    }

    pub(super) fn dense(&mut self, attr: Attr) {
        if self.is_elided(attr) {
            return self.put(ELIDED);
        }
        self.put("dense<");
        self.dense_body(attr, true);
        self.put(">");
    }

    pub(super) fn sparse(&mut self, indices: Attr, values: Attr) {
        if self.is_elided(indices) || self.is_elided(values) {
            return self.put(ELIDED);
        }
        self.put("sparse<");
        if let Some(coordinates) = self.context.attr(indices).as_elements()
            && let Some(&[count, ..]) = coordinates.ty().shape()
            && count > 0
        {
            let is_list = self.stored_count(values) > 1;
            if coordinates.is_empty() || coordinates.is_splat() && is_list {
                self.equal_indices(coordinates, count as usize, if is_list { count } else { 1 });
            } else {
                self.dense_body(indices, false);
            }
            self.put(", ");
            self.dense_body(values, true);
        }
        self.put(">");
    }

    /// Lists `listed` of `count` indices that are all alike. Their splat would read back as one
    /// index, and those of a scalar have no coordinate to write.
    fn equal_indices(&mut self, coordinates: Elements<'_>, count: usize, listed: i64) {
        self.put("[");
        self.separated(", ", 0..listed, |this, _| {
            this.put("[");
            let index = coordinates.integers().into_iter().flatten();
            this.separated(", ", index.take(coordinates.len() / count), Self::integer);
            this.put("]");
        });
        self.put("]");
    }

    fn dense_body(&mut self, attr: Attr, may_be_hex: bool) {
        let attr = self.context.attr(attr);
        if let AttrData::DenseStrings { ty, strings } = attr.data() {
            let shape = self.context.ty(*ty).shape().filter(|_| strings.len() != 1).unwrap_or(&[]);
            return self
                .nested(shape, strings.len(), ["[", "]"], |this, at| this.attr(strings[at]));
        }
        let Some(elements) = attr.as_elements() else {
            return;
        };
        let is_large = self.options.hex_above.is_some_and(|limit| elements.len() as u64 > limit);
        if may_be_hex
            && is_large
            && !elements.is_splat()
            && let Some(data) = self.hex_data(elements)
        {
            self.put("\"0x");
            self.out.hex(&data);
            return self.put("\"");
        }
        let element = elements.ty().element();
        if let TypeData::Complex(part) = *element.data() {
            let number = Number::of(self.context.ty(part));
            return self.each_element(elements, |this, bytes| {
                this.put("(");
                let parts = bytes.chunks(bytes.len() / 2);
                this.separated(",", parts, |this, part| this.stored_number(number, part));
                this.put(")");
            });
        }
        let number = Number::of(element);
        self.each_element(elements, |this, bytes| this.stored_number(number, bytes));
    }

    /// The bytes that stand for `elements` in hex. An `i1` takes a bit up to `llvm22` and a byte
    /// afterwards, so a target version on both sides of that has no hex in common.
    fn hex_data<'e>(&self, elements: Elements<'e>) -> Option<Cow<'e, Blob>> {
        let target = self.context.target_version();
        if elements.ty().element().bit_width() != Some(1) || target.oldest >= Generation::Llvm23 {
            return Some(Cow::Borrowed(elements.data()));
        }
        if target.generation >= Generation::Llvm23 {
            return None;
        }
        Some(Cow::Owned(elements.data().to_bits()))
    }

    /// Writes a splat's one element, or all elements in nested brackets.
    fn each_element(&mut self, elements: Elements<'_>, mut write: impl FnMut(&mut Self, &[u8])) {
        let (bytes, width) = (elements.data().bytes(), elements.byte_width());
        if elements.is_splat() {
            return write(self, &bytes);
        }
        let shape = elements.ty().shape().unwrap_or(&[]);
        self.nested(shape, elements.len(), ["[", "]"], |this, index| {
            write(this, &bytes[index * width..][..width]);
        });
    }

    /// Whether MLIR writes `dense<type : values>` for a constant of this type.
    pub(super) fn is_type_first(&self, ty: Type) -> bool {
        self.context.ty(ty).element().is_dialect_number()
    }

    pub(super) fn type_first_dense(&mut self, attr: Attr, ty: Type) {
        self.put("dense<");
        self.ty(ty);
        self.put(" : ");
        if let Some(elements) = self.context.attr(attr).as_elements() {
            let storage = elements.ty().element().storage();
            let number = Number::of(storage);
            self.each_element(elements, |this, bytes| {
                this.stored_number(number, bytes);
                this.put(" : ");
                this.ty(storage.id());
            });
            self.put(if elements.data().is_empty() { "[]" } else { "" });
        }
        self.put(">");
    }
}

//! The numbers in constants, with a taste for the edges of their types.

use fastrand::Rng;

use crate::program::join;
use crate::types::BLOCK;
use crate::{Element, TensorType};

/// Which numbers to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Numbers from 1 to 4, on which few ops overflow or are undefined.
    Positive,
    /// Small numbers of either sign.
    Small,
    /// Half are small, and half are NaN, infinities, signed zeros and extremes.
    Edges,
    /// As `Edges`, but an 8-bit integer has any value.
    Bytes,
}

/// A number as the bits of its element type.
pub(crate) type Bits = u128;

impl Element {
    /// The number that is nearest to `value`.
    pub(crate) fn bits(self, value: f64) -> Bits {
        match self.storage() {
            Element::Float(format) => format.encode(value),
            _ => {
                let (least, most) = self.range();
                (value as i128).clamp(least, most) as Bits & ((1 << self.width()) - 1)
            }
        }
    }

    fn range(self) -> (i128, i128) {
        match self.storage() {
            Element::Int(width) => (-1 << (width - 1), (1 << (width - 1)) - 1),
            _ => (0, (1 << self.width()) - 1),
        }
    }

    /// The greatest finite value.
    pub(crate) fn largest(self) -> f64 {
        match self.storage() {
            Element::Float(format) => format.decode(format.largest()),
            _ => f64::MAX,
        }
    }

    pub(crate) fn draw(self, rng: &mut Rng, spread: Spread) -> Bits {
        let unit = if self.storage().is_float() { 0.25 } else { 1.0 };
        match spread {
            _ if self == Element::Bool => rng.bool().into(),
            Spread::Positive => self.bits(rng.i32(1..=4).into()),
            Spread::Bytes if self == Element::Int(8) => rng.u8(..).into(),
            Spread::Edges | Spread::Bytes if rng.bool() => self.edge(rng),
            _ => self.bits(f64::from(rng.i32(-12..=12)) * unit),
        }
    }

    pub(crate) fn edge(self, rng: &mut Rng) -> Bits {
        let (largest, infinity) = (self.largest(), f64::INFINITY);
        let edges = [0.0, -0.0, 1.0, -1.0, largest, -largest, infinity, -infinity, f64::NAN, 0.1];
        match rng.usize(..=edges.len()) {
            index if index < edges.len() => self.bits(edges[index]),
            // The least subnormal float.
            _ => 1,
        }
    }

    pub(crate) fn literal(self, bits: Bits) -> String {
        match self.storage() {
            Element::Bool => (bits != 0).to_string(),
            Element::Int(width) => ((bits << (128 - width)) as i128 >> (128 - width)).to_string(),
            Element::Float(format) => {
                let mut text = Vec::new();
                format.write(bits, &mut text);
                String::from_utf8_lossy(&text).into_owned()
            }
            _ => bits.to_string(),
        }
    }

    /// The little-endian bytes of `numbers`, in hex.
    pub(crate) fn hex(self, numbers: &[Bits]) -> String {
        let width = self.width().div_ceil(8) as usize;
        let bytes = numbers.iter().flat_map(|bits| bits.to_le_bytes().into_iter().take(width));
        bytes.map(|byte| format!("{byte:02X}")).collect()
    }
}

/// A `dense<...> : type` of random numbers.
pub fn dense(rng: &mut Rng, ty: &TensorType, spread: Spread) -> String {
    dense_of(ty, &draw_all(rng, ty, spread))
}

pub(crate) fn draw_all(rng: &mut Rng, ty: &TensorType, spread: Spread) -> Vec<Bits> {
    (0..ty.element_count()).map(|_| ty.element.draw(rng, spread)).collect()
}

/// A `dense<...> : type` of every element, or of one to repeat.
pub(crate) fn dense_of(ty: &TensorType, numbers: &[Bits]) -> String {
    let (element, storage) = (ty.element, ty.element.storage());
    let suffix = if element.is_mx() { format!(" : {storage}") } else { String::new() };
    let mut items: Vec<_> = numbers.iter().map(|&bits| element.literal(bits) + &suffix).collect();
    if numbers.len() > 1 {
        for &size in ty.shape.iter().rev() {
            items = items.chunks(size as usize).map(|row| format!("[{}]", join(row))).collect();
        }
    }
    let (items, stated) = (&items[0], TensorType::new(element, &ty.shape).to_string());
    match element {
        Element::MxInt8 => format!("dense<{stated} : {items}>"),
        Element::BlockScaled(_) => {
            // The scales are the last part of the data's type.
            let scale = |block| format!("{:?} : f8E8M0FNU", [1.0, 4.0, 0.5][block as usize % 3]);
            let scales = join((0..ty.element_count() / BLOCK).map(scale));
            format!("dense<{}, {{{scales}}}>> : {items}>", stated.trim_end_matches('>'))
        }
        _ => format!("dense<{items}> : {}", TensorType::new(storage, &ty.shape)),
    }
}

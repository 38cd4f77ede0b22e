//! The machine numbers that kernels compute in, and their conversion from and to storage.

use num_traits::{PrimInt, Signed};
use tosa_float::FloatFormat;

use crate::simd::vectorized;
use crate::{BlockValue, ElementType, Error, Result};

/// A machine number. Conversions behave as Rust's `as`.
pub(crate) trait Number: Copy + Default + PartialOrd + Send + Sync + 'static {
    const IS_FLOAT: bool;
    fn of_i32(value: i32) -> Self;
    fn of_i64(value: i64) -> Self;
    fn of_i128(value: i128) -> Self;
    fn of_f64(value: f64) -> Self;
    fn as_i128(self) -> i128;
    fn as_f32(self) -> f32;
    fn as_f64(self) -> f64;

    #[inline]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

macro_rules! numbers {
    ($($number:ty: $is_float:literal),*) => {$(
        impl Number for $number {
            const IS_FLOAT: bool = $is_float;
            #[inline] fn of_i32(value: i32) -> Self { value as Self }
            #[inline] fn of_i64(value: i64) -> Self { value as Self }
            #[inline] fn of_i128(value: i128) -> Self { value as Self }
            #[inline] fn of_f64(value: f64) -> Self { value as Self }
            #[inline] fn as_i128(self) -> i128 { self as i128 }
            #[inline] fn as_f32(self) -> f32 { self as f32 }
            #[inline] fn as_f64(self) -> f64 { self as f64 }
        }
    )*};
}
numbers!(i32: false, i64: false, i128: false, f32: true, f64: true);

pub(crate) trait Integer: Number + PrimInt + Signed {}
impl Integer for i64 {}
impl Integer for i128 {}

/// Evaluates `$body` with `$N` naming an [`Integer`] that holds every value of `$element`.
macro_rules! with_integer {
    ($element:expr, $N:ident => $body:expr) => {
        if $element == $crate::ElementType::Unsigned(64) {
            type $N = i128;
            $body
        } else {
            type $N = i64;
            $body
        }
    };
}

/// Evaluates `$body` with `$N` naming a [`Number`] that holds every value of `$element`.
macro_rules! with_number {
    ($element:expr, $N:ident => $body:expr) => {
        if $element.is_float() {
            type $N = f64;
            $body
        } else {
            $crate::number::with_integer!($element, $N => $body)
        }
    };
}

/// Evaluates `$body` with the constant `$SIZE` equal to an element size known only at run time.
macro_rules! with_size {
    ($size:expr, $SIZE:ident => $body:expr) => {
        $crate::number::with_size!($size, $SIZE => $body, one of 1 2 3 4 5 6 7 8)
    };
    ($size:expr, $SIZE:ident => $body:expr, one of $($case:literal)*) => {
        match $size {
            $($case => {
                const $SIZE: usize = $case;
                $body
            })*
            _ => unreachable!("tensors hold elements of 1 to 8 bytes"),
        }
    };
}
pub(crate) use {with_integer, with_number, with_size};

/// The value of one in `mxint8`.
const MXINT8_ONE: f64 = 64.0;

/// Decodes stored elements.
pub(crate) fn load<N: Number>(element: ElementType, bytes: &[u8], numbers: &mut [N]) {
    let unused = 64 - element.width();
    // The common formats have arms of their own so that they compile to constants.
    let float = |format: FloatFormat, bits: u64| N::of_f64(format.decode(bits.into()));
    let mxint8 = |bits: u64| f64::from(bits as i8) / MXINT8_ONE;
    match element {
        ElementType::Bool => read::<1, _>(bytes, numbers, |bits| N::of_i64((bits != 0).into())),
        ElementType::I8 => read_fast::<1, _>(bytes, numbers, |bits| N::of_i32((bits as i8).into())),
        ElementType::Unsigned(8) => {
            read_fast::<1, _>(bytes, numbers, |bits| N::of_i32((bits as u8).into()))
        }
        ElementType::I16 => {
            read_fast::<2, _>(bytes, numbers, |bits| N::of_i32((bits as i16).into()))
        }
        ElementType::I32 => read_fast::<4, _>(bytes, numbers, |bits| N::of_i32(bits as i32)),
        ElementType::Signed(_) => {
            with_size!(element.size(), SIZE => read::<SIZE, _>(bytes, numbers, |bits| N::of_i64((bits << unused) as i64 >> unused)))
        }
        ElementType::Unsigned(_) => {
            with_size!(element.size(), SIZE => read::<SIZE, _>(bytes, numbers, |bits| N::of_i128((bits << unused >> unused).into())))
        }
        ElementType::MxInt8 => read::<1, _>(bytes, numbers, |bits| N::of_f64(mxint8(bits))),
        ElementType::BlockScaled(value) => read::<2, _>(bytes, numbers, |bits| {
            let unscaled = match value {
                BlockValue::Float(format) => format.decode((bits & 0xFF).into()),
                BlockValue::MxInt8 => mxint8(bits),
            };
            N::of_f64(unscaled * FloatFormat::F8E8M0FNU.decode((bits >> 8).into()))
        }),
        ElementType::F16 => read::<2, _>(bytes, numbers, |bits| float(FloatFormat::F16, bits)),
        ElementType::BF16 => read::<2, _>(bytes, numbers, |bits| float(FloatFormat::BF16, bits)),
        ElementType::F32 => read_fast::<4, _>(bytes, numbers, |bits| float(FloatFormat::F32, bits)),
        ElementType::F64 => read_fast::<8, _>(bytes, numbers, |bits| float(FloatFormat::F64, bits)),
        ElementType::Float(format) => {
            let decode: &dyn Fn(u64) -> N = &|bits| float(format, bits);
            with_size!(element.size(), SIZE => read::<SIZE, _>(bytes, numbers, decode))
        }
    }
}

/// Encodes elements as the specification's `CAST` does: integers wrap, and floats round to the
/// nearest float, or to the nearest integer in range.
pub(crate) fn store<N: Number>(
    element: ElementType,
    numbers: &[N],
    bytes: &mut [u8],
) -> Result<()> {
    let mask = u64::MAX >> (64 - element.width());
    match element {
        ElementType::Bool => {
            write::<1, _>(numbers, bytes, |number| (number != N::default()).into())
        }
        ElementType::I8 | ElementType::Unsigned(8) => {
            write_integers::<1, _>(element, numbers, bytes)
        }
        ElementType::I16 => write_integers::<2, _>(element, numbers, bytes),
        ElementType::I32 => write_integers::<4, _>(element, numbers, bytes),
        ElementType::Signed(_) | ElementType::Unsigned(_) => {
            let (min, max) = element.range().into_inner();
            let encode = |number: N| match N::IS_FLOAT {
                true => (libm::rint(number.as_f64()) as i128).clamp(min, max) as u64 & mask,
                false => number.as_i128() as u64 & mask,
            };
            with_size!(element.size(), SIZE => write::<SIZE, _>(numbers, bytes, encode))
        }
        ElementType::MxInt8 => write::<1, _>(numbers, bytes, |number| {
            libm::rint(number.as_f64() * MXINT8_ONE) as i8 as u64
        }),
        ElementType::F16 => {
            write::<2, _>(numbers, bytes, |number| rounded(FloatFormat::F16, number))
        }
        ElementType::BF16 => {
            write::<2, _>(numbers, bytes, |number| rounded(FloatFormat::BF16, number))
        }
        ElementType::F32 => {
            write_fast::<4, _>(numbers, bytes, |number| number.as_f32().to_bits().into())
        }
        ElementType::F64 => write_fast::<8, _>(numbers, bytes, |number| number.as_f64().to_bits()),
        ElementType::Float(format) => {
            let encode: &dyn Fn(N) -> u64 = &|number| rounded(format, number);
            with_size!(element.size(), SIZE => write::<SIZE, _>(numbers, bytes, encode))
        }
        ElementType::BlockScaled(_) => return Err(Error::ELEMENT_TYPE),
    }
    Ok(())
}

/// The bits of the float that is nearest to `number`. A constant `format` makes this much faster.
#[inline(always)]
fn rounded<N: Number>(format: FloatFormat, number: N) -> u64 {
    match N::IS_FLOAT {
        true => FloatFormat::F64.convert(number.as_f64().to_bits().into(), format) as u64,
        false => format.encode_integer(number.as_i128()) as u64,
    }
}

#[inline(always)]
fn read<const SIZE: usize, N>(bytes: &[u8], numbers: &mut [N], decode: impl Fn(u64) -> N) {
    let stored = bytes.as_chunks::<SIZE>().0;
    for index in 0..numbers.len().min(stored.len()) {
        let mut word = [0; 8];
        *word.first_chunk_mut().expect("an element fits a word") = stored[index];
        numbers[index] = decode(u64::from_le_bytes(word));
    }
}

#[inline(always)]
fn write<const SIZE: usize, N: Copy>(numbers: &[N], bytes: &mut [u8], encode: impl Fn(N) -> u64) {
    let stored = bytes.as_chunks_mut::<SIZE>().0;
    for index in 0..numbers.len().min(stored.len()) {
        stored[index] =
            *encode(numbers[index]).to_le_bytes().first_chunk().expect("an element fits a word");
    }
}

/// Only the common types are compiled for each instruction set.
fn read_fast<const SIZE: usize, N>(bytes: &[u8], numbers: &mut [N], decode: impl Fn(u64) -> N) {
    vectorized!(_ => read::<SIZE, _>(bytes, numbers, decode));
}

fn write_fast<const SIZE: usize, N: Copy>(
    numbers: &[N],
    bytes: &mut [u8],
    encode: impl Fn(N) -> u64,
) {
    vectorized!(_ => write::<SIZE, _>(numbers, bytes, encode));
}

/// Encodes integers that fill `SIZE` bytes, and that an `f64` holds with room to spare.
fn write_integers<const SIZE: usize, N: Number>(
    element: ElementType,
    numbers: &[N],
    bytes: &mut [u8],
) {
    // Adding this leaves the nearest integer in the low bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    let (min, max) = (*element.range().start() as f64, *element.range().end() as f64);
    write_fast::<SIZE, _>(numbers, bytes, move |number| match N::IS_FLOAT {
        true if number.is_nan() => 0,
        true => (number.as_f64().max(min).min(max) + ROUNDER).to_bits(),
        false => number.as_i128() as u64,
    });
}

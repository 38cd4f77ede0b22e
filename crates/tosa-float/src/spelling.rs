//! How MLIR prints a float.

use std::io::Write;
use std::iter::repeat_n;

use crate::decimal::{BITS_PER_DIGITS, Decimal};
use crate::format::{FloatFormat, Magnitude};

/// The significant digits of the preferred spelling, such as `1.250000e-01`.
const SHORT_PRECISION: u32 = 6;

/// A full spelling takes an exponent rather than more leading or trailing zeros than this.
const MAX_PADDING: i32 = 3;

impl FloatFormat {
    /// Appends `bits` as MLIR prints them, and returns whether that is in hex.
    ///
    /// MLIR uses six digits if they read back as the same value, or else the format's full
    /// precision. Infinities, NaNs and numbers that would look like integers are in hex. Unlike in
    /// MLIR, so is a number that no `f64` equals, because a decimal is read as an `f64`.
    pub fn write(self, bits: u128, out: &mut Vec<u8>) -> bool {
        // With the format a constant, the arithmetic of the commonest compiles to narrower words.
        match self {
            Self::F32 => Self::F32.write_bits(bits, out),
            _ => self.write_bits(bits, out),
        }
    }

    #[inline(always)]
    fn write_bits(self, bits: u128, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        if let (negative, Magnitude::Finite { significand, exponent }) = self.unpack(bits)
            && (self.width() <= u64::BITS || self.encode(self.decode(bits)) == bits)
        {
            if negative {
                out.push(b'-');
            }
            if self.write_decimal(significand, exponent, out) {
                return false;
            }
        }
        out.truncate(start);
        write!(out, "0x{bits:X}").expect("writing to memory cannot fail");
        true
    }

    /// Returns false if the number has no decimal spelling.
    #[inline(always)]
    fn write_decimal(self, significand: u128, exponent: i32, out: &mut Vec<u8>) -> bool {
        if significand == 0 {
            out.extend_from_slice(b"0.000000e+00");
            return true;
        }
        let mut buffer = itoa::Buffer::new();
        let fraction_bits = self.precision() - 1;
        let starts_binade = significand == 1 << fraction_bits
            && exponent + fraction_bits as i32 > self.min_exponent();
        let short = Decimal::of(significand, exponent, SHORT_PRECISION);
        if short.rounds_to(significand, exponent, starts_binade) {
            Digits::new(short, &mut buffer).write_short(out);
            return true;
        }
        let (bits, digits) = BITS_PER_DIGITS;
        let precision = 2 + self.precision() * digits / bits;
        let full = Decimal::of(significand, exponent, precision);
        Digits::new(full, &mut buffer).write_full(precision, out)
    }
}

/// A non-zero number as text without trailing zeros.
struct Digits<'a> {
    text: &'a [u8],
    /// The power of ten that the first digit counts.
    leading: i32,
}

impl<'a> Digits<'a> {
    #[inline]
    fn new(decimal: Decimal, buffer: &'a mut itoa::Buffer) -> Self {
        let text = match u64::try_from(decimal.digits) {
            Ok(small) => buffer.format(small),
            Err(_) => buffer.format(decimal.digits),
        };
        let zeros = text.bytes().rev().take_while(|&digit| digit == b'0').count();
        Self {
            text: &text.as_bytes()[..text.len() - zeros],
            leading: decimal.exponent + text.len() as i32 - 1,
        }
    }

    fn write_short(&self, out: &mut Vec<u8>) {
        self.write_scientific(SHORT_PRECISION as usize, b'e', 2, out);
    }

    /// Returns false if the number would be spelled as an integer.
    fn write_full(&self, precision: u32, out: &mut Vec<u8>) -> bool {
        let whole_digits = self.leading + 1;
        let trailing_zeros = whole_digits - self.text.len() as i32;
        if (0..=MAX_PADDING).contains(&trailing_zeros) && whole_digits <= precision as i32 {
            return false;
        }
        if trailing_zeros >= 0 || self.leading < -MAX_PADDING {
            self.write_scientific(1, b'E', 1, out);
        } else if whole_digits > 0 {
            let (whole, fraction) = self.text.split_at(whole_digits as usize);
            out.extend_from_slice(whole);
            out.push(b'.');
            out.extend_from_slice(fraction);
        } else {
            out.extend_from_slice(b"0.");
            out.extend(repeat_n(b'0', -whole_digits as usize));
            out.extend_from_slice(self.text);
        }
        true
    }

    /// Pads the fraction and the exponent with zeros to the given widths.
    #[inline]
    fn write_scientific(
        &self,
        fraction_width: usize,
        marker: u8,
        exponent_width: usize,
        out: &mut Vec<u8>,
    ) {
        let fraction = &self.text[1..];
        out.extend_from_slice(&[self.text[0], b'.']);
        out.extend_from_slice(fraction);
        out.extend(repeat_n(b'0', fraction_width.saturating_sub(fraction.len())));
        out.extend_from_slice(&[marker, if self.leading < 0 { b'-' } else { b'+' }]);
        let mut buffer = itoa::Buffer::new();
        let exponent = buffer.format(self.leading.unsigned_abs());
        out.extend(repeat_n(b'0', exponent_width.saturating_sub(exponent.len())));
        out.extend_from_slice(exponent.as_bytes());
    }
}

//! Conversion and spelling against `rustc_apfloat`, a port of the library that MLIR uses.

use std::fmt::Display;

use rustc_apfloat::ieee::{
    BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Quad, Single, X87DoubleExtended,
};
use rustc_apfloat::{Float, FloatConvert};
use tosa_float::FloatFormat;

fn spelling(format: FloatFormat, bits: u128) -> String {
    let mut text = Vec::new();
    let is_hex = format.write(bits, &mut text);
    assert_eq!(is_hex, text.starts_with(b"0x"));
    String::from_utf8(text).unwrap()
}

fn expected_spelling<F: Float + Display>(value: F) -> String {
    let (short, full) = (format!("{value:#padding$.6}", padding = 0), format!("{value}"));
    if value.is_finite() && short.parse::<F>().is_ok_and(|read| read.bitwise_eq(value)) {
        short
    } else if value.is_finite() && full.contains('.') {
        full
    } else {
        format!("0x{:X}", value.to_bits())
    }
}

/// Well-spread bit patterns of the given width.
fn patterns(width: u32, count: u128) -> impl Iterator<Item = u128> {
    (0..count)
        .map(move |n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835) >> (128 - width))
}

/// Doubles that matter to rounding: short decimals, ties, powers of two and their neighbours.
fn doubles() -> impl Iterator<Item = f64> {
    let decimals =
        (1..400).flat_map(|n| [1e-9, 1e-3, 0.1, 1.0, 4099.0, 1e7, 1e21].map(|s| f64::from(n) * s));
    let ties = (-160..130).flat_map(|e| {
        [0, 3, 4, 8, 11, 24].map(|place| 2_f64.powi(e) * (1.0 + 0.5_f64.powi(place)))
    });
    let near = ties.flat_map(|tie| [tie, -tie.next_up(), tie.next_down()]);
    decimals.chain(near).chain([0.0, -0.0, 464.0, 465.0, 65520.0, f64::MAX, 5e-324, f64::INFINITY])
}

fn check<F>(format: FloatFormat, samples: impl Iterator<Item = u128>)
where
    F: Float + Display + FloatConvert<Double>,
    Double: FloatConvert<F>,
{
    let encoded = doubles().map(|value| {
        let expected: F = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
        assert_eq!(format.encode(value), expected.to_bits(), "{format:?} of {value:e}");
        expected.to_bits()
    });
    for bits in samples.chain(encoded) {
        let value = F::from_bits(bits);
        if value.is_nan() {
            assert!(format.decode(bits).is_nan());
            continue;
        }
        let mut is_inexact = false;
        let double: Double = value.convert(&mut is_inexact).value;
        let expected = if is_inexact { format!("0x{bits:X}") } else { expected_spelling(value) };
        assert_eq!(spelling(format, bits), expected, "{format:?} {bits:#x}");
        assert_eq!(u128::from(format.decode(bits).to_bits()), double.to_bits());
    }
}

#[test]
fn narrow_formats_agree_on_every_value() {
    check::<Float8E5M2>(FloatFormat::F8E5M2, 0..1 << 8);
    check::<Float8E4M3FN>(FloatFormat::F8E4M3FN, 0..1 << 8);
    check::<Half>(FloatFormat::F16, 0..1 << 16);
    check::<BFloat>(FloatFormat::BF16, 0..1 << 16);
}

#[test]
fn wide_formats_agree_on_samples() {
    check::<Single>(FloatFormat::F32, patterns(32, 50_000));
    check::<Double>(FloatFormat::F64, patterns(64, 2_000));
    check::<X87DoubleExtended>(FloatFormat::F80, patterns(80, 20));
    check::<Quad>(FloatFormat::F128, patterns(128, 20));
}

#[test]
fn every_small_value_survives_a_round_trip() {
    for format in FloatFormat::ALL.into_iter().filter(|format| format.width() <= 8) {
        assert_eq!(FloatFormat::from_name(format.name()), Some(format));
        for bits in (0..1 << format.width()).filter(|&bits| !format.decode(bits).is_nan()) {
            assert_eq!(format.encode(format.decode(bits)), bits, "{format:?}");
        }
    }
}

#[test]
fn formats_without_infinity_overflow_in_their_own_ways() {
    assert_eq!(
        spelling(FloatFormat::F4E2M1FN, FloatFormat::F4E2M1FN.encode(-99.0)),
        "-6.000000e+00"
    );
    assert_eq!(FloatFormat::F8E4M3FNUZ.encode(1e9), 0x80);
    assert_eq!(FloatFormat::F8E4M3FNUZ.encode(-0.0), 0);
    assert_eq!(FloatFormat::F8E8M0FNU.encode(1e39), 0xFF);
}

//! `arith`, `math` and `quant`, on whole tensors.

use super::*;

const FLOAT_UNARY: &[&str] = &[
    "arith.negf",
    "arith.flush_denormals",
    "math.absf",
    "math.acos",
    "math.acosh",
    "math.asin",
    "math.asinh",
    "math.atan",
    "math.atanh",
    "math.cbrt",
    "math.ceil",
    "math.cos",
    "math.cosh",
    "math.erf",
    "math.erfc",
    "math.exp",
    "math.exp2",
    "math.expm1",
    "math.floor",
    "math.log",
    "math.log10",
    "math.log1p",
    "math.log2",
    "math.round",
    "math.roundeven",
    "math.rsqrt",
    "math.sin",
    "math.sinh",
    "math.sqrt",
    "math.tan",
    "math.tanh",
    "math.trunc",
];
const FLOAT_BINARY: &[&str] = &[
    "arith.remf",
    "arith.maximumf",
    "arith.minimumf",
    "arith.maxnumf",
    "arith.minnumf",
    "math.atan2",
    "math.copysign",
    "math.powf",
];
const ROUNDED: &[&str] = &["arith.addf", "arith.subf", "arith.mulf", "arith.divf"];
const INTEGER_UNARY: &[&str] = &["math.absi", "math.ctlz", "math.cttz", "math.ctpop"];
const INTEGER_BINARY: &[&str] = &[
    "arith.ceildivsi",
    "arith.ceildivui",
    "arith.floordivsi",
    "arith.remsi",
    "arith.remui",
    "arith.andi",
    "arith.ori",
    "arith.xori",
    "arith.maxsi",
    "arith.maxui",
    "arith.minsi",
    "arith.minui",
    "math.ipowi",
];
const WRAPPING: &[&str] = &["arith.addi", "arith.subi", "arith.muli", "arith.shli"];
const TRUNCATING: &[&str] = &["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"];
const CLASSES: &[&str] = &["math.isfinite", "math.isinf", "math.isnan", "math.isnormal"];

/// The property, some of the time.
fn maybe(b: &mut Builder, name: &'static str, values: &[&str]) -> Vec<Property> {
    if b.chance(40) { vec![(name, b.pick(values).to_owned())] } else { Vec::new() }
}

fn fast_math(b: &mut Builder) -> Vec<Property> {
    let flags = b.pick(&["none", "fast", "nnan", "afn, reassoc", "nsz,ninf,contract,arcp"]);
    maybe(b, "fastmath", &[&format!("#arith.fastmath<{flags}>")])
}

fn rounding(b: &mut Builder) -> Vec<Property> {
    let modes = ["0 : i32", "1 : i32", "2 : i32", "3 : i32", "4 : i32"];
    [fast_math(b), maybe(b, "roundingmode", &modes)].concat()
}

fn overflow(b: &mut Builder) -> Vec<Property> {
    let flags = b.pick(&["none", "nsw", "nuw", "nuw,nsw"]);
    maybe(b, "overflowFlags", &[&format!("#arith.overflow<{flags}>")])
}

fn retyped(x: &Tensor, element: Element) -> TensorType {
    TensorType { element, ..x.ty.clone() }
}

fn uniform(
    b: &mut Builder,
    x: &Tensor,
    name: &'static str,
    arity: usize,
    properties: &[Property],
) -> Option<Tensor> {
    let operands: Vec<Id> = (0..arity).map(|at| if at == 0 { x.id } else { peer(b, x) }).collect();
    add(b, op(name, &operands, properties), x)
}

/// An op with two results, of which the first has the type of `x`.
fn pair(b: &mut Builder, op: Op, x: &Tensor, second: Element) -> Option<Tensor> {
    b.add_tensors(op, &[x.ty.clone(), retyped(x, second)]).into_iter().next()
}

pub(super) fn floats(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.element.is_float())?;
    let flags = fast_math(b);
    let (name, arity, properties) = match b.rng.u8(..16) {
        0..8 => (b.pick(FLOAT_UNARY), 1, flags),
        8..10 => (b.pick(FLOAT_BINARY), 2, flags),
        10..12 => (b.pick(ROUNDED), 2, rounding(b)),
        12 => ("math.fma", 3, rounding(b)),
        13 => ("math.clampf", 3, flags),
        14 => return pair(b, op("math.sincos", &[x.id], &flags), x, x.element),
        _ => {
            plain(x)?;
            let power = b.static_input(I32, &x.shape);
            return add(b, op("math.fpowi", &[x.id, power.id], &flags), x);
        }
    };
    uniform(b, x, name, arity, &properties)
}

pub(super) fn integers(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.element.is_int() || x.element == BOOL)?;
    let (name, arity, properties) = match b.rng.u8(..8) {
        0 => (b.pick(INTEGER_UNARY), 1, Vec::new()),
        1..5 => (b.pick(INTEGER_BINARY), 2, Vec::new()),
        5 => (b.pick(WRAPPING), 2, overflow(b)),
        6 => (b.pick(TRUNCATING), 2, maybe(b, "isExact", &["unit"])),
        _ => {
            let (name, second) = b.pick(&[
                ("arith.addui_extended", BOOL),
                ("arith.subui_extended", BOOL),
                ("arith.mulsi_extended", x.element),
                ("arith.mului_extended", x.element),
            ]);
            let operands = [x.id, peer(b, x)];
            return pair(b, op(name, &operands, &[]), x, second);
        }
    };
    uniform(b, x, name, arity, &properties)
}

/// A test of the elements, and a choice by its result.
pub(super) fn predicate(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    require(x.element.is_float() || x.element.is_int())?;
    let other = peer(b, x);
    let case =
        |b: &mut Builder, count: u8| vec![("predicate", format!("{} : i64", b.rng.u8(..count)))];
    let test = match x.element.is_float() {
        true if b.rng.bool() => op(b.pick(CLASSES), &[x.id], &fast_math(b)),
        true => op("arith.cmpf", &[x.id, other], &[case(b, 16), fast_math(b)].concat()),
        false => op("arith.cmpi", &[x.id, other], &case(b, 10)),
    };
    let mask = add(b, test, &retyped(x, BOOL))?;
    let condition =
        if x.hidden == Hidden::NOTHING && b.chance(30) { scalar(b, &mask) } else { mask.id };
    add(b, op("arith.select", &[condition, x.id, other], &[]), x)
}

pub(super) fn cast(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    use std::cmp::Ordering::*;
    require((x.element.is_float() || x.element.is_int()) && x.hidden != Hidden::Rank)?;
    let to = b.pick(&[F32, F16, BF16, FP8[0], I8, I16, I32, I64]);
    let (none, non_negative) = (Vec::new(), maybe(b, "nonNeg", &["unit"]));
    let widths = x.element.width().cmp(&to.width());
    let (name, properties) = match (x.element.is_float(), to.is_float(), widths, b.rng.bool()) {
        (false, false, Equal, _) => {
            let sizes = format!("{}", retyped(x, I8)).replace("i8>", "index>");
            let index = b.scalar_op(op("arith.index_cast", &[x.id], &[]), sizes);
            return add(b, op("arith.index_castui", &[index], &non_negative), x);
        }
        (true, true, Equal, true) if x.element != to => ("arith.convertf", rounding(b)),
        (_, _, Equal, true) => (b.pick(&["arith.bitcast", "tensor.bitcast"]), none),
        (true, true, Less, true) => ("arith.extf", fast_math(b)),
        (true, true, Less, false) => ("arith.scaling_extf", fast_math(b)),
        (true, true, Greater, true) => ("arith.truncf", rounding(b)),
        (true, true, Greater, false) => ("arith.scaling_truncf", rounding(b)),
        (true, true, Equal, false) => return None,
        (false, false, Less, true) => ("arith.extsi", none),
        (false, false, Less, false) => ("arith.extui", non_negative),
        (false, false, Greater, _) => ("arith.trunci", overflow(b)),
        (false, true, _, true) => ("arith.sitofp", none),
        (false, true, _, false) => ("arith.uitofp", non_negative),
        (true, false, ..) => (b.pick(&["arith.fptosi", "arith.fptoui"]), none),
    };
    let operands = if name.contains("scaling") { vec![x.id, peer(b, x)] } else { vec![x.id] };
    add(b, op(name, &operands, &properties), &retyped(x, to))
}

pub(super) fn quantized(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    let mut quantized = vec![Element::Quantized { is_signed: b.rng.bool() }];
    quantized.extend(x.shape.first().map(|&size| Element::PerAxis { axis: 0, size }));
    let (name, to) = match x.element {
        F32 => ("quant.qcast", b.pick(&quantized)),
        I8 => ("quant.scast", b.pick(&quantized)),
        Element::Quantized { .. } | Element::PerAxis { .. } => {
            b.pick(&[("quant.dcast", F32), ("quant.scast", I8)])
        }
        _ => return None,
    };
    add(b, op(name, &[x.id], &[]), &retyped(x, to))
}

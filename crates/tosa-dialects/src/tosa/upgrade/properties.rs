//! The properties that ops had from LLVM 17 until TOSA 1.0. Bytecode stores them without their names.

use crate::Property;
use crate::def::property::{PropertyKind as Kind, optional, required};

const fn list(name: &'static str) -> Property {
    required(name, Kind::I64List)
}

const fn switch(name: &'static str) -> Property {
    required(name, Kind::Bool)
}

const fn number(name: &'static str) -> Property {
    required(name, Kind::Number)
}

const fn zero_point(name: &'static str) -> Property {
    optional(name, Kind::I32)
}

const ACC_TYPE: Property = required("acc_type", Kind::Type);
const LOCAL_BOUND: Property = optional("local_bound", Kind::Bool);
const QUANTIZATION: Property = optional("quantization_info", Kind::Any);
const INPUT_ZP: Property = zero_point("input_zp");
const OUTPUT_ZP: Property = zero_point("output_zp");
const PAD: Property = list("pad");
const STRIDE: Property = list("stride");

const CONVOLUTION: &[&[Property]] = &[
    &[PAD, STRIDE, list("dilation"), LOCAL_BOUND, QUANTIZATION],
    &[PAD, STRIDE, list("dilation"), LOCAL_BOUND, QUANTIZATION, ACC_TYPE],
];

const TRANSPOSE_CONV2D: &[&[Property]] = &[
    &[list("out_pad"), list("out_shape"), STRIDE, LOCAL_BOUND, QUANTIZATION],
    &[list("out_pad"), list("out_shape"), STRIDE, LOCAL_BOUND, QUANTIZATION, ACC_TYPE],
];

const AVG_POOL2D: &[&[Property]] = &[
    &[list("kernel"), PAD, STRIDE, ACC_TYPE, QUANTIZATION],
    &[list("kernel"), PAD, STRIDE, ACC_TYPE, INPUT_ZP, OUTPUT_ZP],
];

const CLAMP: &[&[Property]] = &[&[
    number("min_int"),
    number("max_int"),
    number("min_fp"),
    number("max_fp"),
    optional("nan_mode", Kind::String),
]];

const RESCALE: &[&[Property]] = {
    const SCALE32: Property = switch("scale32");
    const PER_CHANNEL: Property = switch("per_channel");
    const ROUND: Property = switch("double_round");
    const MODE: Property = required("rounding_mode", Kind::String);
    const ZP: [Property; 2] = [number("input_zp"), number("output_zp")];
    const FACTORS: [Property; 2] =
        [required("multiplier", Kind::I32Array), required("shift", Kind::Any)];
    const SIGNS: [Property; 2] = [switch("input_unsigned"), switch("output_unsigned")];
    const OPTIONAL_SIGNS: [Property; 2] =
        [optional("input_unsigned", Kind::Bool), optional("output_unsigned", Kind::Bool)];
    &[
        &[
            SCALE32,
            PER_CHANNEL,
            ROUND,
            ZP[0],
            ZP[1],
            FACTORS[0],
            FACTORS[1],
            OPTIONAL_SIGNS[0],
            OPTIONAL_SIGNS[1],
        ],
        &[SCALE32, PER_CHANNEL, ROUND, ZP[0], ZP[1], FACTORS[0], FACTORS[1], SIGNS[0], SIGNS[1]],
        &[SCALE32, PER_CHANNEL, ROUND, ZP[0], ZP[1], SIGNS[0], SIGNS[1]],
        &[SCALE32, PER_CHANNEL, MODE, ZP[0], ZP[1], SIGNS[0], SIGNS[1]],
    ]
};

const CUSTOM: &[&[Property]] = &[&[
    required("identifier", Kind::String),
    required("config", Kind::String),
    required("implementation_attrs", Kind::String),
]];

const VARIABLE: &[&[Property]] = &[&[
    required("name", Kind::String),
    required("type", Kind::Type),
    optional("initial_value", Kind::Any),
]];

const FORMER: &[(&str, &[&[Property]])] = &[
    ("tosa.apply_scale", &[&[switch("double_round")]]),
    ("tosa.avg_pool2d", AVG_POOL2D),
    ("tosa.clamp", CLAMP),
    ("tosa.conv2d", CONVOLUTION),
    ("tosa.conv3d", CONVOLUTION),
    ("tosa.custom", CUSTOM),
    ("tosa.depthwise_conv2d", CONVOLUTION),
    ("tosa.fully_connected", &[&[QUANTIZATION], &[INPUT_ZP, zero_point("weight_zp")]]),
    ("tosa.matmul", &[&[QUANTIZATION], &[zero_point("a_zp"), zero_point("b_zp")]]),
    ("tosa.mul", &[&[number("shift")]]),
    ("tosa.negate", &[&[QUANTIZATION], &[zero_point("input1_zp"), OUTPUT_ZP]]),
    ("tosa.pad", &[&[INPUT_ZP], &[QUANTIZATION]]),
    ("tosa.rescale", RESCALE),
    ("tosa.reshape", &[&[list("new_shape")]]),
    (
        "tosa.resize",
        &[&[list("scale"), list("offset"), list("border"), required("mode", Kind::String)]],
    ),
    ("tosa.slice", &[&[list("start"), list("size")]]),
    ("tosa.tile", &[&[list("multiples")]]),
    ("tosa.transpose_conv2d", TRANSPOSE_CONV2D),
    ("tosa.variable", VARIABLE),
];

/// The sets of properties that the op of this name once had. A set that only lacked some optional
/// properties of another, or of today's, is not listed.
pub fn former_properties(name: &str) -> &'static [&'static [Property]] {
    FORMER.iter().find(|(own, _)| *own == name).map_or(&[], |(_, sets)| sets)
}

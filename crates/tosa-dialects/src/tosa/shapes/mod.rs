//! Arithmetic on `!tosa.shape` values.

mod availability;
mod eval;
mod fold;
mod verify;

use tosa_kernels::{ShapeBinaryOp, ShapeUnaryOp};

use super::{PURE, TOSA};
use crate::entry::*;

view! {
    ConstShape {
        results { output: SHAPE }
        properties { values: Attribute [of_kind(Kind::IndexElements)] }
    }

    Dim {
        operands { input1: TENSOR_WITH_AXES }
        results { output: SHAPE }
        properties { axis: Int32 }
    }

    ConcatShape {
        operands { input[..]: SHAPE }
        results { output: SHAPE }
    }

    SliceShape {
        operands { input: SHAPE, start[const]: I32_SCALAR, size[const]: I32_SCALAR }
        results { output: SHAPE }
    }

    /// An op on each entry of one shape, such as `exp2_shape`.
    UnaryShape {
        operands { input: SHAPE }
        results { output: SHAPE }
    }

    /// An op on the entries of two shapes, such as `add_shape`.
    BinaryShape {
        operands { input1: SHAPE, input2: SHAPE }
        results { output: SHAPE }
    }

    AssertEqualShape {
        operands { input1: SHAPE, input2: SHAPE }
        properties { allow_broadcast: bool }
    }
}

const SHAPE_OP: OpDef = PURE.with(&[ShapeOperator]);
const UNARY: OpDef = SHAPE_OP
    .view(UnaryShape::SCHEMA)
    .requires(&availability::ARITHMETIC)
    .with(&[SameShapeLengths])
    .rewrites(const { &[&fold::SHAPE_OF_CONSTANTS] })
    .since(Llvm22);
const BINARY: OpDef = UNARY.view(BinaryShape::SCHEMA);

pub static CONST_SHAPE: OpDef = SHAPE_OP
    .named("tosa.const_shape", "Holds a constant shape.")
    .opcode(75)
    .view(ConstShape::SCHEMA)
    .requires(&availability::CONST_SHAPE)
    .with(&[Constant])
    .verifies(verify::const_shape)
    .upgrades(Sign::Attribute("value"), upgrade::constant);

pub static DIM: OpDef = SHAPE_OP
    .named("tosa.dim", "Gives the size of one axis of a tensor.")
    .opcode(79)
    .with(&[MovesElements])
    .view(Dim::SCHEMA)
    .requires(&availability::DIM)
    .verifies(verify::dim)
    .evaluates(eval::dim)
    .rewrites(&[&fold::DIM_OF_STATIC_SIZE])
    .since(Llvm22);

pub static CONCAT_SHAPE: OpDef = SHAPE_OP
    .named("tosa.concat_shape", "Joins shapes.")
    .opcode(80)
    .view(ConcatShape::SCHEMA)
    .requires(&availability::CONCAT_SHAPE)
    .verifies(verify::concat_shape)
    .evaluates(eval::concat)
    .rewrites(&[&fold::SHAPE_OF_CONSTANTS])
    .since(Llvm22);

pub static SLICE_SHAPE: OpDef = SHAPE_OP
    .named("tosa.slice_shape", "Cuts a run of entries out of a shape.")
    .opcode(84)
    .view(SliceShape::SCHEMA)
    .requires(&availability::SLICE_SHAPE)
    .verifies(verify::slice_shape)
    .evaluates(eval::slice)
    .rewrites(&[&fold::SHAPE_OF_CONSTANTS])
    .since(Llvm22);

pub static ADD_SHAPE: OpDef = BINARY
    .named("tosa.add_shape", "Adds entries.")
    .opcode(81)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Add));

pub static SUB_SHAPE: OpDef = BINARY
    .named("tosa.sub_shape", "Subtracts entries.")
    .opcode(82)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Sub));

pub static MUL_SHAPE: OpDef = BINARY
    .named("tosa.mul_shape", "Multiplies entries.")
    .opcode(83)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Mul));

pub static DIV_CEIL_SHAPE: OpDef = BINARY
    .named("tosa.div_ceil_shape", "Divides entries, rounding up.")
    .opcode(91)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::DivCeil));

pub static DIV_FLOOR_SHAPE: OpDef = BINARY
    .named("tosa.div_floor_shape", "Divides entries, rounding down.")
    .opcode(92)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::DivFloor));

pub static MOD_SHAPE: OpDef = BINARY
    .named("tosa.mod_shape", "Takes the remainders of entries.")
    .opcode(90)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Mod));

pub static MAX_SHAPE: OpDef = BINARY
    .named("tosa.max_shape", "Takes the greater entries.")
    .opcode(88)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Max));

pub static MIN_SHAPE: OpDef = BINARY
    .named("tosa.min_shape", "Takes the lesser entries.")
    .opcode(89)
    .evaluates(|call| eval::binary(call, ShapeBinaryOp::Min));

pub static EXP2_SHAPE: OpDef = UNARY
    .named("tosa.exp2_shape", "Raises 2 to each entry.")
    .opcode(85)
    .evaluates(|call| eval::unary(call, ShapeUnaryOp::Exp2));

pub static LOG2_CEIL_SHAPE: OpDef = UNARY
    .named("tosa.log2_ceil_shape", "Takes logarithms to base 2, rounding up.")
    .opcode(86)
    .evaluates(|call| eval::unary(call, ShapeUnaryOp::Log2Ceil));

pub static LOG2_FLOOR_SHAPE: OpDef = UNARY
    .named("tosa.log2_floor_shape", "Takes logarithms to base 2, rounding down.")
    .opcode(87)
    .evaluates(|call| eval::unary(call, ShapeUnaryOp::Log2Floor));

pub static ASSERT_EQUAL_SHAPE: OpDef = TOSA
    .named("tosa.assert_equal_shape", "Requires two shapes to be equal, or to broadcast.")
    .opcode(93)
    .view(AssertEqualShape::SCHEMA)
    .requires(&availability::ARITHMETIC)
    .with(&[ShapeOperator, SameShapeLengths])
    .evaluates(eval::assert_equal)
    .since(Llvm23);

//! The `test` dialect, which exercises traits and constraints. It is entries and nothing else.

use crate::entry::*;

const SHAPED: Constraint = Constraint::Other("shaped of any type values", |ty| ty.is_shaped());

const PAIR: OpDef = OpDef::BASE.syntax(Syntax::Generic).operands(&[one("x", ANY), one("y", ANY)]);
const FUNCTION: OpDef = PAIR.results(&[one("res", ANY)]);
const SHAPED_PAIR: OpDef = PAIR.operands(&[one("x", SHAPED), one("y", SHAPED)]);
const SHAPED_FUNCTION: OpDef = SHAPED_PAIR.results(&[one("res", SHAPED)]);

pub static OPERANDS_HAVE_SAME_TYPE: OpDef = PAIR
    .named("test.operands_have_same_type", "Takes two operands of one type.")
    .matching(Aspect::Type, &["x", "y"]);

pub static OPERANDS_HAVE_SAME_ELEMENT_TYPE: OpDef = PAIR
    .named("test.operands_have_same_element_type", "Takes two operands of one element type.")
    .matching(Aspect::ElementType, &["x", "y"]);

pub static OPERANDS_HAVE_SAME_RANK: OpDef = SHAPED_PAIR
    .named("test.operands_have_same_rank", "Takes two operands of one rank.")
    .matching(Aspect::Rank, &["x", "y"]);

pub static RESULT_HAS_SAME_TYPE: OpDef = FUNCTION
    .named("test.operand0_and_result_have_same_type", "Keeps the type of `x`.")
    .matching(Aspect::Type, &["x", "res"]);

pub static RESULT_HAS_SAME_ELEMENT_TYPE: OpDef = FUNCTION
    .named("test.operand0_and_result_have_same_element_type", "Keeps the element type of `x`.")
    .matching(Aspect::ElementType, &["x", "res"]);

pub static RESULT_HAS_SAME_RANK: OpDef = SHAPED_FUNCTION
    .named("test.operand0_and_result_have_same_rank", "Keeps the rank of `x`.")
    .matching(Aspect::Rank, &["x", "res"]);

pub static RESULT_HAS_SAME_SHAPE: OpDef = SHAPED_FUNCTION
    .named("test.operand0_and_result_have_same_shape", "Keeps the shape of `x`.")
    .matching(Aspect::Shape, &["x", "res"]);

pub static RESULT_HAS_SAME_ELEMENT_COUNT: OpDef = SHAPED_FUNCTION
    .named("test.operand0_and_result_have_same_element_count", "Keeps the element count of `x`.")
    .matching(Aspect::ElementCount, &["x", "res"]);

pub static ALL_HAVE_SAME_RANK: OpDef = SHAPED_FUNCTION
    .named("test.operands_and_result_have_same_rank", "Has one rank wherever a rank is known.")
    .with(&[SameOperandsAndResultRank]);

pub static ANY_HAVE_SAME_RANK: OpDef = PAIR
    .named("test.variadic_operands_and_results_have_same_rank", "The same, for any values.")
    .operands(&[many("inputs", ANY)])
    .results(&[many("outputs", ANY)])
    .with(&[SameOperandsAndResultRank]);

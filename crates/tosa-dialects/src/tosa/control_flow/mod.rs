//! Branches and loops.

mod availability;
mod verify;

use super::TOSA;
use crate::def::Branching;
use crate::entry::*;

const INPUTS: Port = many("input_list", TENSOR);

const STRUCTURED: OpDef = TOSA.results(&[many("output_list", TENSOR)]).with(&[
    RecursiveSideEffects,
    SingleBlock,
    YieldTerminated,
]);

pub static COND_IF: OpDef = STRUCTURED
    .named("tosa.cond_if", "Runs one of two regions.")
    .requires(&availability::COND_IF)
    .syntax(Syntax::If)
    .operands(&[one("condition", BOOL_TENSOR), INPUTS])
    .regions(&["then_graph", "else_graph"])
    .branches(Branching::Choice { if_true: 0, if_false: 1 })
    .verifies(verify::cond_if);

pub static WHILE_LOOP: OpDef = STRUCTURED
    .named("tosa.while_loop", "Runs a body while a condition holds.")
    .requires(&availability::WHILE_LOOP)
    .syntax(Syntax::While)
    .operands(&[INPUTS])
    .regions(&["cond_graph", "body_graph"])
    .branches(Branching::Loop { test: 0, body: 1 })
    .verifies(verify::while_loop);

pub static YIELD: OpDef = TOSA
    .named("tosa.yield", "Ends a region with its results.")
    .syntax(Syntax::Yield)
    .operands(&[many("inputs", TENSOR)])
    .with(&[Terminator, NoSideEffects]);

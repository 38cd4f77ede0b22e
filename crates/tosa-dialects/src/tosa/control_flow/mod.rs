//! Branches and loops.

mod availability;
mod verify;

use super::TOSA;
use crate::def::Branching;
use crate::entry::*;

view! {
    CondIf {
        operands { condition: BOOL_TENSOR, input_list[..]: TENSOR }
        results { output_list[..]: TENSOR }
        regions { then_graph, else_graph }
    }

    WhileLoop {
        operands { input_list[..]: TENSOR }
        results { output_list[..]: TENSOR }
        regions { cond_graph, body_graph }
    }

    Yield {
        operands { inputs[..]: TENSOR }
    }
}

const STRUCTURED: OpDef = TOSA.with(&[RecursiveSideEffects, SingleBlock, YieldTerminated]);

pub static COND_IF: OpDef = STRUCTURED
    .named("tosa.cond_if", "Runs one of two regions.")
    .opcode(70)
    .with(&[MovesElements])
    .view(CondIf::SCHEMA)
    .requires(&availability::COND_IF)
    .syntax(Syntax::If)
    .branches(Branching::Choice { if_true: 0, if_false: 1 })
    .verifies(verify::cond_if);

pub static WHILE_LOOP: OpDef = STRUCTURED
    .named("tosa.while_loop", "Runs a body while a condition holds.")
    .opcode(71)
    .with(&[MovesElements])
    .view(WhileLoop::SCHEMA)
    .requires(&availability::WHILE_LOOP)
    .syntax(Syntax::While)
    .branches(Branching::Loop { test: 0, body: 1 })
    .verifies(verify::while_loop);

pub static YIELD: OpDef = TOSA
    .named("tosa.yield", "Ends a region with its results.")
    .view(Yield::SCHEMA)
    .format("$inputs attr-dict : type($inputs)")
    .with(&[MovesElements, Terminator, NoSideEffects]);

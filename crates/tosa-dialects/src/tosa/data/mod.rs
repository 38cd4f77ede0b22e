//! Constants, copies, and ops that only a back end understands.

mod availability;
mod verify;

use super::{PURE, TOSA};
use crate::entry::*;

view! {
    Const {
        results { output: TENSOR }
        properties { values: Attribute [of_kind(Kind::Elements)] }
    }

    Identity {
        operands { input1: TENSOR }
        results { output: TENSOR }
    }

    Custom {
        operands { input_list[..]: TENSOR }
        results { output_list[..]: TENSOR }
        properties {
            operator_name: Attribute [of_kind(Kind::String)],
            domain_name: Attribute [of_kind(Kind::String)],
            implementation_attrs: Attribute [of_kind(Kind::String)],
        }
    }
}

pub static CONST: OpDef = PURE
    .named("tosa.const", "Holds a constant tensor.")
    .opcode(67)
    .view(Const::SCHEMA)
    .requires(&availability::CONST)
    .custom_since(Llvm24)
    .with(&[MovesElements, Constant])
    .matching(Aspect::Shape, &["values", "output"])
    .verifies(verify::constant)
    .upgrades(Sign::Attribute("value"), upgrade::constant);

pub static IDENTITY: OpDef = PURE
    .named("tosa.identity", "Copies a tensor.")
    .opcode(68)
    .with(&[MovesElements])
    .view(Identity::SCHEMA)
    .requires(&availability::IDENTITY)
    .infers(like_input)
    .evaluates(crate::evaluate::forward)
    .axes(AxisUse::POINTWISE)
    .rewrites(&[&folds::COPY]);

pub static CUSTOM: OpDef = TOSA
    .named("tosa.custom", "Calls an operator that a back end defines.")
    .opcode(69)
    .with(&[IgnoresSign])
    .view(Custom::SCHEMA)
    .requires(&availability::CUSTOM)
    .upgrades(Sign::Attribute("identifier"), upgrade::custom);

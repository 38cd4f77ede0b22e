//! Tensors that keep their value between runs.

mod availability;
mod verify;

use tosa_ir::{AttrRef, DYNAMIC, OpRef, Type};

use super::TOSA;
use crate::entry::*;
use crate::{MAX_SHAPE_LEN, Sizes};

view! {
    Variable {
        properties {
            sym_name: Attribute [of_kind(Kind::String), renamed(Llvm22, "name")],
            sym_visibility: Optional<Attribute> [of_kind(Kind::String), since(Llvm23)],
            var_shape: Attribute [of_kind(Kind::IndexElements)],
            r#type: TypeValue,
            initial_value: Optional<Attribute>,
        }
    }

    /// A read or a write.
    VariableAccess {
        properties { name: Attribute [of_kind(Kind::String)] }
    }

    VariableRead: VariableAccess {
        results { output1: TENSOR }
    }

    VariableWrite: VariableAccess {
        operands { input1: TENSOR }
    }
}

pub static VARIABLE: OpDef = TOSA
    .named("tosa.variable", "Declares a variable.")
    .opcode(72)
    .view(Variable::SCHEMA)
    .requires(&availability::VARIABLE)
    .syntax(Syntax::Variable)
    .with(&[Symbol])
    .verifies(verify::variable)
    .upgrades(Sign::Other(upgrade::has_tensor_type), upgrade::variable);

pub static VARIABLE_READ: OpDef = TOSA
    .named("tosa.variable_read", "Reads a variable.")
    .opcode(74)
    .view(VariableRead::SCHEMA)
    .requires(&availability::VARIABLE)
    .format("symbol($name) attr-dict : type($output1)")
    .verifies_symbol_use(verify::read);

pub static VARIABLE_WRITE: OpDef = TOSA
    .named("tosa.variable_write", "Assigns to a variable.")
    .opcode(73)
    .view(VariableWrite::SCHEMA)
    .requires(&availability::VARIABLE)
    .format("symbol($name) attr-dict, $input1 : type($input1)")
    .verifies_symbol_use(verify::write);

/// The tensor type that a `tosa.variable` declares. It need not be verified.
pub fn variable_type(variable: OpRef<'_>) -> Option<Type> {
    let entries = variable.attr(Variable::FIELDS.var_shape().name)?.as_elements()?;
    let entries = entries.integers().filter(|entries| entries.len() <= MAX_SHAPE_LEN)?;
    let size = |entry| if entry == -1 { Some(DYNAMIC) } else { (entry >= 0).then_some(entry) };
    let sizes: Sizes = entries.map(size).collect::<Option<_>>()?;
    let element = variable.attr(Variable::FIELDS.r#type().name)?.as_type()?;
    element.can_be_tensor_element().then(|| variable.module().tensor_type(&sizes, element.id()))
}

/// The name of the variable that `op` reads or writes, if it does either.
#[inline]
pub fn accessed_variable(op: OpRef<'_>) -> Option<AttrRef<'_>> {
    Some(VariableAccess::of(op)?.name())
}

use super::{VARIABLE, Variable, VariableAccess, VariableRead, VariableWrite, variable_type};
use crate::checking::*;
use crate::tosa::checks::same_tensor;
use crate::{OpExt, SymbolTable};

pub(super) fn variable(op: OpRef<'_>) -> Check {
    let element = Variable::new(op).r#type();
    ensure!(op, element.can_be_tensor_element(), "requires 'type' to be a tensor's element type");
    ensure!(
        op,
        variable_type(op).is_some(),
        "requires 'var_shape' to list sizes, with -1 for an unknown one"
    );
    Ok(())
}

pub(super) fn read(op: OpRef<'_>, symbols: &SymbolTable<'_>) -> Check {
    let read = VariableRead::new(op);
    access(op, symbols, ("'output1'", read.output1().ty()))
}

pub(super) fn write(op: OpRef<'_>, symbols: &SymbolTable<'_>) -> Check {
    let write = VariableWrite::new(op);
    access(op, symbols, ("'input1'", write.input1().ty()))
}

fn access(op: OpRef<'_>, symbols: &SymbolTable<'_>, value: (&str, TypeRef<'_>)) -> Check {
    let name = VariableAccess::new(op).name().as_bytes().unwrap_or_default();
    let Some(declared) = symbols.get(name).filter(|op| op.is(&VARIABLE)).and_then(variable_type)
    else {
        let name = String::from_utf8_lossy(name);
        return Err(op.error(format_args!("'{name}' has not been declared by 'tosa.variable'")));
    };
    same_tensor(op, value, ("the input tensor", op.module().ty(declared)))
}

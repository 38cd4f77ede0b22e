use super::Variable;
use crate::target::prelude::*;
use crate::tosa::checks::same_tensor;

pub(super) static VARIABLE: Availability = Availability::uniform(&[
    row(INT, &[I8]).with(Features::VARIABLE),
    row(FP, &[FLOATS]).with(Features::VARIABLE),
])
.error_if(initial_value);

fn initial_value(op: OpRef<'_>) -> Check {
    let initial =
        Variable::of(op).and_then(|variable| variable.initial_value()).and_then(|value| value.ty());
    let Some((initial, declared)) = initial.zip(super::variable_type(op)) else { return Ok(()) };
    same_tensor(op, ("'initial_value'", initial), ("the variable", op.module().ty(declared)))
}

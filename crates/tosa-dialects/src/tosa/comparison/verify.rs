use super::Select;
use crate::checking::*;
use crate::tosa::checks::keeps_element_type;

pub(super) fn select(op: OpRef<'_>) -> Check {
    let select = Select::new(op);
    keeps_element_type(op, select.input2())?;
    keeps_element_type(op, select.input3())
}

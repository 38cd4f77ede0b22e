//! Shapes that shape operators compute. The specification has them resolved at compile time, so the
//! conditions on constant shapes hold for them too.

use foldhash::HashMap;
use tosa_ir::{Attr, DYNAMIC, InsertPoint, Module, OpRef, Value, ValueRef};
use tosa_kernels::{Budget, Error};

use crate::evaluate::{self, Tensors};
use crate::verify::Check;
use crate::{Build, Builder, OpDef, ValueExt, View, sizes, tosa};

/// The values of the shape operators that have been met.
#[derive(Default)]
pub(super) struct ComputedShapes {
    values: HashMap<Value, Attr>,
    /// Where copies of ops are built, since validation leaves the module as it is.
    scratch: Option<Module>,
}

impl ComputedShapes {
    fn constant(&self, value: ValueRef<'_>) -> Option<Attr> {
        value.constant().map(|data| data.id()).or_else(|| self.values.get(&value.id()).copied())
    }

    /// Works out the result of a shape operator, and fails if it can have none.
    pub fn compute(&mut self, op: OpRef<'_>) -> Check {
        let module = op.module();
        if let Some(dim) = tosa::Dim::of(op) {
            let size = sizes::dim(dim.input1().shape(), dim.axis() as usize);
            if size != DYNAMIC {
                self.values.insert(dim.output().id(), module.index_elements(&[size]));
            }
            return Ok(());
        }
        let tensor =
            |value| evaluate::to_tensor(module.attr(self.constant(value)?), value.ty()).ok();
        let Some(operands) = op.operands().map(tensor).collect::<Option<Tensors>>() else {
            return Ok(());
        };
        match evaluate::evaluate(op, &operands, Budget::of_bytes(8 * crate::MAX_SHAPE_LEN)) {
            Ok(tensors) => {
                let results = op.results().zip(&tensors);
                self.values.extend(results.filter_map(|(result, tensor)| {
                    Some((result.id(), evaluate::to_attr(tensor, result.ty()).ok()?))
                }));
                Ok(())
            }
            Err(why @ (Error::Invalid(_) | Error::Unpredictable(_))) => {
                Err(op.error(format_args!("cannot be resolved, as {why}")))
            }
            Err(_) => Ok(()),
        }
    }

    /// A copy of `op` that has constants for its computed shapes, if it has any.
    pub fn resolve(&mut self, op: OpRef<'_>, def: &OpDef) -> Option<OpRef<'_>> {
        if self.values.is_empty() || !op.operands().any(|it| self.values.contains_key(&it.id())) {
            return None;
        }
        let constants: Vec<_> = op.operands().map(|operand| self.constant(operand)).collect();
        let scratch = self.scratch.get_or_insert_with(|| op.module().sibling());
        let (block, location) = (scratch.create_block(), op.location());
        let copy = |(operand, constant): (ValueRef<'_>, Option<Attr>)| match constant {
            Some(data) => {
                let mut builder = Builder::new(scratch, InsertPoint::End(block));
                builder.constant(
                    evaluate::constant_op_for(operand.ty()),
                    location,
                    data,
                    operand.type_id(),
                )
            }
            None => scratch.add_argument(block, operand.type_id(), location),
        };
        let operands: Vec<_> = op.operands().zip(constants).map(copy).collect();
        let results: Vec<_> = op.result_types().collect();
        let mut builder = Builder::new(scratch, InsertPoint::End(block));
        let copy = builder.create(def, location, &operands, op.attributes().id(), &results);
        Some(scratch.op(copy))
    }
}

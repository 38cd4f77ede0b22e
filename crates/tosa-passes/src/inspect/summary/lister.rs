//! Describes functions op by op, with the names that their values are printed with.

use tosa_dialects::{OpExt, Trait, func, symbol};
use tosa_ir::{DYNAMIC, OpRef, ValueRef};
use tosa_printer::{Names, PrintOptions};

use super::weights::Weights;
use super::{FunctionSummary, OpSummary, ValueSummary, brief};
use crate::cost::Cost;
use crate::inspect::layers::layer_name;

pub(super) struct Lister {
    names: Names,
    pub weights: Weights,
}

impl Lister {
    pub fn new(root: OpRef<'_>) -> Self {
        Self { names: Names::new(root, &PrintOptions::default()), weights: Weights::default() }
    }

    pub fn function(&mut self, function: OpRef<'_>) -> FunctionSummary {
        let arguments = func::arguments(function);
        let end = function.children().find(|op| op.is(&func::RETURN));
        let results = end.into_iter().flat_map(OpRef::operands);
        let is_listed = |op: &OpRef<'_>| {
            let is_own = op.ancestors().find(|outer| outer.is(&func::FUNC)) == Some(function);
            is_own && !op.has(Trait::Constant) && !op.is(&func::RETURN)
        };
        let value = |(value, name)| self.value(value, name);
        FunctionSummary {
            name: text(symbol::name(function).unwrap_or_default()),
            is_public: symbol::is_public(function),
            inputs: arguments.zip(func::argument_names(function)).map(value).collect(),
            outputs: results.zip(func::result_names(function)).map(value).collect(),
            ops: function.walk().skip(1).filter(is_listed).map(|op| self.op(op)).collect(),
        }
    }

    fn value(&self, value: ValueRef<'_>, name: Option<&[u8]>) -> ValueSummary {
        let ty = value.ty();
        let size = |&size: &i64| Some(size).filter(|&size| size != DYNAMIC);
        ValueSummary {
            value: self.names.of(value),
            name: name.map(text),
            ty: ty.to_string(),
            shape: ty.shape().map(|shape| shape.iter().map(size).collect()),
            element: brief::element(ty),
        }
    }

    fn op(&mut self, op: OpRef<'_>) -> OpSummary {
        let Cost { multiply_adds, time } = Cost::of(op);
        let operand = |value| brief::constant(value).unwrap_or_else(|| self.names.of(value));
        OpSummary {
            op: op.name().to_owned(),
            results: op.results().map(|result| self.names.of(result)).collect(),
            result_types: op.results().map(|result| brief::ty(result.ty())).collect(),
            operands: op.operands().map(operand).collect(),
            properties: brief::properties(op),
            layer: layer_name(op).map(text),
            depth: op.ancestors().take_while(|outer| !outer.is(&func::FUNC)).count(),
            multiply_adds,
            weight_bytes: self.weights.first_read_by(op),
            cost: time,
        }
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

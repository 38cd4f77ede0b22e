//! Elementwise functions of 8-bit tensors, which can be computed for every input.

use smallvec::{SmallVec, smallvec};
use tosa_dialects::evaluate::{self, Call, Tensors};
use tosa_dialects::rewrite::has_movable_elements;
use tosa_dialects::{OpExt, ValueExt, tosa};
use tosa_ir::{Module, Op, OpRef, Type, Value, ValueRef};
use tosa_kernels::{Budget, ElementType, Tensor};

/// A function is followed back through at most this many ops.
pub(super) const MAX_OPS: usize = 48;

/// Whether `value` has the elements that a `table` takes and gives.
pub(super) fn holds_bytes(value: ValueRef<'_>) -> bool {
    let ty = value.ty();
    ty.is_tensor() && has_movable_elements(ty) && evaluate::element_type(ty) == Ok(ElementType::I8)
}

/// Every `i8`, in the order of a table's entries.
pub(super) fn all_bytes() -> Vec<i64> {
    (-128..128).collect()
}

/// How many of the first operands of `op` are data, if each element of its result depends only on
/// theirs at its position, in the same way everywhere.
pub(super) fn pointwise_operands(op: OpRef<'_>) -> Option<usize> {
    let axes = op.def()?.axes.as_ref().filter(|axes| axes.lists.is_empty())?;
    let data = axes.data_operands(op);
    let has_constant_parameters = op.operands().skip(data).all(ValueExt::is_constant);
    let is_uniform = axes.named_axis(op, 1).is_none() && has_movable_elements(op.result(0).ty());
    (is_uniform && has_constant_parameters && evaluate::can_evaluate(op)).then_some(data)
}

/// As [`pointwise_operands`], for a reshape too: it keeps each element at its row-major position.
pub(super) fn aligned_operands(op: OpRef<'_>) -> Option<usize> {
    if op.is(&tosa::RESHAPE) { Some(1) } else { pointwise_operands(op) }
}

/// Whether `value` is a constant whose elements are all equal.
pub(super) fn is_scalar(value: ValueRef<'_>) -> bool {
    let is_uniform = |elements: tosa_ir::Elements<'_>| {
        elements.is_splat() || elements.data().repeats(elements.byte_width())
    };
    has_movable_elements(value.ty()) && value.elements().is_some_and(is_uniform)
}

/// The ops that compute a value from some arguments and from scalars.
pub(super) struct Function {
    pub arguments: SmallVec<[Value; 2]>,
    /// Each op comes after those that it uses, so the last gives the result.
    pub ops: Vec<Op>,
}

impl Function {
    /// The ops from `root` back to the values that are arguments, if `data_operands` knows them all.
    pub fn ending_in<'m>(
        root: OpRef<'m>,
        data_operands: fn(OpRef<'_>) -> Option<usize>,
        is_argument: impl Fn(ValueRef<'m>) -> bool,
    ) -> Option<Self> {
        let mut function = Self { arguments: SmallVec::new(), ops: Vec::new() };
        let mut pending = vec![(root, 0)];
        while let Some((op, position)) = pending.pop() {
            if position == data_operands(op)? {
                function.ops.push(op.id());
                continue;
            }
            pending.push((op, position + 1));
            let operand = op.operand(position);
            if is_scalar(operand) || function.arguments.contains(&operand.id()) {
                continue;
            }
            if is_argument(operand) {
                function.arguments.push(operand.id());
                continue;
            }
            let producer = operand.defining_op()?;
            if pending.len() + function.ops.len() >= MAX_OPS {
                return None;
            }
            if !function.ops.contains(&producer.id()) {
                pending.push((producer, 0));
            }
        }
        Some(function)
    }

    /// The result, where the `known` values are these matrices, which broadcast against each other.
    /// They include the arguments. There is none if it is unpredictable for any element.
    pub fn evaluate(&self, module: &Module, known: &[(Value, Tensor)]) -> Option<Tensor> {
        let mut known = known.to_vec();
        let mut last = None;
        for &op in &self.ops {
            let op = module.op(op);
            let find = |value: ValueRef<'_>| {
                known.iter().find(|(own, _)| *own == value.id()).map(|(_, tensor)| tensor.clone())
            };
            let data = aligned_operands(op)?;
            let operand = |(position, value)| match find(value) {
                Some(tensor) if position < data => Some(tensor),
                _ if position < data => {
                    evaluate::constant_tensor(value).ok()?.with_shape(&[1, 1]).ok()
                }
                _ => evaluate::constant_tensor(value).ok(),
            };
            let result = match find(op.result(0)) {
                Some(given) => given,
                None if op.is(&tosa::RESHAPE) => operand((0, op.operand(0)))?,
                None => apply(
                    op,
                    &op.operands().enumerate().map(operand).collect::<Option<Tensors>>()?,
                )?,
            };
            known.push((op.result(0).id(), result.clone()));
            last = Some(result);
        }
        last
    }

    /// The 256 results of a function of one argument.
    pub fn tabulate(&self, module: &Module) -> Option<Vec<i64>> {
        let [argument] = self.arguments[..] else { return None };
        self.evaluate(module, &[(argument, column(&all_bytes())?)])?.to_integers().ok()
    }
}

/// Some `i8`s, as a matrix of one column.
pub(super) fn column(bytes: &[i64]) -> Option<Tensor> {
    Tensor::from_integers(ElementType::I8, &[bytes.len(), 1], bytes).ok()
}

/// What the kernel of `op` makes of `operands`, whatever shapes its types declare.
fn apply(op: OpRef<'_>, operands: &[Tensor]) -> Option<Tensor> {
    op.def()?.evaluate?(&Call { op, operands, budget: Budget::DEFAULT }).ok()?.pop()
}

/// An `i32` tensor that is `(x - zero_point) * factor` for an 8-bit `x`, where both numbers fit 8 bits.
pub(super) struct Widening {
    pub op: Op,
    pub input: Value,
    pub zero_point: i64,
    pub factor: i64,
}

impl Widening {
    pub fn of(value: ValueRef<'_>) -> Option<Self> {
        let op = value.defining_op().filter(|&op| pointwise_operands(op) == Some(1))?;
        let input = op.operand(0);
        if !holds_bytes(input) || value.ty().element().id() != Type::I32 {
            return None;
        }
        let function = Function { arguments: smallvec![input.id()], ops: vec![op.id()] };
        let widened = function.tabulate(op.module())?;
        let zero_point = widened.iter().position(|&value| value == 0)? as i64 - 128;
        let factor = i64::from(i8::try_from(widened[1] - widened[0]).ok()?);
        let is_linear = all_bytes().into_iter().map(|x| (x - zero_point) * factor).eq(widened);
        is_linear.then_some(Self { op: op.id(), input: input.id(), zero_point, factor })
    }
}

//! `--share-tied-weights`.
//!
//! A language model reads one table by rows as its embedding, and multiplies by its transpose at the
//! end. `matmul` needs that transpose, so exporters store the table twice. A 1x1 convolution takes its
//! weights by rows, and can read the table itself.

use foldhash::HashMap;
use tosa_dialects::rewrite::{Rewrite, Rewriter};
use tosa_dialects::sizes::keeps_order;
use tosa_dialects::tosa::{Conv, MatMul, Reshape, Transpose};
use tosa_dialects::{Build, OpExt, Trait, ValueExt, View, evaluate, tosa};
use tosa_ir::{Attr, Block, Module, Op, Type, Value, ValueRef};

use super::MAX_COPIED_BYTES;
use crate::manager::DISABLE_PATTERNS;
use crate::simplify::ordered_ops;
use crate::{Body, Failure, Pass, PassContext};

static READ_TABLE: Rewrite = Rewrite::new(
    "matmul-by-tied-weights",
    "a float `matmul` by the transpose of weights that another op reads",
    "a 1x1 `conv2d` by those weights themselves",
);

pub(crate) static PASS: Pass = Pass {
    name: "share-tied-weights",
    summary: "Store a table once that is also used transposed",
    details: "A `matmul` by the transpose of an embedding becomes a 1x1 `conv2d` by the embedding \
        itself, whether the transpose is an op or is stored. See \
        [Optimization](optimization.md#shared-weights).",
    options: &[DISABLE_PATTERNS.spec],
    rewrites: &[&READ_TABLE],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    if !module.may_have(tosa::MATMUL.op_name()) {
        return Ok(());
    }
    let (mut tables, mut ties) = (Tables::default(), Vec::new());
    for op in ordered_ops(module.op(root)) {
        if op.has(Trait::Constant) {
            tables.add(op.result(0));
        } else if let Some(product) = MatMul::of_kind(op, &tosa::MATMUL).filter(|&it| is_plain(it))
        {
            let table = transposed_table(product.b()).or_else(|| tables.stored_in(product.b()));
            ties.extend(table.map(|table| (op.id(), table.id())));
        }
    }
    context.rewrite(module, root, |rewriter| {
        for (id, table) in ties {
            rewriter.attempt(&READ_TABLE, id, |rewriter| convolve(rewriter, id, table));
        }
    });
    Ok(())
}

/// Whether a convolution can compute `product`: on one matrix, all in one type, as it accumulates.
fn is_plain(product: MatMul<'_>) -> bool {
    let element = product.output().element_type();
    let is_one_matrix = |value: ValueRef<'_>| {
        matches!(value.shape(), Some([1, _, _])) && value.element_type() == element
    };
    [Type::F16, Type::F32].contains(&element.id())
        && [product.a(), product.b(), product.output()].into_iter().all(is_one_matrix)
}

/// The rows and columns of a matrix of static shape, which may have further axes of size 1.
fn rows_of(value: ValueRef<'_>) -> Option<[usize; 2]> {
    let mut sizes = value.ty().static_shape()?.iter().filter(|&&size| size != 1);
    let (Some(&rows), Some(&columns), None) = (sizes.next(), sizes.next(), sizes.next()) else {
        return None;
    };
    Some([rows as usize, columns as usize])
}

/// Whether `value` is a constant matrix of floats that is large enough to count as weights.
fn is_table(value: ValueRef<'_>) -> bool {
    value.elements().is_some_and(|elements| elements.data().len() > MAX_COPIED_BYTES)
        && value.element_type().as_float().is_some()
        && rows_of(value).is_some()
}

/// The tables that have been met so far.
#[derive(Default)]
struct Tables<'m> {
    /// Those that have not been looked into, as no product has had a factor of their shape.
    unread: HashMap<Kind, Vec<ValueRef<'m>>>,
    by_corner: HashMap<(Kind, Corner), ValueRef<'m>>,
}

/// The block of a table, its element type, and its rows and columns.
type Kind = (Block, Type, [usize; 2]);

/// The first elements of the first rows. Tables are compared in full only if these agree.
type Corner = [[Option<u128>; 4]; 4];

impl<'m> Tables<'m> {
    fn add(&mut self, value: ValueRef<'m>) -> Option<()> {
        let shape = rows_of(value).filter(|_| is_table(value))?;
        let kind = (value.block()?.id(), value.element_type().id(), shape);
        self.unread.entry(kind).or_default().push(value);
        Some(())
    }

    /// The table whose transpose the constant `factor` stores, for this one use.
    fn stored_in(&mut self, factor: ValueRef<'m>) -> Option<ValueRef<'m>> {
        let [columns, rows] =
            rows_of(factor).filter(|_| is_table(factor) && factor.has_one_use())?;
        let (block, element) = (factor.block()?.id(), factor.element_type().id());
        let kind = (block, element, [rows, columns]);
        // The factor of another product may be the next to go.
        let is_kept = |table: &ValueRef<'_>| !table.users().all(|user| user.is(&tosa::MATMUL));
        let unread = std::mem::take(self.unread.get_mut(&kind)?);
        for table in unread.into_iter().filter(is_kept) {
            self.by_corner
                .entry((kind, corner(table, [rows, columns], [columns, 1])))
                .or_insert(table);
        }
        if self.by_corner.is_empty() {
            return None;
        }
        let table = *self.by_corner.get(&(kind, corner(factor, [rows, columns], [1, rows])))?;
        let data = evaluate::constant_tensor(table).ok()?.with_shape(&[rows, columns]).ok()?;
        let transposed = tosa_kernels::transpose(&data, &[1, 0]).ok()?;
        (transposed.bytes() == evaluate::constant_tensor(factor).ok()?.bytes()).then_some(table)
    }
}

/// The corner of a matrix of this `shape`, whose elements are stored in `value` with these `strides`.
fn corner(value: ValueRef<'_>, shape: [usize; 2], strides: [usize; 2]) -> Corner {
    let element = |row, column| {
        value.elements()?.bits(row % shape[0] * strides[0] + column % shape[1] * strides[1])
    };
    [0, 1, 2, 3].map(|row| [0, 1, 2, 3].map(|column| element(row, column)))
}

/// The weights of which ops compute `factor` as the transpose. Folding has left them, so they are shared.
fn transposed_table(factor: ValueRef<'_>) -> Option<ValueRef<'_>> {
    let [rows, columns] = rows_of(factor)?;
    let transpose = Transpose::defining(before_reshape(factor))?;
    let (input, table) = (transpose.input1(), before_reshape(transpose.input1()));
    let is_transpose =
        rows_of(input)? == [columns, rows] && !keeps_order(input.shape()?, transpose.perms());
    (is_transpose && is_table(table)).then_some(table)
}

/// `value`, or the same matrix before it gained or lost axes of size 1.
fn before_reshape(value: ValueRef<'_>) -> ValueRef<'_> {
    let input = Reshape::defining(value).map(|reshape| reshape.input1());
    input.filter(|&input| rows_of(input) == rows_of(value)).unwrap_or(value)
}

/// Replaces the `matmul` `id` with a convolution by `table`, which is its second factor transposed.
fn convolve(rewriter: &mut Rewriter<'_>, id: Op, table: Value) -> Option<()> {
    let product = MatMul::new(rewriter.op(id));
    let ([_, rows, _], [_, inputs, outputs]) = (product.a().dims(), product.b().dims());
    let (element, ty) = (product.output().element_type().id(), product.output().type_id());
    let [input, zero, weight_zp] = [product.a(), product.a_zp(), product.b_zp()].map(ValueRef::id);
    let location = product.location();
    let input = rewriter.create_reshape(location, input, &[1, 1, rows, inputs]);
    let weights = rewriter.create_reshape(location, table, &[outputs, 1, 1, inputs]);
    let bias_type = rewriter.tensor_type(&[outputs], element);
    let bias = rewriter.constant(
        &tosa::CONST,
        location,
        rewriter.dense_floats(bias_type, &[0.0]),
        bias_type,
    );
    let properties = Conv::properties(rewriter, &[0; 4], &[1, 1], &[1, 1], element, false);
    let image = rewriter.tensor_type(&[1, 1, rows, outputs], element);
    let operands = [input, weights, bias, zero, weight_zp];
    let image = rewriter.create_value(&tosa::CONV2D, location, &operands, properties, image);
    rewriter.inherit_attributes(image, id);
    let shape = rewriter.const_shape(location, &[1, rows, outputs]);
    let result = rewriter.create_value(
        &tosa::RESHAPE,
        location,
        &[image, shape],
        Attr::EMPTY_DICTIONARY,
        ty,
    );
    rewriter.replace_and_prune(id, result);
    Some(())
}

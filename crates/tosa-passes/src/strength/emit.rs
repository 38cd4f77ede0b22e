//! Building the ops that these rewrites are made of, on static shapes.

use std::ops::{Deref, DerefMut, Range};

use smallvec::SmallVec;
use tosa_dialects::rewrite::{Rewriter, has_movable_elements};
use tosa_dialects::tosa::{self, Concat, Conv, Reduce, Rescale, RoundingMode};
use tosa_dialects::{Build, OpDef, OpExt, Sizes, evaluate};
use tosa_ir::{Attr, InsertPoint, Location, Op, Quantization, Type, Value, ValueRef};
use tosa_kernels::Tensor;

use crate::constants::data_like;

/// No rewrite takes a larger tensor, so products of a few sizes and strides cannot overflow.
const MAX_ELEMENTS: i64 = 1 << 31;
const MAX_RANK: usize = 8;

/// The shape of a value that these rewrites can work on.
pub(super) fn static_shape(value: ValueRef<'_>) -> Option<Sizes> {
    let ty = value.ty();
    let fits = ty.is_tensor()
        && (1..=MAX_ELEMENTS).contains(&ty.element_count()?)
        && has_movable_elements(ty);
    ty.static_shape().filter(|shape| fits && shape.len() <= MAX_RANK).map(Sizes::from_slice)
}

/// A rewriter, and the location of the ops that it builds.
pub(super) struct Emit<'r, 'a> {
    rewriter: &'r mut Rewriter<'a>,
    location: Location,
    /// Ops from this index on are new.
    first_new: usize,
}

impl<'a> Deref for Emit<'_, 'a> {
    type Target = Rewriter<'a>;

    fn deref(&self) -> &Rewriter<'a> {
        self.rewriter
    }
}

impl DerefMut for Emit<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.rewriter
    }
}

impl<'r, 'a> Emit<'r, 'a> {
    pub fn before(rewriter: &'r mut Rewriter<'a>, op: Op) -> Self {
        Self::at(rewriter, InsertPoint::Before(op), op)
    }

    pub fn after(rewriter: &'r mut Rewriter<'a>, op: Op) -> Self {
        Self::at(rewriter, InsertPoint::After(op), op)
    }

    /// Builds ops at `point`, with the location of `op`.
    pub fn at(rewriter: &'r mut Rewriter<'a>, point: InsertPoint, op: Op) -> Self {
        rewriter.point = point;
        Self { location: rewriter.op(op).location(), first_new: rewriter.op_capacity(), rewriter }
    }

    /// Replaces `op` with `value`, whose op inherits its attributes if it was built for that.
    pub fn finish(&mut self, op: Op, value: Value) {
        if self.value(value).defining_op().is_some_and(|heir| heir.id().index() >= self.first_new) {
            self.inherit_attributes(value, op);
        }
        self.replace_and_prune(op, value);
    }

    pub fn shape(&self, value: Value) -> Sizes {
        self.value(value).ty().shape().unwrap_or_default().into()
    }

    pub fn op_value(
        &mut self,
        def: &OpDef,
        operands: &[Value],
        attributes: Attr,
        ty: Type,
    ) -> Value {
        self.rewriter.create_value(def, self.location, operands, attributes, ty)
    }

    /// An op like `op`, with another first operand and result type.
    pub fn again(&mut self, op: Op, input: Value, ty: Type) -> Option<Value> {
        let op = self.rewriter.op(op);
        let mut operands: SmallVec<[Value; 5]> = op.operands().map(ValueRef::id).collect();
        operands[0] = input;
        let (def, location, attributes) = (op.def()?, op.location(), op.attributes().id());
        Some(self.rewriter.create_value(def, location, &operands, attributes, ty))
    }

    /// A constant with these elements, or with this one throughout.
    pub fn integers(&mut self, element: Type, shape: &[i64], values: &[i64]) -> Option<Value> {
        self.integers_of_type(self.tensor_type(shape, element), values)
    }

    pub fn integers_of_type(&mut self, ty: Type, values: &[i64]) -> Option<Value> {
        let (element, sizes) =
            (evaluate::element_type(self.ty(ty)).ok()?, evaluate::static_sizes(self.ty(ty))?);
        let tensor = Tensor::from_integers(element, &sizes, values).ok()?.compacted();
        let data = evaluate::dense_attr(&tensor, self.ty(ty));
        Some(self.rewriter.constant(&tosa::CONST, self.location, data, ty))
    }

    /// A constant of the elements of `like`, rearranged. Scales per axis, which no op reads, stay
    /// only if they are those of a first axis that has not moved.
    pub fn constant_like(&mut self, tensor: &Tensor, like: Value, moves_first_axis: bool) -> Value {
        let like = self.rewriter.value(like);
        let mut element = like.ty().element();
        if let Some(Quantization::PerAxis { axis, .. }) =
            element.as_quantized().map(|own| &own.quantization)
            && (*axis != 0 || moves_first_axis)
        {
            element = element.storage();
        }
        let ty = self.tensor_type(&evaluate::dimensions(tensor), element.id());
        let data = data_like(&tensor.clone().compacted(), self.ty(ty), like);
        let (location, original) = (like.location(), like.defining_op().map(|op| op.id()));
        let point = self.point;
        // The constant takes the place of the old one, which its users come after.
        self.point = original.map_or(point, InsertPoint::Before);
        let value = self.rewriter.constant(&tosa::CONST, location, data, ty);
        original.inspect(|&original| self.inherit_attributes(value, original));
        self.point = point;
        value
    }

    /// A move of `input` to this `shape`, which takes these `!tosa.shape` operands.
    fn moved(&mut self, def: &OpDef, input: Value, lists: &[&[i64]], shape: &[i64]) -> Value {
        let mut operands = SmallVec::<[Value; 3]>::from_slice(&[input]);
        operands.extend(lists.iter().map(|list| self.rewriter.const_shape(self.location, list)));
        let ty = self.value(input).ty().with_shape(Some(shape));
        self.op_value(def, &operands, Attr::EMPTY_DICTIONARY, ty)
    }

    /// `value` in this shape. A reshape that it comes from is skipped.
    pub fn reshape(&mut self, value: Value, shape: &[i64]) -> Value {
        let given = self.value(value);
        let reshape = given.defining_op().filter(|op| op.is(&tosa::RESHAPE));
        let input = reshape.map(|op| op.operand(0)).filter(|input| {
            input.ty().element() == given.ty().element() && input.ty().static_shape().is_some()
        });
        let fits = |value: &ValueRef<'_>| value.ty().shape() == Some(shape);
        if let Some(fitting) = [given].into_iter().chain(input).find(fits) {
            return fitting.id();
        }
        let input = input.unwrap_or(given).id();
        self.rewriter.create_reshape(self.location, input, shape)
    }

    pub fn transpose(&mut self, value: Value, perms: &[i64]) -> Value {
        self.rewriter.create_transpose(self.location, value, perms)
    }

    pub fn slice(&mut self, value: Value, starts: &[i64], sizes: &[i64]) -> Value {
        if self.shape(value)[..] == *sizes {
            return value;
        }
        self.moved(&tosa::SLICE, value, &[starts, sizes], sizes)
    }

    pub fn slice_along(&mut self, value: Value, axis: usize, range: Range<i64>) -> Value {
        let mut sizes = self.shape(value);
        let mut starts = Sizes::from_elem(0, sizes.len());
        (starts[axis], sizes[axis]) = (range.start, range.end - range.start);
        self.slice(value, &starts, &sizes)
    }

    pub fn tile(&mut self, value: Value, multiples: &[i64]) -> Value {
        let shape: Sizes =
            self.shape(value).iter().zip(multiples).map(|(size, count)| size * count).collect();
        self.moved(&tosa::TILE, value, &[multiples], &shape)
    }

    /// The `parts`, of which there is at least one, joined.
    pub fn concat(&mut self, parts: &[Value], axis: usize) -> Value {
        if let [only] = parts {
            return *only;
        }
        let mut shape = self.shape(parts[0]);
        shape[axis] = parts.iter().map(|&part| self.shape(part)[axis]).sum();
        let attributes = Concat::properties(self, axis as i64);
        self.op_value(
            &tosa::CONCAT,
            parts,
            attributes,
            self.value(parts[0]).ty().with_shape(Some(&shape)),
        )
    }

    /// The sum of two tensors of one type.
    pub fn add(&mut self, left: Value, right: Value) -> Value {
        self.op_value(
            &tosa::ADD,
            &[left, right],
            Attr::EMPTY_DICTIONARY,
            self.value(left).type_id(),
        )
    }

    /// The reduction that `op` is, of another `input` along another `axis`.
    pub fn reduce_like(&mut self, op: Op, input: Value, axis: usize) -> Option<Value> {
        let mut shape = self.shape(input);
        shape[axis] = 1;
        let op = self.rewriter.op(op);
        let attributes = Reduce::FIELDS.axis().set(self, op.attributes().id(), axis as i64);
        let (def, ty) = (op.def()?, op.result(0).ty().with_shape(Some(&shape)));
        Some(self.op_value(def, &[input], attributes, ty))
    }

    /// A rescale by one 32-bit multiplier that rounds once.
    pub fn rescale(
        &mut self,
        input: Value,
        scale: Scale,
        zero_points: [Value; 2],
        unsigned: [bool; 2],
        ty: Type,
    ) -> Option<Value> {
        let multiplier = self.integers(Type::I32, &[1], &[scale.multiplier.into()])?;
        let shift = self.integers(Type::I8, &[1], &[scale.shift.into()])?;
        let properties =
            Rescale::properties(self, true, RoundingMode::Single, false, unsigned[0], unsigned[1]);
        Some(self.op_value(
            &tosa::RESCALE,
            &[input, multiplier, shift, zero_points[0], zero_points[1]],
            properties,
            ty,
        ))
    }

    /// A rescale by `2^exponent` to another signed type, between these zero points.
    pub fn scale_exactly(
        &mut self,
        input: Value,
        exponent: u32,
        [from, to]: [i64; 2],
        element: Type,
    ) -> Option<Value> {
        let ty = self.value(input).ty();
        let (own, ty) = (ty.element().id(), ty.with_element(element));
        let zero_points =
            [self.integers(own, &[1], &[from])?, self.integers(element, &[1], &[to])?];
        let scale = Scale { multiplier: 1 << 30, shift: 30 - exponent as i8 };
        self.rescale(input, scale, zero_points, [false; 2], ty)
    }

    /// A lookup of `i8`s.
    pub fn table(&mut self, input: Value, entries: &[i64], ty: Type) -> Option<Value> {
        let table = self.integers(Type::I8, &[256], entries)?;
        Some(self.op_value(&tosa::TABLE, &[input, table], Attr::EMPTY_DICTIONARY, ty))
    }

    /// A depthwise convolution into `i32`, without padding, stride or dilation.
    pub fn depthwise_conv2d(&mut self, operands: [Value; 5], ty: Type) -> Value {
        let properties = Conv::properties(self, &[0; 4], &[1; 2], &[1; 2], Type::I32, false);
        self.op_value(&tosa::DEPTHWISE_CONV2D, &operands, properties, ty)
    }
}

/// The factor `multiplier / 2^shift`.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub multiplier: i32,
    pub shift: i8,
}

//! What a shape function sees.

use smallvec::SmallVec;
use tosa_ir::{Attr, AttrRef, Generation, Module, OpRef, Value, ValueRef};

use super::sizes::{Shape, dims};
use crate::view::Operands;
use crate::{Properties, Sizes, ValueExt, access};

/// The shapes of an op's operands, their constant values where those are known, and the op's
/// attributes. It is LLVM's `ValueShapeRange`.
///
/// The view starts from what the IR says. [`set_shape`](Self::set_shape) and
/// [`set_constant`](Self::set_constant) put in what the caller knows or supposes, and leave the IR
/// as it is.
///
/// ```
/// use tosa_dialects::{OperandView, new_module, tosa};
/// use tosa_ir::{Attr, DYNAMIC, Location, Source, Type};
///
/// let mut module = new_module(Source::from_text("example", ""));
/// let block = module.create_block();
/// let rows = module.tensor_type(&[DYNAMIC, 3], Type::F32);
/// let x = module.add_argument(block, rows, Location::UNKNOWN);
/// let along_rows = module.dictionary(&[("axis", module.integer_attr(Type::I32, 0))]);
///
/// let mut operands = OperandView::new(&module, &[x, x], along_rows);
/// assert_eq!(tosa::CONCAT.infer_shapes(&operands)?[0].as_deref(), Some(&[DYNAMIC, 3][..]));
///
/// // What if the operands had 2 and 5 rows?
/// operands.set_shape(0, Some(&[2, 3]));
/// operands.set_shape(1, Some(&[5, 3]));
/// assert_eq!(tosa::CONCAT.infer_shapes(&operands)?[0].as_deref(), Some(&[7, 3][..]));
/// assert_eq!(module.value(x).type_id(), rows);
/// # Ok::<(), tosa_dialects::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct OperandView<'a> {
    operands: SmallVec<[Operand<'a>; 5]>,
    attributes: AttrRef<'a>,
}

/// What a shape function knows of one operand.
#[derive(Clone, Copy, Debug)]
pub struct Operand<'a> {
    value: ValueRef<'a>,
    shape: Shape<'a>,
    supposed_constant: Option<Attr>,
}

impl<'a> Operand<'a> {
    /// The shape, unless the operand is unranked or no tensor.
    #[inline]
    pub fn shape(self) -> Shape<'a> {
        self.shape
    }

    /// The first `N` sizes. Those that the operand lacks are unknown.
    #[inline]
    pub fn dims<const N: usize>(self) -> [i64; N] {
        dims(self.shape)
    }

    pub fn constant(self) -> Option<AttrRef<'a>> {
        match self.supposed_constant {
            Some(value) => Some(self.value.module().attr(value)),
            None => self.value.constant(),
        }
    }

    /// The first number of a constant tensor of integers.
    pub fn scalar(self) -> Option<i64> {
        access::scalar(self.constant()?)
    }

    /// The length of a `!tosa.shape`.
    pub fn shape_len(self) -> Option<usize> {
        self.value.ty().as_tosa_shape().filter(|&len| len <= access::MAX_SHAPE_LEN)
    }

    /// The entries of a constant `!tosa.shape`, as written: -1 stays -1.
    pub fn shape_entries(self) -> Option<Sizes> {
        access::shape_entries(self.constant()?, self.shape_len()?)
    }
}

impl<'a> OperandView<'a> {
    /// The view for an op that exists.
    #[inline]
    pub fn of(op: OpRef<'a>) -> Self {
        Self::from_values(op.operands(), op.attributes())
    }

    /// The view for an op that would have these operands and this dictionary of attributes.
    pub fn new(module: &'a Module, operands: &[Value], attributes: Attr) -> Self {
        let values = operands.iter().map(|&operand| module.value(operand));
        Self::from_values(values, module.attr(attributes))
    }

    #[inline]
    fn from_values(values: impl Iterator<Item = ValueRef<'a>>, attributes: AttrRef<'a>) -> Self {
        let operand = |value: ValueRef<'a>| Operand {
            value,
            shape: value.ty().shape(),
            supposed_constant: None,
        };
        Self { operands: values.map(operand).collect(), attributes }
    }

    /// Supposes that an operand, which must exist, has this shape.
    pub fn set_shape(&mut self, position: usize, shape: Shape<'a>) {
        self.operands[position].shape = shape;
    }

    /// Supposes that an operand, which must exist, has this constant value.
    pub fn set_constant(&mut self, position: usize, value: Attr) {
        self.operands[position].supposed_constant = Some(value);
    }

    /// The generation of TOSA that the module is written in.
    pub fn generation(&self) -> Generation {
        self.attributes.context().target_version().generation
    }

    /// The number of operands.
    pub fn count(&self) -> usize {
        self.operands.len()
    }

    /// An operand's shape. One that is unranked, no tensor or absent has none.
    #[inline]
    pub fn shape(&self, position: usize) -> Shape<'a> {
        self.operands.get(position)?.shape
    }

    /// The shape of each operand.
    pub fn shapes(&self) -> impl Iterator<Item = Shape<'a>> + Clone {
        self.operands.iter().map(|operand| operand.shape)
    }

    /// The first `N` sizes of an operand. Those that it lacks are unknown.
    #[inline]
    pub fn dims<const N: usize>(&self, position: usize) -> [i64; N] {
        dims(self.shape(position))
    }

    /// An operand's constant value.
    pub fn constant(&self, position: usize) -> Option<AttrRef<'a>> {
        self.operands.get(position)?.constant()
    }

    /// The first number of a constant tensor of integers.
    pub fn scalar(&self, position: usize) -> Option<i64> {
        self.operands.get(position)?.scalar()
    }

    /// The length of a `!tosa.shape` operand.
    pub fn shape_len(&self, position: usize) -> Option<usize> {
        self.operands.get(position)?.shape_len()
    }

    /// The entries of a constant `!tosa.shape` operand, as written: -1 stays -1.
    pub fn shape_entries(&self, position: usize) -> Option<Sizes> {
        self.operands.get(position)?.shape_entries()
    }
}

impl<'a> Properties<'a> for &OperandView<'a> {
    #[inline]
    fn property(self, name: &str) -> Option<AttrRef<'a>> {
        self.attributes.get(name)
    }
}

impl<'a> Operands for &OperandView<'a> {
    type Operand = Operand<'a>;

    #[inline]
    fn operand_count(self) -> usize {
        self.operands.len()
    }

    #[inline]
    fn operand(self, position: usize) -> Operand<'a> {
        self.operands[position]
    }
}

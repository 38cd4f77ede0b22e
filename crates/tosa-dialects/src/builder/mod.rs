//! Creating ops whose ranks and result shapes come out right by themselves.

mod ranks;

use smallvec::SmallVec;
use tosa_ir::{Attr, DYNAMIC, Diagnostic, InsertPoint, Location, Module, Op, OpSpec, Type, Value};

use crate::def::constraint::suits;
use crate::inference::sizes::{permuted_type, refine, spelled};
use crate::{OpDef, OperandView, Sizes, tosa};

/// Something that places new ops in a module: a [`Builder`], or a rewriter that also keeps track of
/// them.
pub trait Build {
    fn module(&self) -> &Module;

    /// Creates an op, and places it after those placed before.
    fn insert(&mut self, spec: &OpSpec<'_>) -> Op;

    /// Creates an op as LLVM's `CreateOpAndInferShape` does.
    ///
    /// Operands that the op broadcasts are reshaped to one rank. Each result has the element type
    /// that `result_types` asks for, and all the sizes that are asked for or can be inferred, so an
    /// unranked type asks for whatever follows from the operands. If the two conflict, or the operands
    /// allow no result, nothing is created.
    ///
    /// ```
    /// use tosa_dialects::{Build, Builder, new_module, tosa};
    /// use tosa_ir::{Attr, InsertPoint, Location, Source, Type};
    ///
    /// let mut module = new_module(Source::from_text("example", ""));
    /// let (block, here) = (module.create_block(), Location::UNKNOWN);
    /// let matrix = module.add_argument(block, module.tensor_type(&[2, 3], Type::F32), here);
    /// let row = module.add_argument(block, module.tensor_type(&[3], Type::F32), here);
    /// let unranked = module.maybe_ranked_tensor_type(None, Type::I1);
    /// let too_long = module.tensor_type(&[2, 4], Type::I1);
    ///
    /// let mut builder = Builder::new(&mut module, InsertPoint::End(block));
    /// let (operands, none) = ([matrix, row], Attr::EMPTY_DICTIONARY);
    /// let greater = builder.build(&tosa::GREATER, here, &operands, none, &[unranked])?;
    /// assert!(builder.build(&tosa::GREATER, here, &operands, none, &[too_long]).is_err());
    ///
    /// let greater = module.op(greater);
    /// assert_eq!(greater.operand(1).ty().to_string(), "tensor<1x3xf32>");
    /// assert_eq!(greater.result(0).ty().to_string(), "tensor<2x3xi1>");
    /// # Ok::<(), tosa_ir::Diagnostic>(())
    /// ```
    fn build(
        &mut self,
        def: &OpDef,
        location: Location,
        operands: &[Value],
        attributes: Attr,
        result_types: &[Type],
    ) -> Result<Op, Diagnostic> {
        let result_types = refined_types(self.module(), def, operands, attributes, result_types)
            .map_err(|why| Diagnostic::error(location, format_args!("'{}' op {why}", def.name)))?;
        let mut operands = SmallVec::<[Value; 6]>::from_slice(operands);
        self.equalize_ranks(location, &mut operands[..def.broadcast_operands]);
        Ok(self.create(def, location, &operands, attributes, &result_types))
    }

    /// Creates an op with exactly these operands and result types, and with its default properties.
    fn create(
        &mut self,
        def: &OpDef,
        location: Location,
        operands: &[Value],
        attributes: Attr,
        result_types: &[Type],
    ) -> Op {
        let attributes = def.with_defaults(self.module().attr(attributes));
        let spec = OpSpec::new(def.op_name(), location);
        self.insert(&OpSpec { operands, result_types, attributes, ..spec })
    }

    /// As [`create`](Self::create), for an op with one result, which it returns.
    fn create_value(
        &mut self,
        def: &OpDef,
        location: Location,
        operands: &[Value],
        attributes: Attr,
        result_type: Type,
    ) -> Value {
        let op = self.create(def, location, operands, attributes, &[result_type]);
        self.module().op(op).result(0).id()
    }

    /// Creates a constant op of the kind that is given, and returns its result.
    fn constant(
        &mut self,
        constant_op: &OpDef,
        location: Location,
        value: Attr,
        ty: Type,
    ) -> Value {
        let attributes = self.module().dictionary(&[(constant_op.properties[0].name, value)]);
        self.create_value(constant_op, location, &[], attributes, ty)
    }

    /// Creates a `tosa.const_shape`. An unknown size becomes -1.
    fn const_shape(&mut self, location: Location, sizes: &[i64]) -> Value {
        let entries: Sizes = sizes.iter().map(|&n| if n == DYNAMIC { -1 } else { n }).collect();
        let module = self.module();
        let ty = module.tosa_shape_type(sizes.len() as u32);
        self.constant(&tosa::CONST_SHAPE, location, module.index_elements(&entries), ty)
    }

    /// Creates a `tosa.reshape` of `value`, and its shape.
    fn create_reshape(&mut self, location: Location, value: Value, sizes: &[i64]) -> Value {
        let ty = self.module().value(value).ty().with_shape(Some(sizes));
        let operands = [value, self.const_shape(location, sizes)];
        self.create_value(&tosa::RESHAPE, location, &operands, Attr::EMPTY_DICTIONARY, ty)
    }

    /// Creates a `tosa.transpose` of `value`, for whose rank `perms` must be valid.
    fn create_transpose(&mut self, location: Location, value: Value, perms: &[i64]) -> Value {
        let ty = permuted_type(self.module().value(value).ty(), perms);
        let properties = tosa::Transpose::properties(self.module(), perms);
        self.create_value(&tosa::TRANSPOSE, location, &[value], properties, ty)
    }

    /// Replaces each ranked tensor whose rank is below the highest by a reshape with leading ones.
    fn equalize_ranks(&mut self, location: Location, values: &mut [Value]) {
        let rank_of = |module: &Module, value| module.value(value).ty().rank();
        let highest = values.iter().filter_map(|&value| rank_of(self.module(), value)).max();
        for value in values {
            if let Some((own, rank)) = rank_of(self.module(), *value).zip(highest)
                && own < rank
            {
                *value = ranks::raise(self, location, *value, rank);
            }
        }
    }
}

/// Places new ops at a point in a module.
pub struct Builder<'m> {
    module: &'m mut Module,
    point: InsertPoint,
}

impl<'m> Builder<'m> {
    pub fn new(module: &'m mut Module, point: InsertPoint) -> Self {
        Self { module, point }
    }
}

impl Build for Builder<'_> {
    fn module(&self) -> &Module {
        self.module
    }

    fn insert(&mut self, spec: &OpSpec<'_>) -> Op {
        let op = self.module.create_op(spec);
        self.module.insert(op, self.point);
        self.point = InsertPoint::After(op);
        op
    }
}

/// The requested result types, with the sizes that the shape function adds.
fn refined_types(
    module: &Module,
    def: &OpDef,
    operands: &[Value],
    attributes: Attr,
    requested: &[Type],
) -> Result<SmallVec<[Type; 2]>, String> {
    if !suits(def.operands, operands.len()) || !suits(def.results, requested.len()) {
        let (operands, results) = (operands.len(), requested.len());
        return Err(format!("cannot have {operands} operands and {results} results"));
    }
    let view = OperandView::new(module, operands, attributes);
    let shapes = def.infer_shapes(&view).map_err(|error| error.to_string())?;
    let refined = requested.iter().enumerate().map(|(position, &ty)| {
        let (ty, shape) = (module.ty(ty), shapes.get(position).and_then(Option::as_deref));
        refine(ty, shape).ok_or_else(|| {
            let inferred = spelled(shape.unwrap_or_default(), "x");
            format!("result #{position} has the shape '{inferred}', but '{ty}' was requested")
        })
    });
    refined.collect()
}

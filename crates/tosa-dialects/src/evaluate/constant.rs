//! The bridge between the IR's constants and the kernels' tensors.

use smallvec::SmallVec;
use tosa_ir::{
    Attr, AttrData, AttrRef, Blob, BlockScaled, Context, DYNAMIC, FloatFormat, Type, TypeData,
    TypeRef,
};
use tosa_kernels::{self as kernels, BlockValue, Budget, ElementType, Error, Result, Tensor};

use crate::{OpDef, Sizes, arith, tosa};

const NO_DATA: Error = Error::Unsupported("a constant without data");
const TOO_SPARSE: Error = Error::Unsupported("a sparse constant that is vast when spelled out");

/// A sparse or block-scaled constant is spelled out only up to this size.
const EXPANSION: Budget = Budget::of_bytes(1 << 28);

/// A few numbers should not cost each user of a sparse constant much time. So it is spelled out only
/// to this many bytes, and [`SPARSE_GROWTH`] more for each that it stores.
const SPARSE_BYTES: usize = 1 << 20;
const SPARSE_GROWTH: usize = 64;

/// How kernels read the elements of `ty`. Quantized values are their storage, and shapes are `i64`.
pub fn element_type(ty: TypeRef<'_>) -> Result<ElementType> {
    let element = ty.element();
    let kind = match element.data() {
        TypeData::TosaShape { .. } => ElementType::I64,
        TypeData::MxInt8 => ElementType::MxInt8,
        TypeData::BlockScaled(scaled) => {
            ElementType::BlockScaled(BlockValue::of(element_type(ty.context().ty(scaled.value))?)?)
        }
        _ => match (element.storage().as_float(), element.integer_storage()) {
            (Some(format), _) => ElementType::Float(format),
            (_, Some(integer)) if integer.is_bool() => ElementType::Bool,
            (_, Some(integer)) => {
                let width = u8::try_from(integer.width).map_err(|_| Error::ELEMENT_TYPE)?;
                ElementType::Signed(width).with_signedness(!integer.is_unsigned())
            }
            _ => return Err(Error::ELEMENT_TYPE),
        },
    };
    kind.supported()
}

/// The sizes of a static tensor type.
pub fn static_sizes(ty: TypeRef<'_>) -> Option<SmallVec<[usize; 6]>> {
    ty.shape()?.iter().map(|&size| usize::try_from(size).ok()).collect()
}

/// Whether `tensor` can be a value of type `ty`.
pub fn has_type(tensor: &Tensor, ty: TypeRef<'_>) -> bool {
    let agrees =
        |(&declared, &size): (&i64, &usize)| declared == DYNAMIC || declared == size as i64;
    let fits = match (ty.as_tosa_shape(), ty.shape()) {
        (Some(rank), _) => tensor.shape() == [rank],
        (_, Some(shape)) => {
            shape.len() == tensor.rank() && shape.iter().zip(tensor.shape()).all(agrees)
        }
        _ => ty.is_tensor() || tensor.rank() == 0,
    };
    fits && element_type(ty) == Ok(tensor.element())
}

/// `ty` with the shape of `tensor`, if it is a tensor type.
pub fn static_type(tensor: &Tensor, ty: TypeRef<'_>) -> Type {
    if !ty.is_tensor() || ty.static_shape().is_some() {
        return ty.id();
    }
    ty.with_shape(Some(&dimensions(tensor)))
}

/// The shape of `tensor`, as types hold one.
pub fn dimensions(tensor: &Tensor) -> Sizes {
    tensor.shape().iter().map(|&size| size as i64).collect()
}

/// A blob whose bytes are in memory.
struct InMemory(Blob);

impl AsRef<[u8]> for InMemory {
    fn as_ref(&self) -> &[u8] {
        self.0.content().unwrap_or_default()
    }
}

/// The tensor that a `dense`, `dense_resource`, `sparse` or scalar attribute holds, as a value of
/// type `ty`. This decodes hex data, and shares any other.
pub fn to_tensor(attr: AttrRef<'_>, ty: TypeRef<'_>) -> Result<Tensor> {
    let element = element_type(ty)?;
    let stored = stored_tensor(attr)?;
    if ty.as_tosa_shape() == Some(0) {
        // The data of an empty shape may hold one entry.
        return Tensor::from_integers(element, &[0], &[]);
    }
    match attr.ty().and_then(|ty| ty.element().as_block_scaled()) {
        Some(scaled) => with_scales(attr.context(), &stored, scaled),
        None => stored.bitcast(element),
    }
}

/// The numbers in `attr`, without any scales.
fn stored_tensor(attr: AttrRef<'_>) -> Result<Tensor> {
    let (context, ty) = (attr.context(), attr.ty().ok_or(NO_DATA)?);
    let element = match element_type(ty)? {
        ElementType::BlockScaled(value) => value.element(),
        element => element,
    };
    let sizes = || static_sizes(ty).ok_or(NO_DATA);
    match *attr.data() {
        AttrData::Integer { value, .. } => Tensor::from_integers(element, &[], &[value as i64]),
        AttrData::Float { bits, .. } => Tensor::splat_of_bits(element, &[], bits as u64),
        AttrData::DenseStrings { ref strings, .. } if element == ElementType::MxInt8 => {
            let bytes = |&string| mxint8_bytes(context.attr(string).as_str()?);
            let bytes: Option<Vec<_>> = strings.iter().map(bytes).collect();
            let bytes =
                bytes.filter(|bytes| bytes.len() == 1 || bytes.iter().all(|own| own.len() == 1));
            Ok(Tensor::from_storage(element, &sizes()?, bytes.ok_or(NO_DATA)?.concat())?
                .compacted())
        }
        AttrData::Sparse { indices, values, .. } => {
            let (indices, values) =
                (stored_tensor(context.attr(indices))?, stored_tensor(context.attr(values))?);
            let stored = indices.bytes().len() + values.bytes().len();
            let bytes = (SPARSE_BYTES + SPARSE_GROWTH * stored).min(EXPANSION.bytes);
            kernels::densify(&sizes()?, &indices, &values, Budget::of_bytes(bytes)).map_err(
                |error| {
                    if error == Error::TooLarge { TOO_SPARSE } else { error }
                },
            )
        }
        _ => {
            let elements = attr.as_elements().ok_or(NO_DATA)?;
            let (data, width) = (elements.data(), elements.byte_width());
            let tensor = match data.content() {
                // The data remembers this answer, so equal elements are read only once.
                _ if data.len() > width && data.repeats(width) => {
                    Tensor::from_storage(element, &sizes()?, data.slice(0..width).into_owned())
                }
                Ok(_) => Tensor::from_storage(element, &sizes()?, InMemory(data.clone())),
                Err(_) => Tensor::from_storage(element, &sizes()?, data.bytes().into_owned()),
            };
            tensor.map(Tensor::compacted)
        }
    }
}

/// Before LLVM 23, `mxint8` data can only be written as strings: `"0x7F"` for each element, or one
/// such string for all.
fn mxint8_bytes(text: &str) -> Option<SmallVec<[u8; 8]>> {
    let digits = text.strip_prefix("0x")?.as_bytes();
    digits
        .rchunks(2)
        .rev()
        .map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok())
        .collect()
}

fn with_scales(context: &Context, values: &Tensor, scaled: &BlockScaled) -> Result<Tensor> {
    let scales: Option<Vec<f64>> =
        scaled.scales.iter().map(|&scale| context.attr(scale).as_float()).collect();
    let block_size = scaled.block_size as usize;
    let mut shape = values.shape().to_vec();
    *shape.last_mut().ok_or(NO_DATA)? /= block_size.max(1);
    let scales = Tensor::from_floats(ElementType::SCALE, &shape, &scales.ok_or(NO_DATA)?)?;
    kernels::join_scales(values, &scales.compacted(), block_size, EXPANSION)
}

/// The kind of op that holds a constant of the static type `ty`.
pub fn constant_op_for(ty: TypeRef<'_>) -> &'static OpDef {
    let accepts = |def: &&OpDef| def.results[0].constraint.accepts(ty);
    [&tosa::CONST, &tosa::CONST_SHAPE].into_iter().find(accepts).unwrap_or(&arith::CONSTANT)
}

/// The type that a constant's data has, where its value has type `ty` and the shape of `tensor`.
pub fn data_type(tensor: &Tensor, ty: TypeRef<'_>) -> Type {
    let context = ty.context();
    if ty.as_tosa_shape().is_some() {
        return context.tensor_type(&dimensions(tensor), Type::INDEX);
    }
    let ty = context.ty(static_type(tensor, ty));
    match ty.element().as_quantized() {
        Some(_) => ty.with_element(ty.element().storage().id()),
        None => ty.id(),
    }
}

/// The data of a constant of type `ty`, which is not block-scaled. It keeps the tensor's storage.
pub fn dense_attr(tensor: &Tensor, ty: TypeRef<'_>) -> Attr {
    let (context, ty) = (ty.context(), data_type(tensor, ty));
    if tensor.element() != ElementType::MxInt8 {
        return context.dense_attr(ty, Blob::new(tensor.storage()));
    }
    // Every release of LLVM reads this spelling.
    let mut spellings = [None; 256];
    let spell = |&byte: &u8| {
        *spellings[usize::from(byte)]
            .get_or_insert_with(|| context.string_attr(format!("0x{byte:02X}")))
    };
    context.intern_attr(AttrData::DenseStrings {
        ty,
        strings: tensor.bytes().iter().map(spell).collect(),
    })
}

/// The data of a constant of any type `ty`.
pub fn to_attr(tensor: &Tensor, ty: TypeRef<'_>) -> Result<Attr> {
    if let Some(value) = ty.as_integer().and_then(|_| tensor.integer_at(0)) {
        return Ok(ty.context().integer_attr(ty.id(), value));
    }
    let Some(scaled) = ty.element().as_block_scaled() else {
        return Ok(dense_attr(tensor, ty));
    };
    let (context, data_type) = (ty.context(), data_type(tensor, ty));
    // The scales are part of the data's type.
    let [values, scales] = kernels::split_scales(tensor, scaled.block_size as usize)?;
    let scales = scales.to_floats()?;
    if scales.iter().any(|scale| scale.is_nan()) {
        return Err(Error::Unsupported("a scale of NaN, which MLIR cannot read back"));
    }
    let scale_type = context.float_type(FloatFormat::F8E8M0FNU);
    let scales = scales.into_iter().map(|scale| context.float_attr(scale_type, scale)).collect();
    let element =
        context.intern_type(TypeData::BlockScaled(BlockScaled { scales, ..scaled.clone() }));
    Ok(context.dense_attr(context.ty(data_type).with_element(element), Blob::new(values.storage())))
}

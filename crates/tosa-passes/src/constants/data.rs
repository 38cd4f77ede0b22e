//! How a constant holds its data: inline, or as a resource.

use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::{Build, ValueExt, evaluate, tosa};
use tosa_ir::{
    Attr, AttrData, AttrRef, Blob, Location, Resource, ResourceBlob, TypeRef, Value, ValueRef,
};
use tosa_kernels::{ElementType, Tensor};

/// A constant of more elements is large. Up to here, MLIR prints them as numbers.
const MAX_SMALL_LEN: usize = 100;

/// The resource in which a constant op holds its data.
pub(super) fn resource_of(value: ValueRef<'_>) -> Option<Resource> {
    value.constant()?.as_resource()
}

/// The size of a constant's `data`, found without decoding it.
pub(crate) fn stored_bytes(data: AttrRef<'_>) -> usize {
    match *data.data() {
        AttrData::DenseStrings { ref strings, .. } => strings.len(),
        AttrData::Sparse { indices, values, .. } => {
            [indices, values].map(|part| stored_bytes(data.context().attr(part))).iter().sum()
        }
        _ => data.as_elements().map_or(0, |elements| elements.data().len()),
    }
}

pub(super) fn is_large(tensor: &Tensor) -> bool {
    !tensor.is_splat() && tensor.len() > MAX_SMALL_LEN
}

/// The data of a constant of type `ty`: a resource named after its `origin`, if it has one.
pub(super) fn large_data(tensor: &Tensor, ty: TypeRef<'_>, origin: Option<Resource>) -> Attr {
    let context = ty.context();
    let Some(origin) = origin.filter(|_| fits_resource(tensor.element())) else {
        return evaluate::dense_attr(tensor, ty);
    };
    let (ty, data) = (evaluate::data_type(tensor, ty), Blob::new(tensor.storage()));
    let alignment = context.resource_blob(origin).map_or(1, |blob| blob.alignment);
    let alignment = alignment.max(tensor.element().size() as u32);
    let name = context.resource_name(origin);
    let stem = format!("{}_folded", name.strip_suffix("_folded").unwrap_or(name));
    context.new_resource_attr(ty, &stem, ResourceBlob { alignment, data })
}

/// Whether tools agree on how a resource lays out such elements.
fn fits_resource(element: ElementType) -> bool {
    element == ElementType::Bool || matches!(element.width(), 8 | 16 | 32 | 64)
}

/// The data of a constant of type `ty`. If it is large, it is a resource just if `like` is one.
pub(crate) fn data_like(tensor: &Tensor, ty: TypeRef<'_>, like: ValueRef<'_>) -> Attr {
    let origin = resource_of(like).filter(|_| is_large(tensor));
    large_data(tensor, ty, origin)
}

/// Builds a constant with the element type of the constant `like`, held as [`data_like`] says.
pub(crate) fn build_like(
    rewriter: &mut Rewriter<'_>,
    tensor: &Tensor,
    like: Value,
    location: Location,
) -> Value {
    let like = rewriter.value(like);
    let ty = like.ty().with_shape(Some(&evaluate::dimensions(tensor)));
    let data = data_like(&tensor.clone().compacted(), rewriter.ty(ty), like);
    rewriter.constant(&tosa::CONST, location, data, ty)
}

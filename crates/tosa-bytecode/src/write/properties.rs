//! Where an op's properties go.
//!
//! A registered op's go by name in its dictionary, as they had to before version 5. Every LLVM takes
//! them from there, whereas slots are read only by one that has just the same properties.
//!
//! The format also has a place for the `<{...}>` of an op that the writer does not know. But a reader
//! that does know the op takes that for its slots, so an op that it is likely to know is treated like
//! a registered one.

use tosa_dialects::generation;
use tosa_ir::{Attr, AttrData, OpRef};

/// The dialects of LLVM, IREE, torch-mlir and TensorFlow. A name that ends in `_` is a prefix.
const DIALECTS_OF_OTHER_TOOLS: &str = "acc affine amdgpu amx arith arm_ async bufferization cf check \
    chlo complex emitc flow func gpu hal hal_ index io_ irdl iree_ linalg llvm math memref mesh mhlo \
    ml_program mpi nvgpu nvvm omp pcf pdl pdl_ ptr quant quantfork rocdl scf shape shard smt \
    sparse_tensor spirv stablehlo stream tensor tf tf_ tfl tm_tensor torch torch_ transform ub util \
    vector vhlo vm vmvx wasmssa x86vector xegpu xevm";

/// An op's dictionary, and the properties that are stored apart from it.
#[inline]
pub fn divide(op: OpRef<'_>) -> (Attr, Option<Attr>) {
    let attributes = generation::attributes_as_written(op);
    match op.opaque_properties().map(|properties| (properties, merged(op, properties))) {
        None => (attributes, None),
        Some((_, Some(all))) => (all, None),
        Some((properties, None)) => (attributes, Some(properties)),
    }
}

/// The attributes and `properties` of an unregistered op in one dictionary, if that is what its
/// readers need and it can hold them.
fn merged(op: OpRef<'_>, properties: Attr) -> Option<Attr> {
    let (module, dialect) = (op.module(), op.name().split('.').next()?);
    let is_dialect =
        |name: &str| name == dialect || name.ends_with('_') && dialect.starts_with(name);
    let AttrData::Dictionary(properties) = module.attr(properties).data() else { return None };
    if !DIALECTS_OF_OTHER_TOOLS.split(' ').any(is_dialect) {
        return None;
    }
    let all = module.dictionary_of(properties.iter().chain(op.attributes().entries()).copied());
    let has_clash = module.attr(all).entries().windows(2).any(|pair| pair[0].name == pair[1].name);
    if has_clash { None } else { Some(all) }
}

//! Erasing unused constants, and merging equal ones however they are spelled.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{
    Attr, AttrData, AttrRef, Blob, Block, Elements, InsertPoint, Module, Op, OpRef, Resource, Type,
};

/// What makes a constant interchangeable with an earlier one.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    /// Constants stay in their block, because TOSA's regions may not capture values.
    block: Block,
    ty: Type,
    data: Data,
    other_attributes: Attr,
}

#[derive(PartialEq, Eq, Hash)]
enum Data {
    Bytes(Box<Blob>),
    Opaque(Attr),
}

/// The numbers of constants that went.
#[derive(Default)]
pub(super) struct Merged {
    pub unused: usize,
    pub constants: usize,
    pub resources: usize,
}

pub(super) fn merge_constants(module: &mut Module, root: Op) -> Merged {
    let constants: Vec<Op> =
        module.op(root).walk().filter(|op| op.has(Trait::Constant)).map(OpRef::id).collect();
    let mut merged = Merged::default();
    let mut values = HashMap::<Identity, Op>::default();
    for &op in &constants {
        let constant = module.op(op);
        if !constant.has_uses() {
            module.erase(op);
            merged.unused += 1;
            continue;
        }
        let Some(identity) = identity(constant) else { continue };
        match values.entry(identity) {
            Entry::Occupied(mut entry) => {
                let (mut kept, mut dropped) = (*entry.get(), op);
                if portability(module.op(op)) > portability(module.op(kept)) {
                    module.insert(op, InsertPoint::Before(kept));
                    (kept, dropped) = (op, entry.insert(op));
                }
                module.replace_op(dropped, kept);
                merged.constants += 1;
            }
            Entry::Vacant(entry) => drop(entry.insert(op)),
        }
    }
    let mut resources = HashMap::default();
    for op in constants {
        if module.has_resources() && !module.op(op).is_erased() {
            merged.resources += usize::from(share_resource(module, op, &mut resources));
        }
    }
    merged
}

/// Of equal constants, the one that more tools accept stays: TOSA's own op, and for a splat such as
/// a zero point, `dense` data.
fn portability(constant: OpRef<'_>) -> (bool, bool) {
    let is_splat = |attr: AttrRef<'_>| {
        matches!(attr.data(), AttrData::Dense { .. })
            && attr.as_elements().is_some_and(Elements::is_splat)
    };
    (constant.has(Trait::Tosa), constant.constant().is_some_and(is_splat))
}

fn data_property(constant: OpRef<'_>) -> Option<&'static str> {
    Some(constant.def()?.properties[0].name)
}

fn identity(constant: OpRef<'_>) -> Option<Identity> {
    let (attr, ty) = (constant.constant()?, constant.result(0).ty());
    // Dense data is interned in a normal form, so only a resource or another type can spell it anew.
    let has_one_spelling = !constant.module().has_resources() && attr.ty() == Some(ty);
    // A block-scaled constant has its scales outside its bytes.
    let is_its_bytes = !has_one_spelling && ty.element().as_block_scaled().is_none();
    let data = match is_its_bytes.then(|| attr.as_elements()).flatten() {
        Some(elements)
            if !elements.is_empty() && elements.data().repeats(elements.byte_width()) =>
        {
            Data::Bytes(Blob::copy_of(&elements.data().slice(0..elements.byte_width())).into())
        }
        Some(elements) => Data::Bytes(elements.data().clone().into()),
        // Elided resources share a name, but not their values.
        None if attr.as_resource().is_some() => return None,
        None => Data::Opaque(attr.id()),
    };
    let other_attributes = match constant.attributes().entries() {
        [_] => Attr::EMPTY_DICTIONARY,
        _ => constant.attributes().without(data_property(constant)?).id(),
    };
    Some(Identity { block: constant.block()?.id(), ty: ty.id(), data, other_attributes })
}

/// Points a constant at the first resource with the same bytes, and returns whether that is another.
fn share_resource(
    module: &mut Module,
    op: Op,
    firsts: &mut HashMap<(u32, Blob), Resource>,
) -> bool {
    let constant = module.op(op);
    let Some(&AttrData::DenseResource { ty, resource }) =
        constant.constant().map(|attr| attr.data())
    else {
        return false;
    };
    let (Some(blob), Some(property)) = (module.resource_blob(resource), data_property(constant))
    else {
        return false;
    };
    let first = *firsts.entry((blob.alignment, blob.data.clone())).or_insert(resource);
    if first != resource {
        let shared = module.intern_attr(AttrData::DenseResource { ty, resource: first });
        module.set_attribute(op, property, shared);
    }
    first != resource
}

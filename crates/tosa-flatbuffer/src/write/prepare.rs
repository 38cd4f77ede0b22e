//! The changes that writing makes by itself, on a copy of the module. None of them changes a value.

use tosa_dialects::target::retyping::depends_on_unsigned;
use tosa_dialects::{OpDef, OpExt, Trait, def_of, func, tosa};
use tosa_ir::{AttrData, Diagnostic, InsertPoint, Module, Op, OpRef, Type, TypeRef};
use tosa_passes::{Pipeline, Settings};

use super::obstacle::Obstacle;

type Result<T> = std::result::Result<T, Vec<Diagnostic>>;

fn is_unsigned(ty: TypeRef<'_>) -> bool {
    ty.element().integer_storage().is_some_and(|integer| integer.is_unsigned())
}

/// A copy of `module` in which `entry` has no calls, no sizes of -1 that its types tell, no region that
/// uses an outer value, and no op that reads a sign from a type. There is none if it would be the same.
pub(super) fn prepared(module: &Module, entry: Op) -> Result<Option<(Module, Op)>> {
    let has = |wanted: fn(&OpDef) -> bool| module.op_names().filter_map(def_of).any(wanted);
    let has_calls = has(|def| def == &func::CALL);
    let has_regions = has(|def| def.has(Trait::YieldTerminated));
    let has_storage = module.all_types().any(|ty| is_unsigned(ty) || ty.as_quantized().is_some());
    let has_open_sizes = || {
        let mut ops = module.op(entry).walk();
        ops.any(|op| op.def().and_then(|def| def.close_sizes?(op)).is_some())
    };
    if !(has_calls || has_regions || has_storage || has_open_sizes()) {
        return Ok(None);
    }

    let (mut module, entry) = copy(module, entry);
    if has_calls {
        allow_inlining(&mut module, entry);
        run(&mut module, "inline{default-pipeline= unroll-cycles=false}")?;
        if let Some(call) = module.op(entry).walk().find(|op| op.is(&func::CALL)) {
            return Err(vec![Obstacle::foreign(call).at(call)]);
        }
    }
    let others = module.root().children().filter(|op| op.is(&func::FUNC) && op.id() != entry);
    for other in others.map(OpRef::id).collect::<Vec<_>>() {
        module.erase(other);
    }
    tosa_passes::close_sizes(&mut module, entry);
    if has_storage {
        dequantize(&mut module);
        if module.op(entry).walk().any(reads_sign) {
            run(&mut module, "tosa-convert-integer-type-to-signless")?;
        }
    }
    if has_regions {
        run(&mut module, "tosa-isolate-regions")?;
    }
    // A size that is spelled out may prove impossible, and no reader would take such a file.
    tosa_dialects::verify(&module, Default::default())?;
    Ok(Some((module, entry)))
}

fn copy(module: &Module, entry: Op) -> (Module, Op) {
    let (root, mut copy) = (module.root().id(), module.sibling());
    let end = InsertPoint::End(copy.body().id());
    let mut import = copy.import(module);
    import.op(root, end);
    let copies = import.finish();
    copy.set_root(copies.op(root));
    (copy, copies.op(entry))
}

fn run(module: &mut Module, pipeline: &str) -> Result<()> {
    let pipeline = Pipeline::parse(pipeline).expect("the passes are in the table");
    pipeline.run(module, Settings::default(), &mut ()).map(drop).map_err(|failure| failure.0)
}

/// `no_inline` is a wish that the format cannot grant. The entry is public, so that it stays.
fn allow_inlining(module: &mut Module, entry: Op) {
    let wishes = module.root().walk().filter(|op| op.attr("no_inline").is_some());
    for op in wishes.map(OpRef::id).collect::<Vec<_>>() {
        module.set_attributes(op, module.op(op).attributes().without("no_inline").id());
    }
    module.set_attributes(entry, module.op(entry).attributes().without("sym_visibility").id());
}

/// Whether `op` may compute other bits once its types have no sign.
fn reads_sign(op: OpRef<'_>) -> bool {
    let mut values = op.operands().chain(op.results());
    depends_on_unsigned(op) || op.is(&tosa::CAST) && values.any(|value| is_unsigned(value.ty()))
}

/// Replaces each quantized type with its storage, which tells whether it is unsigned.
fn dequantize(module: &mut Module) {
    for id in module.root().walk().map(OpRef::id).collect::<Vec<_>>() {
        let op = module.op(id);
        let values = op.results().chain(op.blocks().flat_map(|block| block.arguments()));
        let values: Vec<_> = values.map(|value| (value.id(), stored(value.ty()))).collect();
        let mut attributes = op.attributes();
        for (name, attr) in op.attributes().named_entries() {
            let new = match *attr.data() {
                AttrData::Type(ty) => Some(module.type_attr(stored(module.ty(ty)))),
                _ => attr
                    .ty()
                    .filter(|&ty| stored(ty) != ty.id())
                    .and_then(|ty| attr.reinterpreted(stored(ty))),
            };
            if let Some(new) = new.filter(|&new| new != attr.id()) {
                attributes = attributes.with(name, new);
            }
        }
        module.set_attributes(id, attributes.id());
        values.into_iter().for_each(|(value, ty)| module.set_type(value, ty));
    }
}

fn stored(ty: TypeRef<'_>) -> Type {
    let (context, element) = (ty.context(), ty.element());
    if let Some((inputs, results)) = ty.as_function() {
        let [inputs, results]: [Vec<Type>; 2] =
            [inputs, results].map(|types| types.iter().map(|&ty| stored(context.ty(ty))).collect());
        return context.function_type(&inputs, &results);
    }
    match element.as_quantized() {
        Some(_) if ty.is_tensor() => ty.with_element(element.storage().id()),
        Some(_) if ty == element => element.storage().id(),
        _ => ty.id(),
    }
}

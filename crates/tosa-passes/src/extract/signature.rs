//! The signature of what is cut out, with the names that the model gives to its values.

use tosa_dialects::func;
use tosa_ir::{Attr, AttrRef, OpRef, Type, ValueRef};

use super::Cut;
use super::names::Lookup;

const ENTRY_FUNCTION: &str = "tf.entry_function";

/// The attributes of `function` once it takes the inputs of `cut` and returns its outputs. A value
/// that stays an argument or a result keeps its attributes and its name.
pub(super) fn attributes(function: OpRef<'_>, cut: &Cut, lookup: &Lookup<'_>) -> Attr {
    let module = function.module();
    let body = module.block(cut.body);
    let arguments: Vec<ValueRef<'_>> = body.arguments().collect();
    let results: Vec<ValueRef<'_>> = body.last_op().into_iter().flat_map(OpRef::operands).collect();
    let sides = [
        (&cut.inputs, arguments, func::argument_names(function), "arg_attrs", "inputs"),
        (&cut.outputs, results, func::result_names(function), "res_attrs", "outputs"),
    ];
    let [inputs, outputs] = [&cut.inputs, &cut.outputs]
        .map(|values| values.iter().map(|&it| module.value(it).type_id()).collect::<Vec<Type>>());
    let ty = module.type_attr(module.function_type(&inputs, &outputs));
    let mut attributes = function.attributes().with("function_type", ty).without("sym_visibility");
    for (new, old, names, list, side) in sides {
        let places = new.iter().map(|&value| old.iter().position(|old| old.id() == value));
        let dictionaries = function.attr(list).and_then(AttrRef::as_array).unwrap_or_default();
        let kept = |place: Option<usize>| dictionaries.get(place?).copied();
        let kept: Vec<Attr> =
            places.clone().map(|place| kept(place).unwrap_or(Attr::EMPTY_DICTIONARY)).collect();
        attributes = match kept.iter().all(|&own| own == Attr::EMPTY_DICTIONARY) {
            true => attributes.without(list),
            false => attributes.with(list, module.array_attr(&kept)),
        };
        if let Some(entry) = attributes.get(ENTRY_FUNCTION).filter(|it| it.get(side).is_some()) {
            let name = |(place, &value): (Option<usize>, _)| match place.and_then(|at| names[at]) {
                Some(stated) => stated.to_vec(),
                None => format!("value_{}", &lookup.printed(module.value(value))[1..]).into_bytes(),
            };
            let listed = places.zip(new).map(name).collect::<Vec<_>>().join(&b',');
            let entry = entry.with(side, module.string_attr(listed));
            attributes = attributes.with(ENTRY_FUNCTION, entry.id());
        }
    }
    attributes.id()
}

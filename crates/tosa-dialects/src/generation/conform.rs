//! Making sure that a module's target version can read it.

use std::borrow::Cow;

use tosa_ir::{Attr, AttrData, AttrRef, Diagnostic, Generation, Module, OpRef, Type, TypeData};

use super::needs::{self, latest};
use super::{Need, storage, structure};
use crate::{OpExt, def_of};

/// Prepares a valid module to be written for its target version. There is an error for the first use of
/// each thing that the generation lacks. Nothing but writing may follow, so a borrowed
/// module is copied if it has to change.
pub fn conform(module: &mut Cow<'_, Module>) -> Result<(), Vec<Diagnostic>> {
    let generation = module.target_version().generation;
    if generation == Generation::NEWEST {
        return Ok(());
    }
    let is_oldest = generation == Generation::Llvm21;
    let is_signless = is_oldest && storage::occurs(module);
    let may_lack_parts =
        is_oldest || needs::of_interned(module).is_some_and(|need| need.since > generation);
    let may_lack = |name| def_of(name).is_some_and(|def| needs::at_most(def) > generation);
    if !may_lack_parts && !module.op_names().any(may_lack) {
        return Ok(());
    }
    let mut survey = may_lack_parts.then(|| Survey::new(module));
    let (mut reported, mut errors) = (Vec::new(), Vec::new());
    for op in module.root().walk() {
        let own = op.def().and_then(|def| needs::of_op(op, def));
        let signless = op.def().filter(|_| is_signless).and_then(|def| storage::need(op, def));
        let parts = survey.as_mut().and_then(|survey| survey.parts(op));
        if let Some(need) = latest([parts, signless, own]).filter(|need| need.since > generation)
            && !reported.contains(&(op.name_id(), need))
        {
            reported.push((op.name_id(), need));
            errors.push(lacking(op, need, generation));
        }
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    if is_oldest {
        structure::adapt(module.to_mut());
    }
    if is_signless {
        storage::restate(module.to_mut(), generation);
    }
    Ok(())
}

fn lacking(op: OpRef<'_>, Need { since, what }: Need, generation: Generation) -> Diagnostic {
    op.error(format_args!(
        "cannot be written for {generation}: the first generation with {what} is {since}"
    ))
    .with_help(format_args!("use --emit-for={since}"))
}

/// Works out what the types and attributes of ops need, looking into each once.
struct Survey<'m> {
    module: &'m Module,
    types: Vec<Option<Option<Need>>>,
    attrs: Vec<Option<Option<Need>>>,
}

impl<'m> Survey<'m> {
    fn new(module: &'m Module) -> Self {
        let (types, attrs) =
            (vec![None; module.type_capacity()], vec![None; module.attr_capacity()]);
        Self { module, types, attrs }
    }

    /// An operand's type is looked at where its value is defined.
    fn parts(&mut self, op: OpRef<'_>) -> Option<Need> {
        let def = op.def();
        let arguments = op.blocks().flat_map(|block| block.arguments());
        let types = op.results().chain(arguments).map(|value| self.ty(value.type_id()));
        let mut need = latest(types);
        if self.attr(op.attributes().id()).is_some() {
            let is_enum_property = |name, value: AttrRef<'_>| {
                value.as_enum().is_some() && def.is_some_and(|def| def.property(name).is_some())
            };
            let entries = op.attributes().named_entries();
            let others = entries.filter(|&(name, value)| !is_enum_property(name, value));
            need = latest(others.map(|(_, value)| self.attr(value.id())).chain([need]));
        }
        let opaque = op.opaque_properties().and_then(|properties| self.attr(properties));
        latest([need, opaque])
    }

    fn ty(&mut self, id: Type) -> Option<Need> {
        if let Some(known) = self.types[id.index()] {
            return known;
        }
        let ty = self.module.ty(id);
        let inner = match ty.data() {
            TypeData::Function { inputs, results } => {
                latest(inputs.iter().chain(results).map(|&part| self.ty(part)))
            }
            TypeData::Tuple(parts) => latest(parts.iter().map(|&part| self.ty(part))),
            _ if ty.is_shaped() => {
                latest([self.ty(ty.element().id()), ty.encoding().and_then(|attr| self.attr(attr))])
            }
            _ => None,
        };
        *self.types[id.index()].insert(latest([inner, needs::of_type(ty)]))
    }

    fn attr(&mut self, id: Attr) -> Option<Need> {
        if let Some(known) = self.attrs[id.index()] {
            return known;
        }
        let attr = self.module.attr(id);
        let inner = match attr.data() {
            // The enums of other dialects have full names, and every generation has them.
            AttrData::Enum { kind, .. } if !self.module.text(*kind).contains('.') => {
                Some(Need { since: Generation::Llvm22, what: "enum attributes" })
            }
            AttrData::Array(items) => latest(items.iter().map(|&item| self.attr(item))),
            AttrData::Dictionary(_) | AttrData::Record { .. } => {
                latest(attr.entries().iter().map(|entry| self.attr(entry.value)))
            }
            AttrData::Type(ty) => self.ty(*ty),
            _ => attr.ty().and_then(|ty| self.ty(ty.id())),
        };
        *self.attrs[id.index()].insert(latest([inner, needs::of_attr(attr)]))
    }
}

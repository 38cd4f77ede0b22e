//! The custom forms that have a rule of their own. [`tosa_dialects::Syntax`] shows each.

use tosa_dialects::{OpExt, tosa};
use tosa_ir::{Attr, DYNAMIC, Generation, InsertPoint, Location, Op, OpSpec, Region, Type};

use super::ops::{Types, Written};
use super::regions::Parameter;
use super::{Builder, Head, Result, Signature, Span, Tail, pop};
use crate::errors::error_at;

impl Builder<'_, '_> {
    pub(super) fn with(&self, dictionary: Attr, name: &str, value: Attr) -> Attr {
        self.module.attr(dictionary).with(name, value).id()
    }

    pub(super) fn with_name(&self, dictionary: Attr, key: &str, symbol: Span) -> Attr {
        self.with(dictionary, key, self.name_attr(symbol))
    }

    /// The string that `@name` stands for.
    pub fn name_attr(&self, symbol: Span) -> Attr {
        self.module.string_attr(self.unquoted(symbol))
    }

    pub fn module_op(
        &mut self,
        head: Head,
        name: Option<Span>,
        attributes: Attr,
        body: Region,
    ) -> Result<Op> {
        if self.module.region(body).entry().is_none() {
            let block = self.module.create_block();
            self.module.append_block(body, block);
        }
        let attributes =
            name.map_or(attributes, |name| self.with_name(attributes, "sym_name", name));
        self.create(head, 0, &Written { regions: &[body], ..Written::new(&[], attributes, &[]) })
    }

    /// The attributes that a function's header stands for. Its arguments are kept for the body.
    pub fn function_header(
        &mut self,
        visibility: Option<Span>,
        name: Span,
        inputs: u32,
        results: u32,
        attributes: Attr,
    ) -> Result<Attr> {
        let results: Vec<Parameter> = pop(&mut self.stacks.parameters, results).collect();
        let inputs: Vec<Parameter> = pop(&mut self.stacks.parameters, inputs).collect();
        if let Some(odd) =
            inputs.iter().find(|input| input.name.is_some() != inputs[0].name.is_some())
        {
            let wanted = if odd.name.is_some() {
                "type instead of SSA identifier"
            } else {
                "SSA identifier"
            };
            return Err(error_at(odd.at, format_args!("expected {wanted}")));
        }
        let module = &self.module;
        let types = |list: &[Parameter]| list.iter().map(|item| item.ty).collect::<Types>();
        let signature = module.function_type(&types(&inputs), &types(&results));
        let mut entries = vec![
            module.named("function_type", module.type_attr(signature)),
            module.named("sym_name", module.string_attr(self.unquoted(name))),
        ];
        if let Some(visibility) = visibility {
            let word = self.text(visibility);
            if !matches!(word, b"public" | b"private" | b"nested") {
                return Err(error_at(
                    visibility.start,
                    "expected valid '@'-identifier for symbol name",
                ));
            }
            entries.push(module.named("sym_visibility", module.string_attr(word)));
        }
        for (key, list) in [("arg_attrs", &inputs), ("res_attrs", &results)] {
            if list.iter().any(|item| item.attributes != Attr::EMPTY_DICTIONARY) {
                let each: Vec<Attr> = list.iter().map(|item| item.attributes).collect();
                entries.push(module.named(key, module.array_attr(&each)));
            }
        }
        let explicit = module.attr(attributes).entries();
        if let Some(twice) =
            entries.iter().find(|e| explicit.iter().any(|other| other.name == e.name))
        {
            return Err(error_at(
                name.start,
                format_args!(
                    "'{}' is an inferred attribute and should not be specified in the explicit attribute dictionary",
                    module.text(twice.name)
                ),
            ));
        }
        let header = module.dictionary_of(entries.into_iter().chain(explicit.iter().copied()));
        self.entry_arguments = inputs;
        Ok(header)
    }

    pub fn function_op(&mut self, head: Head, header: Attr, body: Option<Region>) -> Result<Op> {
        self.entry_arguments.clear();
        if body.is_some_and(|body| self.module.region(body).entry().is_none()) {
            return Err(error_at(head.at, "expected non-empty function body"));
        }
        let body = body.unwrap_or_else(|| self.module.create_region());
        self.create(head, 0, &Written { regions: &[body], ..Written::new(&[], header, &[]) })
    }

    /// The left side of `%name = %operand`. Its type comes later, with the op's signature.
    pub fn push_assigned_name(&mut self, name: Span) {
        self.push_parameter(name.start, Some(name), Type::INDEX, Attr::EMPTY_DICTIONARY, None);
    }

    pub fn start_if(&mut self, head: Head) -> Head {
        self.expectation = Some("custom op 'tosa.cond_if' expected type for condition operand");
        head
    }

    pub fn if_condition(&mut self, ty: Type) {
        self.push_type(ty);
        self.expectation = Some(
            "custom op 'tosa.cond_if' expected list of types for block arguments followed by arrow \
             type and list of return types",
        );
    }

    /// The signature with the condition's type put first.
    pub fn if_signature(&mut self, signature: Signature) -> Signature {
        self.expectation = None;
        self.loader.detector.since(Generation::Llvm22);
        let (inputs, results) = self.signature_parts(signature);
        let inputs: Types = pop(&mut self.stacks.types, 1).chain(inputs).collect();
        self.signatures.add(&inputs, &results)
    }

    /// Up to `llvm21`, only the result types are written. The condition has whatever type it has.
    pub fn untyped_if_signature(&mut self, results: u32) -> Signature {
        self.expectation = None;
        self.loader.detector.until(Generation::Llvm21);
        let results: Types = pop(&mut self.stacks.types, results).collect();
        let name = self.stacks.operands.last().map(|&name| self.text(name));
        let condition = name.and_then(|name| self.values.type_of(&self.module, name));
        *self.needs_earlier_text.get_mut() |= condition.is_none();
        let condition = condition.unwrap_or_else(|| self.module.tensor_type(&[], Type::I1));
        self.signatures.add(&[condition], &results)
    }

    /// The branches declare their own arguments, so the assigned names mean nothing.
    pub fn if_op(
        &mut self,
        head: Head,
        assignments: u32,
        signature: Signature,
        then: Region,
        otherwise: Option<Region>,
        attributes: Attr,
    ) -> Result<Op> {
        check_assignments(
            "tosa.cond_if",
            head.at,
            assignments,
            self.signature_parts(signature).0.len() - 1,
        )?;
        pop(&mut self.stacks.parameters, assignments);
        let regions = [then, otherwise.unwrap_or_else(|| self.module.create_region())];
        if self.signature_parts(signature).1.is_empty()
            && !self.rules_out(Generation::Llvm21, head.at)
        {
            regions.into_iter().for_each(|region| self.end_with_yield(region, head.at));
        }
        self.stacks.regions.extend(regions);
        self.op_with_tail(head, 1 + assignments, Tail::new(attributes, signature), 0, 2)
    }

    /// Up to `llvm21`, a yield of nothing is left out.
    fn end_with_yield(&mut self, region: Region, at: usize) {
        let entry = self.module.region(region).entry().map(|block| block.id());
        let block = entry.unwrap_or_else(|| {
            let block = self.module.create_block();
            self.module.append_block(region, block);
            block
        });
        if !self.module.block(block).last_op().is_some_and(|last| last.is(&tosa::YIELD)) {
            let op = self.module.create_op(&OpSpec::new(tosa::YIELD.op_name(), Location::at(at)));
            self.module.insert(op, InsertPoint::End(block));
        }
    }

    /// Makes the assigned names the arguments of the condition region.
    pub fn while_header(
        &mut self,
        assignments: u32,
        at: usize,
        signature: Signature,
    ) -> Result<Signature> {
        let (inputs, _) = self.signature_parts(signature);
        check_assignments("tosa.while_loop", at, assignments, inputs.len())?;
        let names = pop(&mut self.stacks.parameters, assignments);
        self.entry_arguments =
            names.zip(inputs).map(|(name, ty)| Parameter { ty, ..name }).collect();
        Ok(signature)
    }

    pub fn while_op(
        &mut self,
        head: Head,
        signature: Signature,
        regions: [Region; 2],
        attributes: Attr,
    ) -> Result<Op> {
        let operands = self.signature_parts(signature).0.len() as u32;
        self.stacks.regions.extend(regions);
        self.op_with_tail(head, operands, Tail::new(attributes, signature), 0, 2)
    }

    pub fn start_initial_value(&mut self) {
        self.expectation = Some("custom op 'tosa.variable' expected attribute");
    }

    /// A variable has either a type or a typed initial value.
    pub fn variable_op(
        &mut self,
        head: Head,
        name: Span,
        attributes: Attr,
        ty: Option<Type>,
        value: Option<Attr>,
    ) -> Result<Op> {
        self.expectation = None;
        let module = &self.module;
        let refuse = |wanted| {
            error_at(name.end, format_args!("custom op 'tosa.variable' expected {wanted}"))
        };
        let ty = ty.map(|ty| module.ty(ty)).or_else(|| module.attr(value?).ty());
        let ty = ty.ok_or_else(|| refuse("Typed attr"))?;
        let shape = ty
            .shape()
            .ok_or_else(|| refuse(if ty.is_shaped() { "ranked type" } else { "shaped type" }))?;
        let sizes: Vec<i64> =
            shape.iter().map(|&size| if size == DYNAMIC { -1 } else { size }).collect();
        let mut attributes = self.with_name(attributes, "sym_name", name);
        attributes = self.with(attributes, "var_shape", module.index_elements(&sizes));
        attributes = self.with(attributes, "type", module.type_attr(ty.element().id()));
        attributes =
            value.map_or(attributes, |value| self.with(attributes, "initial_value", value));
        self.create(head, 0, &Written::new(&[], attributes, &[]))
    }
}

fn check_assignments(op: &str, at: usize, assignments: u32, types: usize) -> Result<()> {
    if types == assignments as usize {
        return Ok(());
    }
    let counts = format_args!("(expected {assignments} got {types})");
    Err(error_at(
        at,
        format_args!("custom op '{op}' expected as many input types as operands {counts}"),
    ))
}

//! The custom forms. [`Syntax`] shows each.

use smallvec::smallvec;
use tosa_dialects::syntax::has_implied_body;
use tosa_dialects::{OpDef, OpExt, Syntax, Trait, tosa};
use tosa_ir::spelling::{Output, write_name};
use tosa_ir::{Attr, AttrRef, DYNAMIC, Generation, OpRef, RegionRef, TypeRef};

use crate::format::{Formatted, integers};
use crate::printer::{EntryLabel, Printer};

const KEYWORD: &str = " attributes ";

/// The name without its dialect, where the op around it makes that the default.
fn short_name(op: OpRef<'_>, def: &OpDef) -> &'static str {
    let default_dialect = match op.parent().map(|parent| parent.def().map(|def| def.syntax)) {
        None | Some(Some(Syntax::Module)) => "builtin.",
        Some(Some(Syntax::Function)) => "func.",
        _ => return def.name,
    };
    def.name.strip_prefix(default_dialect).unwrap_or(def.name)
}

/// Whether the module's generation has a custom form that can say all about the op.
#[inline]
pub(crate) fn has_custom_form(op: OpRef<'_>, def: &OpDef) -> bool {
    let generation = op.module().target_version().generation;
    match def.syntax {
        Syntax::Generic => false,
        // This form shows no inputs, and leaves out empty yields that it then cannot do without.
        Syntax::If if generation == Generation::Llvm21 => {
            op.operand_count() == 1 && op.result_count() > 0
        }
        Syntax::Format(_) if generation == Generation::Llvm21 && op.is(&tosa::YIELD) => {
            op.operand_count() > 0
        }
        Syntax::Format(_) if let Some(body) = def.implied_body => has_implied_body(op, body),
        // The form has one type, and LLVM cannot read what it prints of operands that differ.
        Syntax::Format(_) if def.has(Trait::SameOperandsAndResultType) => {
            op.operand_types().all(|ty| ty == op.result(0).type_id())
        }
        // The form takes the variable's type from its initial value.
        Syntax::Variable
            if let Some(value) = op.attr("initial_value")
                && value.ty().map(TypeRef::id) != tosa::variable_type(op) =>
        {
            false
        }
        _ => def.history.custom_since <= generation,
    }
}

impl Printer<'_> {
    #[inline]
    pub(crate) fn custom(&mut self, op: OpRef<'_>, def: &OpDef) {
        if !matches!(def.syntax, Syntax::Standard) {
            return self.special(op, def);
        }
        self.put(def.name);
        self.put(" ");
        self.values(op.operands());
        self.with_kept_attributes(op, |this| match this.generation() {
            Generation::Llvm24 => this.clauses(op, def),
            _ => this.custom_attributes(" ", op, def, &[]),
        });
        self.signature(op);
    }

    fn special(&mut self, op: OpRef<'_>, def: &OpDef) {
        self.put(short_name(op, def));
        let attributes =
            |this: &mut Self, shown: &[&str]| this.custom_attributes(" ", op, def, shown);
        match def.syntax {
            Syntax::Generic | Syntax::Standard => unreachable!("these have writers of their own"),
            Syntax::Format(_) => self.formatted(Formatted::of(op).expect("the op has a format")),
            Syntax::Module => {
                self.symbol_name(" ", op.attr("sym_name"));
                let mut shown = smallvec!["sym_name"];
                self.angled_properties(op, Generation::Llvm24, &mut shown);
                self.custom_attributes(KEYWORD, op, def, &shown);
                self.region_after(" ", op.region(0), EntryLabel::Never);
            }
            Syntax::Function => self.function(op, def),
            Syntax::If => {
                self.branches(op);
                attributes(self, &[]);
            }
            Syntax::While => {
                self.assignments(op, 0);
                self.signature(op);
                self.region_after(" ", op.region(0), EntryLabel::Never);
                self.region_after(" do ", op.region(1), EntryLabel::WithArguments);
                self.custom_attributes(KEYWORD, op, def, &[]);
            }
            Syntax::Variable => {
                let mut shown = vec!["sym_name", "var_shape", "type", "initial_value"];
                if self.generation() >= Generation::Llvm23 {
                    self.attr_after(" ", op.attr("sym_visibility"));
                    shown.push("sym_visibility");
                }
                self.symbol_name(" ", op.attr("sym_name"));
                attributes(self, &shown);
                self.variable_type_or_value(op);
            }
        }
    }

    pub(crate) fn symbol_name(&mut self, separator: &str, name: Option<AttrRef<'_>>) {
        if let Some(name) = name.and_then(AttrRef::as_bytes) {
            self.put(separator);
            self.put("@");
            write_name(name, self.out.buffer());
        }
    }

    fn attr_after(&mut self, separator: &str, attr: Option<AttrRef<'_>>) {
        if let Some(attr) = attr {
            self.put(separator);
            self.spell().attr(attr.id());
        }
    }

    fn region_after(&mut self, separator: &str, region: RegionRef<'_>, label: EntryLabel) {
        if region.entry().is_some() {
            self.put(separator);
            self.region(region, label);
        }
    }

    /// Writes ` (%argument = %operand, ...)` for the first region, unless there are none.
    fn assignments(&mut self, op: OpRef<'_>, skip: usize) {
        if op.operand_count() > skip {
            let arguments = op.region(0).entry().into_iter().flat_map(|block| block.arguments());
            self.put(" (");
            self.list(arguments.zip(op.operands().skip(skip)), |this, (argument, operand)| {
                this.value(argument);
                this.put(" = ");
                this.value(operand);
            });
            self.put(")");
        }
    }

    fn branches(&mut self, op: OpRef<'_>) {
        self.put(" ");
        self.value(op.operand(0));
        if self.generation() == Generation::Llvm21 {
            self.types_after(" -> (", op.result_types());
            self.put(")");
        } else {
            self.branch_signature(op);
        }
        self.put(" ");
        self.region(op.region(0), EntryLabel::WithArguments);
        self.region_after(" else ", op.region(1), EntryLabel::WithArguments);
    }

    fn branch_signature(&mut self, op: OpRef<'_>) {
        self.assignments(op, 1);
        self.types_after(" : ", op.operand_types().take(1));
        if op.operand_count() > 1 {
            self.types_after(" (", op.operand_types().skip(1));
            self.put(")");
        }
        self.put(" -> ");
        self.spell().result_types(op.result_types());
    }

    fn variable_type_or_value(&mut self, op: OpRef<'_>) {
        if let Some(value) = op.attr("initial_value") {
            return self.attr_after(" = ", Some(value));
        }
        let sizes = op.attr("var_shape").into_iter().flat_map(integers);
        let shape: Vec<i64> = sizes.map(|size| if size < 0 { DYNAMIC } else { size }).collect();
        let element = op.attr("type").and_then(AttrRef::as_type);
        self.types_after(
            " : ",
            element.map(|element| self.module.tensor_type(&shape, element.id())),
        );
    }

    fn function(&mut self, op: OpRef<'_>, def: &OpDef) {
        if let Some(visibility) = op.attr("sym_visibility").and_then(AttrRef::as_str) {
            self.put(" ");
            self.put(visibility);
        }
        self.symbol_name(" ", op.attr("sym_name"));
        let signature = op.attr("function_type").and_then(AttrRef::as_type);
        let (inputs, results) = signature.and_then(|ty| ty.as_function()).unwrap_or_default();
        let attributes_of = |key| op.attr(key).and_then(AttrRef::as_array).unwrap_or_default();
        let (input_attributes, result_attributes) =
            (attributes_of("arg_attrs"), attributes_of("res_attrs"));
        let body = op.region(0).entry();

        self.put("(");
        self.list(inputs.iter().enumerate(), |this, (position, &ty)| {
            let argument = body.map(|body| body.argument(position));
            this.values(argument);
            this.types_after(if argument.is_some() { ": " } else { "" }, [ty]);
            this.parameter_attributes(input_attributes.get(position));
            if let Some(argument) = argument {
                this.trailing_location(argument.location(), false);
            }
        });
        self.put(")");

        if result_attributes.iter().any(|&dictionary| dictionary != Attr::EMPTY_DICTIONARY) {
            self.put(" -> (");
            self.list(results.iter().enumerate(), |this, (position, &ty)| {
                this.spell().ty(ty);
                this.parameter_attributes(result_attributes.get(position));
            });
            self.put(")");
        } else if !results.is_empty() {
            self.put(" -> ");
            self.spell().result_types(results.iter().copied());
        }
        let shown = ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];
        self.custom_attributes(KEYWORD, op, def, &shown);
        self.region_after(" ", op.region(0), EntryLabel::Never);
    }

    fn parameter_attributes(&mut self, dictionary: Option<&Attr>) {
        let dictionary = dictionary.filter(|&&dictionary| dictionary != Attr::EMPTY_DICTIONARY);
        self.attr_after(" ", dictionary.map(|&dictionary| self.module.attr(dictionary)));
    }
}

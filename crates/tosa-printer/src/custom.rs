//! The custom forms. [`Syntax`] shows each.

use tosa_dialects::{OpDef, OpExt, Syntax};
use tosa_ir::spelling::{Output, write_integer, write_name};
use tosa_ir::{Attr, AttrRef, DYNAMIC, Generation, OpRef, RegionRef};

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
        Syntax::Yield if generation == Generation::Llvm21 => op.operand_count() > 0,
        _ => def.history.custom_since <= generation,
    }
}

impl Printer<'_> {
    #[inline]
    pub(crate) fn custom(&mut self, op: OpRef<'_>, def: &OpDef) {
        if def.syntax != Syntax::Standard {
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
        let first_type = op.operand_types().take(1);
        match def.syntax {
            Syntax::Generic | Syntax::Standard => unreachable!("these have writers of their own"),
            Syntax::Module => {
                self.symbol_name(op.attr("sym_name"));
                let shown = self.angled_properties(op, Generation::Llvm24, "sym_name");
                self.custom_attributes(KEYWORD, op, def, &shown);
                self.region_after(" ", op.region(0), EntryLabel::Never);
            }
            Syntax::Function => self.function(op, def),
            Syntax::Call => {
                self.attr_after(" ", op.attr("callee"));
                self.operands_between(["(", ")"], op, 0);
                let shown = self.angled_properties(op, Generation::Llvm23, "callee");
                attributes(self, &shown);
                self.signature(op);
            }
            Syntax::Return => {
                attributes(self, &[]);
                self.typed_operands(op);
            }
            Syntax::Yield => {
                self.operands_between([" ", ""], op, 0);
                attributes(self, &[]);
                self.types_after(" : ", op.operand_types());
            }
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
                shown.extend(self.inherent_after(" ", op, "sym_visibility"));
                self.symbol_name(op.attr("sym_name"));
                attributes(self, &shown);
                self.variable_type_or_value(op);
            }
            Syntax::VariableRead | Syntax::VariableWrite => {
                self.symbol_name(op.attr("name"));
                attributes(self, &["name"]);
                if op.operand_count() > 0 {
                    self.operands_between([", ", ""], op, 0);
                }
                self.types_after(" : ", op.operand_types().chain(op.result_types()));
            }
            Syntax::Constant => {
                attributes(self, &["value"]);
                self.attr_after(" ", op.attr("value"));
            }
            Syntax::Cast | Syntax::Arrow => {
                self.operands_between([" ", ""], op, 0);
                let shown = self.inherent_after(" error = ", op, "error");
                attributes(self, shown.as_slice());
                self.types_after(" : ", op.operand_types());
                let separator = if def.syntax == Syntax::Cast { " to " } else { " -> " };
                self.types_after(separator, op.result_types());
            }
            Syntax::ConversionCast => {
                self.typed_operands(op);
                self.types_after(" to ", op.result_types());
                attributes(self, &[]);
            }
            Syntax::Empty => {
                self.operands_between(["(", ")"], op, 0);
                attributes(self, &[]);
                self.types_after(" : ", op.result_types());
            }
            Syntax::Dim => {
                attributes(self, &[]);
                self.operands_between([" ", ""], op, 0);
                self.types_after(" : ", first_type);
            }
            Syntax::Extract => {
                self.first_operand(op);
                self.operands_between(["[", "]"], op, 1);
                attributes(self, &[]);
                self.types_after(" : ", first_type);
            }
            Syntax::Reshape => {
                self.first_operand(op);
                self.operands_between(["(", ")"], op, 1);
                attributes(self, &[]);
                self.signature(op);
            }
            Syntax::ExpandShape => {
                self.first_operand(op);
                self.attr_after(" ", op.attr("reassociation"));
                self.output_shape(op);
                attributes(self, &["reassociation", "static_output_shape"]);
                self.types_after(" : ", first_type);
                self.types_after(" into ", op.result_types());
            }
            Syntax::Extents => {
                self.put(" ");
                attributes(self, &["shape"]);
                self.put("[");
                self.list(integers(op.attr("shape")), |this, size| {
                    write_integer(size, this.out.buffer())
                });
                self.types_after("] : ", op.result_types());
            }
        }
    }

    fn symbol_name(&mut self, name: Option<AttrRef<'_>>) {
        if let Some(name) = name.and_then(AttrRef::as_bytes) {
            self.put(" @");
            write_name(name, self.out.buffer());
        }
    }

    fn attr_after(&mut self, separator: &str, attr: Option<AttrRef<'_>>) {
        if let Some(attr) = attr {
            self.put(separator);
            self.spell().attr(attr.id());
        }
    }

    /// From `llvm23` on, writes a property outside the dictionary, and then returns its name.
    fn inherent_after<'n>(
        &mut self,
        separator: &str,
        op: OpRef<'_>,
        name: &'n str,
    ) -> Option<&'n str> {
        op.def()?.property(name).filter(|_| self.generation() >= Generation::Llvm23)?;
        self.attr_after(separator, op.attr(name));
        Some(name)
    }

    fn region_after(&mut self, separator: &str, region: RegionRef<'_>, label: EntryLabel) {
        if region.entry().is_some() {
            self.put(separator);
            self.region(region, label);
        }
    }

    fn first_operand(&mut self, op: OpRef<'_>) {
        self.put(" ");
        self.values(op.operands().take(1));
    }

    fn operands_between(&mut self, [open, close]: [&str; 2], op: OpRef<'_>, skip: usize) {
        self.put(open);
        self.values(op.operands().skip(skip));
        self.put(close);
    }

    /// Writes ` %a, %b : types`, or nothing.
    fn typed_operands(&mut self, op: OpRef<'_>) {
        if op.operand_count() > 0 {
            self.operands_between([" ", ""], op, 0);
            self.types_after(" : ", op.operand_types());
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
        self.first_operand(op);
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
        let sizes =
            integers(op.attr("var_shape")).map(|size| if size < 0 { DYNAMIC } else { size });
        let shape: Vec<i64> = sizes.collect();
        let element = op.attr("type").and_then(AttrRef::as_type);
        self.types_after(
            " : ",
            element.map(|element| self.module.tensor_type(&shape, element.id())),
        );
    }

    fn output_shape(&mut self, op: OpRef<'_>) {
        let sizes =
            op.attr("static_output_shape").and_then(AttrRef::as_integers).unwrap_or_default();
        let mut dynamic = op.operands().skip(1);
        self.put(" output_shape [");
        self.list(sizes, |this, &size| match size {
            DYNAMIC => this.values(dynamic.next()),
            _ => write_integer(size, this.out.buffer()),
        });
        self.put("]");
    }

    fn function(&mut self, op: OpRef<'_>, def: &OpDef) {
        if let Some(visibility) = op.attr("sym_visibility").and_then(AttrRef::as_str) {
            self.put(" ");
            self.put(visibility);
        }
        self.symbol_name(op.attr("sym_name"));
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

fn integers(attr: Option<AttrRef<'_>>) -> impl Iterator<Item = i64> {
    attr.and_then(AttrRef::as_elements)
        .and_then(|elements| elements.integers())
        .into_iter()
        .flatten()
}

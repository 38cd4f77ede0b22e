//! What an entry of the op table says about its op.

mod branching;
pub mod constraint;
mod groups;
pub mod property;
mod traits;

use tosa_ir::{Attr, AttrRef, Generation, OpRef};

pub use branching::Branching;
pub use constraint::{Aspect, Constraint, Matching, Relation, TypeRule, ValueDecl};
pub use groups::SEGMENT_SIZES;
pub use property::{EnumDef, FlagSet, Presence, Property, PropertyKind, PropertyValue};
pub use traits::{Trait, Traits};

use crate::evaluate::Evaluator;
use crate::evaluate::accuracy::Accuracy;
use crate::generation::History;
use crate::rewrite::{AxisUse, Rewrite, Weights};
use crate::syntax::{ImpliedBody, ResultNames};
use crate::target::Availability;
use crate::view::Schema;
use crate::{Check, Inferred, OperandView, SymbolTable, Syntax};

/// The position of a constant shape operand that has a -1 whose size the op's types tell, and its
/// entries with those sizes.
pub type CloseSizes = fn(OpRef<'_>) -> Option<(usize, crate::Sizes)>;

/// An entry of the op table. Entries are statics, so two are the same op if they are at the same
/// address.
///
/// An entry starts from its family's base, takes its name with [`named`](Self::named), and adds what
/// is its own.
#[derive(Clone, Copy)]
pub struct OpDef {
    /// The full name, such as `tosa.add`.
    pub name: &'static str,
    /// One sentence for the op reference.
    pub summary: &'static str,
    pub syntax: Syntax,
    /// Before this generation, the properties that a format may leave out were in its `attr-dict`.
    pub shows_properties_since: Generation,
    pub result_names: ResultNames,
    /// What a custom form calls the arguments of the op's region, by the operand that each stands for.
    pub argument_names: &'static [&'static str],
    /// What the op's region computes, if its custom form leaves that out.
    pub implied_body: Option<ImpliedBody>,
    /// If several are variadic, the last property is [`SEGMENT_SIZES`].
    pub operands: &'static [ValueDecl],
    /// At most one of them is variadic.
    pub results: &'static [ValueDecl],
    /// The inherent attributes, in LLVM's order of declaration.
    pub properties: &'static [Property],
    /// The names of the regions.
    pub regions: &'static [&'static str],
    /// How control passes through the regions.
    pub branching: Option<Branching>,
    pub traits: Traits,
    /// How many of the first operands are broadcast against each other.
    pub broadcast_operands: usize,
    /// Some of the op's parts whose types must agree.
    pub matching: Option<Matching>,
    /// The types that follow from others.
    pub type_rules: &'static [TypeRule],
    /// The op's own checks. It may rely on all that the entry declares, and reads the constant value
    /// only of operands that [are parameters](Constraint::is_parameter).
    pub verify: Option<fn(OpRef<'_>) -> Check>,
    /// The op's further checks, once it and the ops in its regions have been verified.
    pub verify_regions: Option<fn(OpRef<'_>) -> Check>,
    /// Checks the op against the symbol that it names.
    pub verify_symbol_use: Option<fn(OpRef<'_>, &SymbolTable<'_>) -> Check>,
    /// What the op asks of a target.
    pub availability: &'static Availability,
    /// The shape function, which [`infer_shapes`](Self::infer_shapes) calls.
    pub infer: Option<fn(&OperandView<'_>) -> Inferred>,
    /// Spells out the sizes that a shape operand leaves open.
    pub close_sizes: Option<CloseSizes>,
    /// Computes the results from the values of the operands.
    pub evaluate: Option<Evaluator>,
    /// How far a back end's float results may be from the evaluator's.
    pub accuracy: Accuracy,
    /// The op's folds and its patterns, each kind in the order in which they are tried.
    pub rewrites: &'static [&'static Rewrite],
    /// How the op refers to axes, if it can work in any layout.
    pub axes: Option<AxisUse>,
    /// Where a scale or shift of the result can go.
    pub weights: Option<Weights>,
    /// The op's number in a `.tosa` file, if the specification has the op.
    pub opcode: Option<u8>,
    /// How the op differs between generations.
    pub history: History,
    /// What the op's [view](crate::view) declares, if it has one.
    pub(crate) schema: Option<&'static Schema>,
    /// Whether any operand [is a parameter](Constraint::is_parameter).
    pub(crate) has_parameters: bool,
    pub(crate) name_hash: usize,
}

impl OpDef {
    /// The base of all entries: no operands, no results, and the standard syntax.
    pub const BASE: OpDef = OpDef {
        name: "",
        summary: "",
        syntax: Syntax::Standard,
        shows_properties_since: Generation::OLDEST,
        result_names: ResultNames::Usual,
        argument_names: &[],
        implied_body: None,
        operands: &[],
        results: &[],
        properties: &[],
        regions: &[],
        branching: None,
        traits: Traits::NONE,
        broadcast_operands: 0,
        matching: None,
        type_rules: &[],
        verify: None,
        verify_regions: None,
        verify_symbol_use: None,
        availability: &Availability::uniform(&[]),
        infer: None,
        close_sizes: None,
        evaluate: None,
        accuracy: Accuracy::Exact,
        rewrites: &[],
        axes: None,
        weights: None,
        opcode: None,
        history: History::UNEVENTFUL,
        schema: None,
        has_parameters: false,
        name_hash: 0,
    };

    pub const fn named(mut self, name: &'static str, summary: &'static str) -> Self {
        self.name = name;
        self.summary = summary;
        self.name_hash = crate::registry::hash(name.as_bytes());
        self
    }

    pub const fn syntax(mut self, syntax: Syntax) -> Self {
        self.syntax = syntax;
        self
    }

    /// Takes the operands, results, properties and regions from a view.
    pub const fn view(mut self, schema: &'static Schema) -> Self {
        self.schema = Some(schema);
        let Schema { operands, results, properties, regions, .. } = *schema;
        self.operands(operands).results(results).properties(properties).regions(regions)
    }

    /// Gives the op a custom form, in the notation of [`Format`](crate::syntax::Format).
    pub const fn format(self, text: &'static str) -> Self {
        self.syntax(Syntax::Format(text))
    }

    pub const fn shows_properties_since(mut self, generation: Generation) -> Self {
        self.shows_properties_since = generation;
        self
    }

    pub const fn names_result(mut self, word: &'static str) -> Self {
        self.result_names = ResultNames::Word(word);
        self
    }

    pub const fn names_result_by(mut self, name: fn(OpRef<'_>) -> String) -> Self {
        self.result_names = ResultNames::Computed(name);
        self
    }

    pub const fn names_arguments(mut self, words: &'static [&'static str]) -> Self {
        self.argument_names = words;
        self
    }

    pub const fn implies(mut self, body: ImpliedBody) -> Self {
        self.implied_body = Some(body);
        self
    }

    pub const fn operands(mut self, operands: &'static [ValueDecl]) -> Self {
        self.operands = operands;
        self.has_parameters = constraint::any_is_parameter(operands);
        self
    }

    pub const fn results(mut self, results: &'static [ValueDecl]) -> Self {
        self.results = results;
        self
    }

    pub const fn properties(mut self, properties: &'static [Property]) -> Self {
        self.properties = properties;
        self
    }

    pub const fn regions(mut self, names: &'static [&'static str]) -> Self {
        self.regions = names;
        self
    }

    pub const fn branches(mut self, branching: Branching) -> Self {
        self.branching = Some(branching);
        self
    }

    /// Adds traits after those of the base. The verifier checks them in that order.
    pub const fn with(mut self, traits: &[Trait]) -> Self {
        self.traits = self.traits.and(traits);
        self
    }

    pub const fn broadcasts(mut self, operands: usize) -> Self {
        self.broadcast_operands = operands;
        self
    }

    pub const fn matching(mut self, aspect: Aspect, names: &'static [&'static str]) -> Self {
        self.matching = Some(Matching { aspect, names });
        self
    }

    pub const fn type_rules(mut self, rules: &'static [TypeRule]) -> Self {
        self.type_rules = rules;
        self
    }

    pub const fn opcode(mut self, opcode: u8) -> Self {
        self.opcode = Some(opcode);
        self
    }

    pub const fn verifies(mut self, verify: fn(OpRef<'_>) -> Check) -> Self {
        self.verify = Some(verify);
        self
    }

    pub const fn verifies_regions(mut self, verify: fn(OpRef<'_>) -> Check) -> Self {
        self.verify_regions = Some(verify);
        self
    }

    pub const fn verifies_symbol_use(
        mut self,
        verify: fn(OpRef<'_>, &SymbolTable<'_>) -> Check,
    ) -> Self {
        self.verify_symbol_use = Some(verify);
        self
    }

    pub const fn infers(mut self, infer: fn(&OperandView<'_>) -> Inferred) -> Self {
        self.infer = Some(infer);
        self
    }

    pub const fn closes_sizes(mut self, close: CloseSizes) -> Self {
        self.close_sizes = Some(close);
        self
    }

    pub const fn requires(mut self, availability: &'static Availability) -> Self {
        self.availability = availability;
        self
    }

    pub const fn evaluates(mut self, evaluator: Evaluator) -> Self {
        self.evaluate = Some(evaluator);
        self
    }

    pub const fn accuracy(mut self, accuracy: Accuracy) -> Self {
        self.accuracy = accuracy;
        self
    }

    pub const fn rewrites(mut self, rewrites: &'static [&'static Rewrite]) -> Self {
        self.rewrites = rewrites;
        self
    }

    pub const fn weighs(mut self, weights: Weights) -> Self {
        self.weights = Some(weights);
        self
    }

    pub const fn axes(mut self, axes: AxisUse) -> Self {
        self.axes = Some(axes);
        self
    }

    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    /// Whether the op has the view of this schema, or one that extends it.
    #[inline]
    pub fn has_view(&self, wanted: &Schema) -> bool {
        std::iter::successors(self.schema, |own| own.base).any(|own| std::ptr::eq(own, wanted))
    }

    /// The positions of the operands of `op` that must be constants, on a target without `dynamic`.
    pub fn constant_operands(&self, op: OpRef<'_>) -> impl Iterator<Item = usize> {
        let declared = constraint::declarations_of(self.operands, op.operand_count()).enumerate();
        declared.filter(|(_, operand)| operand.is_constant).map(|(position, _)| position)
    }

    /// The name's first part, such as `tosa`.
    pub fn dialect(&self) -> &'static str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// The property with this name. Any other attribute of the op is discardable.
    pub fn property(&self, name: &str) -> Option<&'static Property> {
        self.properties.iter().find(|known| known.name == name)
    }

    /// `attributes`, with the defaults that LLVM fills in when it creates the op.
    pub fn with_defaults(&self, mut attributes: AttrRef<'_>) -> Attr {
        for property in self.properties {
            if let Presence::Filled(value) = property.presence
                && attributes.get(property.name).is_none()
            {
                attributes = attributes.with(property.name, value.to_attr(attributes.context()));
            }
        }
        attributes.id()
    }
}

impl PartialEq for OpDef {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for OpDef {}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

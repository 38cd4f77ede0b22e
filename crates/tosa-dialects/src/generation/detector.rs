//! Finding out which generation a file is in.

use std::cell::Cell;

use tosa_ir::{
    AttrRef, Diagnostic, Generation, InsertPoint, Module, Op, OpName, OpRef, Shift, TargetVersion,
};

use super::{needs, old_forms, storage, upgrade};
use crate::{OpDef, OpExt, Property, PropertyKind, Syntax, Trait, def_of};

/// What a file has shown of its generation so far. Its reader reports each spelling that only some
/// generations have, and the loader the few ops that are worth a look.
pub struct VersionDetector {
    /// No generation before this one reads the text.
    first: Cell<Generation>,
    /// No generation after this one does.
    last: Cell<Generation>,
    /// Which of those to choose, if the text has shown any habits.
    likeliest: Cell<Option<Generation>>,
    /// TOSA's symbols, whose place tells once the ops around them are complete.
    symbols: Vec<Op>,
    /// Whether any op is older than TOSA 1.0.
    has_old_ops: bool,
    /// Whether an op has an `i64` axis. That is a mistake, unless the text may be of 2022.
    has_wide_axis: bool,
    has_recent_forms: bool,
}

impl Default for VersionDetector {
    fn default() -> Self {
        Self {
            first: Generation::OLDEST.into(),
            last: Generation::NEWEST.into(),
            likeliest: None.into(),
            symbols: vec![],
            has_old_ops: false,
            has_wide_axis: false,
            has_recent_forms: false,
        }
    }
}

impl VersionDetector {
    /// Notes a spelling that came with `generation`.
    pub fn since(&self, generation: Generation) {
        self.first.set(self.first.get().max(generation));
    }

    /// Notes a spelling that went after `generation`.
    pub fn until(&self, generation: Generation) {
        self.last.set(self.last.get().min(generation));
    }

    /// Notes a habit of `generation`'s printer that other generations can read. The oldest counts.
    pub fn suggests(&self, generation: Generation) {
        self.likeliest
            .set(Some(self.likeliest.get().map_or(generation, |own| own.min(generation))));
    }

    /// Notes that an op has a custom form, or its properties apart. TOSA had neither in 2022.
    #[inline]
    pub fn note_recent_form(&mut self, def: &OpDef) {
        self.has_recent_forms |= def.has(Trait::Tosa);
    }

    /// Notes that the file is older than TOSA 1.0, whether or not an op shows it.
    pub fn note_old_ops(&mut self) {
        self.has_old_ops = true;
    }

    /// Whether the text so far is too new for `generation`.
    pub fn rules_out(&self, generation: Generation) -> bool {
        self.first.get() > generation
    }

    /// Whether an op is worth a look even if its name and attributes have been seen together.
    #[inline]
    pub(crate) fn wants(name: OpName, operand_count: usize) -> bool {
        def_of(name).is_none_or(|def| def.history.is_watched || operand_count < def.operands.len())
    }

    /// Notes what an op tells by its attributes and types.
    pub(crate) fn examine(&mut self, op: OpRef<'_>) {
        self.has_old_ops = self.has_old_ops || old_forms::is_old(op);
        self.has_wide_axis |= op.def().is_some_and(|def| old_forms::has_wide_integer(op, def));
        if let Some(need) = op.def().and_then(|def| needs::of_op(op, def)) {
            self.since(need.since);
        }
        if op.has(Trait::Tosa) && op.has(Trait::Symbol) {
            self.symbols.push(op.id());
        }
    }

    /// Adds what the spellings in another part of the file have shown.
    pub fn join_spellings(&self, other: &Self) {
        self.since(other.first.get());
        self.until(other.last.get());
        other.likeliest.get().into_iter().for_each(|generation| self.suggests(generation));
    }

    /// Adds what the text that follows has shown, whose ops have moved by `shift`.
    pub fn join(&mut self, later: Self, shift: Shift) {
        self.join_spellings(&later);
        self.has_old_ops |= later.has_old_ops;
        self.has_wide_axis |= later.has_wide_axis;
        self.has_recent_forms |= later.has_recent_forms;
        self.symbols.extend(later.symbols.into_iter().map(|op| shift.op(op)));
    }

    /// An op's attributes, with `llvm21`'s strings and names replaced by the current ones.
    pub(crate) fn respelled<'c>(&self, def: &OpDef, written: AttrRef<'c>) -> AttrRef<'c> {
        let mut attributes = written;
        for property in def.properties {
            if let PropertyKind::Enum(cases) = property.kind
                && let Some(case) = written.get(property.name).and_then(AttrRef::as_str)
                && cases.cases.contains(&case)
            {
                let value = written.context().enum_attr(cases.mnemonic, case);
                attributes = attributes.with(property.name, value);
            }
            if let Some(earlier) = property.earlier_name
                && let (Some(value), None) = (written.get(earlier), written.get(property.name))
            {
                attributes = attributes.without(earlier).with(property.name, value.id());
            }
        }
        if attributes != written {
            self.until(Generation::Llvm21);
        }
        let is_written = |property: &Property| written.get(property.name).is_some();
        if def.syntax == Syntax::Standard && def.properties.iter().any(is_written) {
            self.suggests(Generation::Llvm23);
        }
        attributes
    }

    /// Brings a module that has been read into the current form. Its target version becomes `wanted`,
    /// or else the generation that it was in.
    pub(crate) fn conclude(
        self,
        module: &mut Module,
        wanted: Option<Generation>,
    ) -> Result<(), Diagnostic> {
        self.symbols.iter().for_each(|&symbol| self.hoist_symbol(module, symbol));
        let may_be_of_2022 = !self.has_recent_forms && !self.rules_out(Generation::Llvm21);
        let has_old_ops = self.has_old_ops || self.has_wide_axis && may_be_of_2022;
        let may_be_signless = has_old_ops || !self.rules_out(Generation::Llvm21);
        if let Some(need) = needs::of_interned(module) {
            self.since(need.since);
        }
        if has_old_ops {
            // The ops that are added must suit the target version.
            module.set_target_version(wanted.map_or(TargetVersion::DEFAULT, TargetVersion::from));
            upgrade::upgrade(module)?;
        }
        if may_be_signless
            && storage::occurs(module)
            && storage::restate(module, Generation::NEWEST)
        {
            self.until(Generation::Llvm21);
        }
        if has_old_ops {
            // Spellings that later generations inherited say nothing about who is to read this.
            self.last.set(Generation::NEWEST);
        }
        module
            .set_target_version(wanted.map_or_else(|| self.target_version(), TargetVersion::from));
        Ok(())
    }

    /// Up to `llvm21`, a variable could be declared in a function. It was global all the same.
    fn hoist_symbol(&self, module: &mut Module, symbol: Op) {
        let in_table = module
            .op(symbol)
            .ancestors()
            .find(|op| op.parent().is_some_and(|parent| parent.has(Trait::SymbolTable)));
        let is_local = module.op(symbol).parent().is_some_and(|op| !op.has(Trait::SymbolTable));
        if let Some(function) = in_table.map(|op| op.id())
            && is_local
            && (self.has_old_ops || !self.rules_out(Generation::Llvm21))
        {
            self.until(Generation::Llvm21);
            module.detach(symbol);
            module.insert(symbol, InsertPoint::Before(function));
        }
    }

    /// The generation nearest to the default that reads the text. If none reads all of it, only its
    /// newest parts count.
    fn target_version(&self) -> TargetVersion {
        let (first, last) = (self.first.get(), self.last.get());
        let last = if first <= last { last } else { Generation::NEWEST };
        let TargetVersion { generation, oldest } = match self.likeliest.get() {
            Some(likeliest) if likeliest > TargetVersion::DEFAULT.generation => likeliest.into(),
            _ => TargetVersion::DEFAULT,
        };
        TargetVersion {
            generation: generation.clamp(first, last),
            oldest: oldest.clamp(first, last),
        }
    }
}

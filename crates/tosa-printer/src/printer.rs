//! What every form of op shares: results, operands, regions, blocks and locations.

use std::io::Write;

use foldhash::HashMap;
use tosa_dialects::OpExt;
use tosa_ir::spelling::{Output, Speller, write_integer};
use tosa_ir::{
    Block, BlockRef, Generation, Location, Module, OpName, OpRef, RegionRef, RepeatCache, Type,
    ValueRef,
};

use crate::PrintOptions;
use crate::custom::has_custom_form;
use crate::mentions::{Alias, Entity, Mentions};
use crate::names::Names;
use crate::text::{Kept, Text};

const INDENT_WIDTH: usize = 2;

/// What the printers on all threads read.
#[derive(Clone, Copy)]
pub(crate) struct Shared<'a> {
    pub(crate) module: &'a Module,
    pub(crate) options: &'a PrintOptions,
    pub(crate) names: &'a Names,
    pub(crate) mentions: &'a Mentions,
}

pub(crate) struct Printer<'a> {
    pub(crate) module: &'a Module,
    pub(crate) options: &'a PrintOptions,
    pub(crate) mentions: &'a Mentions,
    pub(crate) out: Text<'a>,
    /// The text of the dictionaries that come more than once.
    pub(crate) kept_attributes: RepeatCache<OpName, Kept>,
    pub(crate) depth: usize,
    pub(crate) names: &'a Names,
    /// Whether long blocks may be shared out among threads.
    pub(crate) threads: bool,
}

/// When the first block of a region gets a label.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EntryLabel {
    /// The op's header has declared the arguments.
    Never,
    WithArguments,
    WithArgumentsOrEmpty,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(shared: Shared<'a>, threads: bool, sink: &'a mut dyn Write) -> Self {
        let Shared { module, options, names, mentions } = shared;
        let out = Text::new(sink, mentions, module.type_capacity());
        let kept_attributes = RepeatCache::default();
        Self { module, options, mentions, out, kept_attributes, depth: 0, names, threads }
    }

    pub(crate) fn shared(&self) -> Shared<'a> {
        let &Self { module, options, names, mentions, .. } = self;
        Shared { module, options, names, mentions }
    }

    #[inline]
    pub(crate) fn generation(&self) -> Generation {
        self.module.target_version().generation
    }

    #[inline]
    pub(crate) fn put(&mut self, text: &str) {
        self.out.buffer().extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub(crate) fn spell(&mut self) -> Speller<'_, Text<'a>> {
        Speller::new(self.module, &self.options.elements, &mut self.out)
    }

    #[inline]
    pub(crate) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            write(self, item);
        }
    }

    #[inline]
    pub(crate) fn value(&mut self, value: ValueRef<'_>) {
        self.names.write_value(value, self.out.buffer());
    }

    #[inline]
    pub(crate) fn values<'m>(&mut self, values: impl IntoIterator<Item = ValueRef<'m>>) {
        self.list(values, Self::value);
    }

    /// Writes ` : ` or another separator, and then types.
    pub(crate) fn types_after(&mut self, separator: &str, types: impl IntoIterator<Item = Type>) {
        self.put(separator);
        self.spell().types(types);
    }

    /// Writes ` : (operand types) -> result types`.
    #[inline]
    pub(crate) fn signature(&mut self, op: OpRef<'_>) {
        self.put(" : ");
        self.spell().signature(op.operand_types(), op.result_types());
    }

    #[inline]
    pub(crate) fn indent(&mut self) {
        let buffer = self.out.buffer();
        buffer.resize(buffer.len() + self.depth * INDENT_WIDTH, b' ');
    }

    /// An argument's location is written out, where an op's goes through its alias.
    #[inline]
    pub(crate) fn trailing_location(&mut self, location: Location, may_alias: bool) {
        if self.options.debug_info {
            self.put(" ");
            self.spell().location(location, may_alias);
        }
    }

    pub(crate) fn alias_definitions(&mut self, deferred: bool) {
        let aliases = self.mentions.aliases.iter().filter(|alias| alias.is_deferred == deferred);
        self.each_line(&aliases.collect::<Vec<_>>(), |printer, batch| {
            batch.iter().for_each(|alias| printer.alias_definition(alias));
        });
    }

    fn alias_definition(&mut self, alias: &Alias) {
        alias.name.write(self.out.buffer());
        self.put(" = ");
        match alias.entity {
            Entity::Type(ty) => self.spell().type_in_full(ty),
            Entity::Attr(attr) => self.spell().attr_in_full(attr),
        }
        self.put("\n");
        self.out.checkpoint();
    }

    pub(crate) fn op(&mut self, op: OpRef<'_>) {
        self.indent();
        if op.result_count() > 0 {
            self.names.write_results(op, self.out.buffer());
            self.put(" = ");
        }
        match op.def() {
            Some(def) if !self.options.generic && has_custom_form(op, def) => self.custom(op, def),
            _ => self.generic(op),
        }
        self.trailing_location(op.location(), true);
        if self.options.value_users {
            self.users_of_results(op);
        }
    }

    /// Writes each op on a line of its own.
    pub(crate) fn lines<'m>(&mut self, ops: impl Iterator<Item = OpRef<'m>>) {
        for op in ops {
            if self.out.has_failed() {
                return;
            }
            self.op(op);
            self.put("\n");
            self.out.checkpoint();
        }
    }

    pub(crate) fn region(&mut self, region: RegionRef<'_>, entry_label: EntryLabel) {
        if self.options.skip_regions {
            return self.put("{...}");
        }
        self.put("{\n");
        let mut predecessors = HashMap::<Block, Vec<u32>>::default();
        for block in region.blocks() {
            for &successor in block.last_op().map_or(&[][..], OpRef::successors) {
                predecessors
                    .entry(successor)
                    .or_default()
                    .push(self.names.block_number(block.id()));
            }
        }
        for (position, block) in region.blocks().enumerate() {
            let has_label = position > 0
                || entry_label != EntryLabel::Never && block.argument_count() > 0
                || entry_label == EntryLabel::WithArgumentsOrEmpty && block.first_op().is_none();
            if has_label {
                self.label(block, predecessors.get(&block.id()).map_or(&[], Vec::as_slice));
            }
            self.depth += 1;
            if self.options.value_users {
                self.users_of_arguments(block);
            }
            self.block_body(block);
            self.depth -= 1;
        }
        self.indent();
        self.put("}");
    }

    pub(crate) fn block_name(&mut self, block: Block) {
        self.block_number(self.names.block_number(block));
    }

    fn block_number(&mut self, number: u32) {
        self.put("^bb");
        write_integer(number, self.out.buffer());
    }

    fn label(&mut self, block: BlockRef<'_>, predecessors: &[u32]) {
        self.indent();
        self.block_name(block.id());
        if block.argument_count() > 0 {
            self.put("(");
            self.list(block.arguments(), |this, argument| {
                this.value(argument);
                this.types_after(": ", [argument.type_id()]);
                this.trailing_location(argument.location(), false);
            });
            self.put(")");
        }
        self.put(":");
        match predecessors.len() {
            0 if self.names.block_number(block.id()) == 0 => {}
            0 => self.put("  // no predecessors"),
            1 => self.put("  // pred: "),
            count => self.put(&format!("  // {count} preds: ")),
        }
        self.list(predecessors.iter().copied(), Self::block_number);
        self.put("\n");
    }
}

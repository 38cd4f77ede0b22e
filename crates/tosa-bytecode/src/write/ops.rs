//! Ops, blocks and regions.

use smallvec::SmallVec;
use tosa_dialects::{OpExt, Trait};
use tosa_ir::{Attr, BlockRef, Diagnostic, OpRef, RegionRef, ValueRef};

use super::buffer::Buffer;
use super::tables::Numbering;
use super::{Writer, properties};
use crate::format::{part, section, version};

type Result = std::result::Result<(), Diagnostic>;

/// The IR section: a block that holds the outermost op.
pub fn encode(writer: &mut Writer<'_>) -> std::result::Result<Buffer, Diagnostic> {
    let (module, root) = (writer.module, writer.module.root());
    if root.result_count() > 0 {
        return Err(root.error("cannot be the outermost op of bytecode, as it has results"));
    }
    let mut ops = OpWriter {
        writer,
        out: Buffer::for_ops_of(module),
        names: Numbering::default(),
        values: vec![0; module.value_capacity()],
        blocks: vec![0; module.block_capacity()],
    };
    ops.out.flagged(1, false);
    ops.op(root, 0)?;
    Ok(ops.out)
}

struct OpWriter<'w, 'm> {
    writer: &'w mut Writer<'m>,
    out: Buffer,
    names: Numbering,
    /// Each value's place in its isolated region, and each block's in its region.
    values: Vec<u32>,
    blocks: Vec<u32>,
}

impl<'m> OpWriter<'_, 'm> {
    /// The regions around the op have numbered `visible` values.
    fn op(&mut self, op: OpRef<'m>, visible: u32) -> Result {
        let ((attributes, properties), successors) = (properties::divide(op), op.successors());
        let part = |bit: u8, is_present: bool| if is_present { bit } else { 0 };
        let parts = part(part::ATTRIBUTES, attributes != Attr::EMPTY_DICTIONARY)
            | part(part::PROPERTIES, properties.is_some())
            | part(part::RESULTS, op.result_count() > 0)
            | part(part::OPERANDS, op.operand_count() > 0)
            | part(part::SUCCESSORS, !successors.is_empty())
            | part(part::REGIONS, op.has_regions());
        let has = |part: u8| parts & part != 0;
        let name = self.name(op);
        self.out.number(name);
        self.out.byte(parts);
        self.out.number(self.writer.location(op.location()));
        if has(part::ATTRIBUTES) {
            self.out.number(self.writer.attr(attributes));
        }
        if let Some(properties) = properties {
            self.opaque_properties(op, properties)?;
        }
        if has(part::RESULTS) {
            self.out.count(op.result_count());
            for ty in op.result_types() {
                self.out.number(self.writer.ty(ty));
            }
        }
        if has(part::OPERANDS) {
            self.out.count(op.operand_count());
            for value in op.operands() {
                self.out.number(self.values[value.id().index()].into());
            }
        }
        if has(part::SUCCESSORS) {
            self.out.count(successors.len());
            successors.iter().for_each(|block| self.out.number(self.blocks[block.index()].into()));
        }
        if has(part::REGIONS) { self.regions(op, visible) } else { Ok(()) }
    }

    #[inline]
    fn name(&mut self, op: OpRef<'m>) -> u64 {
        if let Some(index) = self.names.get(op.name_id().index()) {
            return index;
        }
        let split = op.name().split_once('.').filter(|(_, name)| !name.is_empty());
        let (dialect, name) = split.unwrap_or((op.name(), ""));
        let Writer { dialects, strings, op_names, version, .. } = self.writer;
        let (index, name) = (op_names.len as u64, strings.index(name.as_bytes()));
        let entry = op_names.push(dialects.index(dialect.as_bytes()));
        match *version {
            version::PROPERTIES.. => entry.flagged(name, op.def().is_some()),
            _ => entry.count(name),
        }
        self.names.set(op.name_id().index(), index)
    }

    fn opaque_properties(&mut self, op: OpRef<'m>, properties: Attr) -> Result {
        if self.writer.version < version::PROPERTIES {
            let first = version::PROPERTIES;
            return Err(op
                .error(format_args!("has properties, which bytecode holds from version {first} on"))
                .with_help(format_args!("use --emit-bytecode-version={first}")));
        }
        self.out.count(self.writer.properties.len());
        let attr = self.writer.attr(properties);
        self.writer.properties.push(attr);
        Ok(())
    }

    fn regions(&mut self, op: OpRef<'m>, visible: u32) -> Result {
        let is_isolated = op.has(Trait::IsolatedFromAbove);
        self.out.flagged(op.regions().len(), is_isolated);
        let has_section = is_isolated && self.writer.version >= version::REGION_SECTIONS;
        let start = if has_section { Some(self.out.start_section(section::OPS)) } else { None };
        op.regions()
            .try_for_each(|region| self.region(region, if is_isolated { 0 } else { visible }))?;
        start.into_iter().for_each(|start| self.out.end_section(start));
        Ok(())
    }

    fn region(&mut self, region: RegionRef<'m>, outer_values: u32) -> Result {
        self.out.count(region.blocks().len());
        if region.entry().is_none() {
            return Ok(());
        }
        let (mut visible, mut op_counts) = (outer_values, SmallVec::<[usize; 2]>::new());
        for (position, block) in (0..).zip(region.blocks()) {
            self.blocks[block.id().index()] = position;
            let mut number = |value: ValueRef<'_>| {
                self.values[value.id().index()] = visible;
                visible += 1;
            };
            block.arguments().for_each(&mut number);
            op_counts.push(block.ops().inspect(|op| op.results().for_each(&mut number)).count());
        }
        self.out.number((visible - outer_values).into());
        region.blocks().zip(op_counts).try_for_each(|(block, ops)| self.block(block, ops, visible))
    }

    fn block(&mut self, block: BlockRef<'m>, op_count: usize, visible: u32) -> Result {
        self.out.flagged(op_count, block.argument_count() > 0);
        if block.argument_count() > 0 {
            self.arguments(block);
        }
        block.ops().try_for_each(|op| self.op(op, visible))
    }

    fn arguments(&mut self, block: BlockRef<'m>) {
        self.out.count(block.argument_count());
        for argument in block.arguments() {
            let ty = self.writer.ty(argument.type_id());
            match self.writer.version {
                version::OPTIONAL_ARGUMENT_LOCATIONS.. => self.out.flagged(ty as usize, true),
                _ => self.out.number(ty),
            }
            self.out.number(self.writer.location(argument.location()));
        }
        if self.writer.version >= version::USE_LIST_ORDERS {
            self.out.byte(0);
        }
    }
}

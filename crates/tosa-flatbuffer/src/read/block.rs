//! A block: operators that are joined by the names of their tensors.

use std::collections::hash_map::Entry;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use smallvec::SmallVec;
use tosa_dialects::load::MAX_REGION_DEPTH;
use tosa_dialects::{OPS, OpDef, Trait, tosa};
use tosa_ir::{Attr, Block, InsertPoint, Location, Op, OpSpec, Region, Type, Value};

use super::Reader;
use super::buffer::{Result, Table, damaged, quoted};
use super::tensors::Declaration;
use crate::schema::{Slot, block, operator};

static BY_OPCODE: LazyLock<[Option<&OpDef>; 256]> = LazyLock::new(|| {
    let mut table = [None; _];
    for &def in OPS {
        if let Some(opcode) = def.opcode {
            table[usize::from(opcode)] = Some(def);
        }
    }
    table
});

/// What gives a tensor its value.
#[derive(Clone, Copy)]
enum Definition {
    Missing,
    /// The operator with this index, which is not built yet.
    Pending(usize),
    Built(Value),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unvisited,
    /// The operators that it depends on are being built.
    Waiting,
    Done,
}

struct Operator {
    def: &'static OpDef,
    table: Table,
    /// Ranges of [`Scope::mentions`].
    inputs: Range<usize>,
    outputs: Range<usize>,
    progress: Progress,
}

/// A block that is being read.
struct Scope<'a> {
    block: Block,
    by_name: HashMap<&'a [u8], usize>,
    tensors: Vec<(Declaration<'a>, Definition)>,
    /// Indices of `tensors`: the lists of inputs and outputs, one after another.
    mentions: Vec<usize>,
    operators: Vec<Operator>,
}

impl<'a> Scope<'a> {
    fn declare(&mut self, declared: Declaration<'a>) -> Result<()> {
        match self.by_name.entry(declared.name) {
            Entry::Vacant(entry) => {
                entry.insert(self.tensors.len());
                self.tensors.push((declared, Definition::Missing));
                Ok(())
            }
            Entry::Occupied(_) => {
                let fault = format!("the block has two tensors {}", quoted(declared.name));
                Err(damaged(declared.position, fault))
            }
        }
    }

    fn tensor(&self, mention: usize) -> &(Declaration<'a>, Definition) {
        &self.tensors[self.mentions[mention]]
    }

    /// Gives a tensor its one definition. A variable may be written any number of times.
    fn define(&mut self, mention: usize, definition: Definition, by: &Table) -> Result<()> {
        match &mut self.tensors[self.mentions[mention]] {
            (Declaration { variable: Some(_), .. }, _) => {}
            (_, missing @ Definition::Missing) => *missing = definition,
            (declared, _) => {
                let fault = format!("the tensor {} is defined twice", quoted(declared.name));
                return Err(damaged(by.position, fault));
            }
        }
        Ok(())
    }
}

impl<'a> Reader<'a> {
    /// A region of the block in `table`, which ends with a `terminator` of its outputs.
    pub(super) fn region(&mut self, table: &Table, terminator: &OpDef) -> Result<Region> {
        if self.open_blocks.contains(&table.position) {
            return Err(damaged(table.position, "the region contains itself"));
        }
        if self.open_blocks.len() == MAX_REGION_DEPTH {
            let fault = format!("regions nest deeper than the limit of {MAX_REGION_DEPTH}");
            return Err(damaged(table.position, fault));
        }
        self.open_blocks.push(table.position);
        let location = Location::at(table.position).with_attr(self.function_location);
        let mut scope = self.declarations(table)?;
        self.arguments(&mut scope, table, location)?;
        self.list_operators(&mut scope, table)?;
        self.build_operators(&mut scope)?;
        let outputs = self.mentions(&mut scope, table, block::OUTPUTS)?;
        let operands = self.operands(&scope, outputs, location)?;
        let spec = OpSpec::new(terminator.op_name(), location);
        self.append(&scope, &OpSpec { operands: &operands, ..spec });
        self.open_blocks.pop();
        let region = self.module.create_region();
        self.module.append_block(region, scope.block);
        Ok(region)
    }

    fn declarations(&mut self, table: &Table) -> Result<Scope<'a>> {
        let tensors = self.buffer.items(table, block::TENSORS)?;
        let (by_name, mentions, operators) = Default::default();
        let block = self.module.create_block();
        let mut scope = Scope { block, by_name, tensors: Vec::new(), mentions, operators };
        for item in tensors {
            let tensor = self.buffer.table_at(item)?;
            scope.declare(self.tensor(&tensor)?)?;
        }
        for item in self.buffer.items(table, block::SHAPES)? {
            let shape = self.buffer.table_at(item)?;
            scope.declare(self.shape(&shape)?)?;
        }
        Ok(scope)
    }

    /// Adds a list of names to the scope's mentions, and returns where it is.
    fn mentions(
        &mut self,
        scope: &mut Scope<'a>,
        table: &Table,
        slot: Slot,
    ) -> Result<Range<usize>> {
        let start = scope.mentions.len();
        for item in self.buffer.items(table, slot)? {
            let name = self.buffer.string_at(item)?;
            let Some(&index) = scope.by_name.get(name) else {
                return Err(damaged(item, format!("the block has no tensor {}", quoted(name))));
            };
            scope.mentions.push(index);
        }
        Ok(start..scope.mentions.len())
    }

    fn arguments(
        &mut self,
        scope: &mut Scope<'a>,
        table: &Table,
        location: Location,
    ) -> Result<()> {
        for mention in self.mentions(scope, table, block::INPUTS)? {
            let value = self.module.add_argument(scope.block, scope.tensor(mention).0.ty, location);
            scope.define(mention, Definition::Built(value), table)?;
            self.assign(scope, mention, value, location);
        }
        Ok(())
    }

    fn list_operators(&mut self, scope: &mut Scope<'a>, block: &Table) -> Result<()> {
        for item in self.buffer.items(block, block::OPERATORS)? {
            let table = self.buffer.table_at(item)?;
            let opcode = self.buffer.u32(&table, operator::OPCODE)?;
            let Some(&Some(def)) = BY_OPCODE.get(opcode as usize) else {
                return Err(damaged(table.position, format_args!("unknown operator {opcode}")));
            };
            // A variable is declared by its tensor.
            if def == &tosa::VARIABLE {
                continue;
            }
            let inputs = self.mentions(scope, &table, operator::INPUTS)?;
            let outputs = self.mentions(scope, &table, operator::OUTPUTS)?;
            for mention in outputs.clone() {
                scope.define(mention, Definition::Pending(scope.operators.len()), &table)?;
            }
            scope.operators.push(Operator {
                def,
                table,
                inputs,
                outputs,
                progress: Progress::Unvisited,
            });
        }
        Ok(())
    }

    /// Builds the operators in the order of the file, except that each follows those that it uses.
    fn build_operators(&mut self, scope: &mut Scope<'a>) -> Result<()> {
        let mut stack = Vec::new();
        for first in 0..scope.operators.len() {
            if scope.operators[first].progress == Progress::Unvisited {
                stack.push((first, scope.operators[first].inputs.clone()));
            }
            while let Some((index, unseen)) = stack.last_mut() {
                let index = *index;
                scope.operators[index].progress = Progress::Waiting;
                let pending = unseen.find_map(|mention| match scope.tensor(mention).1 {
                    Definition::Pending(producer) => Some(producer),
                    _ => None,
                });
                match pending.map(|producer| (producer, &scope.operators[producer])) {
                    Some((_, Operator { progress: Progress::Waiting, table, .. })) => {
                        return Err(damaged(
                            table.position,
                            "the operator depends on its own output",
                        ));
                    }
                    Some((producer, operator)) => stack.push((producer, operator.inputs.clone())),
                    None => {
                        self.build_operator(scope, index)?;
                        scope.operators[index].progress = Progress::Done;
                        stack.pop();
                    }
                }
            }
        }
        Ok(())
    }

    fn build_operator(&mut self, scope: &mut Scope<'a>, index: usize) -> Result<()> {
        let Operator { def, table, ref inputs, ref outputs, .. } = scope.operators[index];
        let (inputs, outputs) = (inputs.clone(), outputs.clone());
        let location = self.location(&table)?;
        let operands = self.operands(scope, inputs.clone(), location)?;
        let types: SmallVec<[Type; 2]> = outputs.clone().map(|it| scope.tensor(it).0.ty).collect();

        // A copy from or to a variable is nothing but the read or the write.
        let copies = [&tosa::IDENTITY, &tosa::VARIABLE_READ, &tosa::VARIABLE_WRITE].contains(&def);
        if copies
            && let ([value], [ty]) = (&operands[..], &types[..])
            && [inputs.start, outputs.start].iter().any(|&it| scope.tensor(it).0.variable.is_some())
        {
            if scope.tensor(outputs.start).0.variable.is_none() {
                self.module.set_type(*value, *ty);
            }
            self.assign(scope, outputs.start, *value, location);
            return Ok(());
        }

        let (attributes, regions) = if def.has(Trait::Constant) && types.len() == 1 {
            let values = self.constant(&scope.tensor(outputs.start).0)?;
            (self.module.dictionary(&[(def.properties[0].name, values)]), SmallVec::new())
        } else {
            let input = operands.first().map(|&value| self.module.value(value).type_id());
            self.attributes(&table, def, input)?
        };
        let spec = OpSpec {
            operands: &operands,
            result_types: &types,
            attributes,
            regions: &regions,
            ..OpSpec::new(def.op_name(), location)
        };
        let op = self.append(scope, &spec);
        for (position, mention) in outputs.enumerate() {
            let value = self.module.op(op).result(position).id();
            self.assign(scope, mention, value, location);
        }
        Ok(())
    }

    /// The values of some tensors. A variable is read.
    fn operands(
        &mut self,
        scope: &Scope<'a>,
        mentions: Range<usize>,
        location: Location,
    ) -> Result<SmallVec<[Value; 6]>> {
        let values = mentions.map(|mention| match *scope.tensor(mention) {
            (Declaration { variable: Some(name), ty, .. }, _) => {
                let spec = self.access(&tosa::VARIABLE_READ, name, location);
                let read = self.append(scope, &OpSpec { result_types: &[ty], ..spec });
                Ok(self.module.op(read).result(0).id())
            }
            (_, Definition::Built(value)) => Ok(value),
            (Declaration { name, position, .. }, _) => {
                Err(damaged(position, format!("nothing defines the tensor {}", quoted(name))))
            }
        });
        values.collect()
    }

    /// Makes `value` that of a tensor. A variable is written.
    fn assign(&mut self, scope: &mut Scope<'a>, mention: usize, value: Value, location: Location) {
        match scope.tensor(mention).0.variable {
            Some(name) => {
                let spec = self.access(&tosa::VARIABLE_WRITE, name, location);
                self.append(scope, &OpSpec { operands: &[value], ..spec });
            }
            None => scope.tensors[scope.mentions[mention]].1 = Definition::Built(value),
        }
    }

    fn access(&self, def: &OpDef, variable: Attr, location: Location) -> OpSpec<'static> {
        let attributes = self.module.dictionary(&[(def.properties[0].name, variable)]);
        OpSpec { attributes, ..OpSpec::new(def.op_name(), location) }
    }

    fn append(&mut self, scope: &Scope<'a>, spec: &OpSpec<'_>) -> Op {
        let op = self.module.create_op(spec);
        self.module.insert(op, InsertPoint::End(scope.block));
        op
    }
}

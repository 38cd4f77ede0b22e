//! A block: operators that are joined by the names of their tensors.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use tosa_dialects::{OpDef, OpExt, Trait, View, tosa};
use tosa_ir::{BlockRef, Generation, Location, OpRef, RegionRef, ValueRef};

use super::buffer::{Field, Offset};
use super::names::Interface;
use super::obstacle::{Obstacle, Result};
use super::{LATEST_RELEASE, Writer, location};
use crate::MAIN;
use crate::schema::{self, LAST_OPCODE_OF_1_0, block, operator, region};

/// The lists of a block that is being written.
#[derive(Default)]
struct Lists {
    operators: Vec<Offset>,
    tensors: Vec<Offset>,
    shapes: Vec<Offset>,
    /// The tables in `tensors` that are variables.
    variables: HashSet<u32>,
}

impl Lists {
    fn add_variable(&mut self, table: Offset) {
        if self.variables.insert(table.value()) {
            self.tensors.push(table);
        }
    }
}

/// The values that a block returns.
fn outputs(body: BlockRef<'_>) -> Vec<ValueRef<'_>> {
    body.last_op().into_iter().flat_map(OpRef::operands).collect()
}

impl<'m> Writer<'m> {
    pub(super) fn function(&mut self, function: OpRef<'m>) {
        let body = function.region(0).entry().expect("the function has a body");
        if function.region(0).blocks().len() > 1 {
            let help = "TOSA branches with tosa.cond_if and tosa.while_loop";
            return self.obstacles.report(function, &Obstacle::new("it has several blocks", help));
        }
        let (inputs, outputs) = (body.arguments().collect::<Vec<_>>(), outputs(body));
        let interface = Interface::of(function, &inputs, &outputs);
        self.reserved_names = interface.taken;
        let mut built = HashMap::default();
        let [input_names, output_names]: [Vec<Offset>; 2] = [&interface.inputs, &interface.outputs]
            .map(|names| {
                names.iter().map(|it| *built.entry(it).or_insert_with(|| self.name(it))).collect()
            });
        for (value, &name) in
            inputs.iter().chain(&outputs).zip(input_names.iter().chain(&output_names))
        {
            if self.names.get(value.id()).is_none() {
                self.names.set(value.id(), Some(name));
            }
        }
        let mut lists = Lists::default();
        for variable in self.module.root().children().filter_map(tosa::Variable::of) {
            match self.variable(variable) {
                Ok(table) => lists.add_variable(table),
                Err(obstacle) => self.obstacles.report(*variable, &obstacle),
            }
        }
        self.arguments_and_operators(&mut lists, body);

        // A value has one name, so each further name that it is returned under takes a copy.
        let mut copies = HashSet::default();
        for (&value, &name) in outputs.iter().zip(&output_names) {
            if self.name_of(value) != name && copies.insert(name.value()) {
                let copied = self.copy_output(&mut lists, value, name);
                copied.unwrap_or_else(|obstacle| self.obstacles.report(function, &obstacle));
            }
        }
        let name = self.buffer.string(MAIN.as_bytes());
        self.finish_region(name, &lists, &input_names, &output_names);
    }

    /// Writes a region of an op, and returns its name.
    pub(super) fn nested_region(&mut self, region: RegionRef<'m>, role: &str) -> Offset {
        let body = region.entry().expect("a valid op's region has a block");
        let (name, mut lists) = (self.fresh_name(role), Lists::default());
        self.arguments_and_operators(&mut lists, body);
        let inputs: Vec<Offset> = body.arguments().map(|value| self.name_of(value)).collect();
        let outputs: Vec<Offset> = outputs(body).into_iter().map(|it| self.name_of(it)).collect();
        self.finish_region(name, &lists, &inputs, &outputs);
        name
    }

    fn finish_region(
        &mut self,
        name: Offset,
        lists: &Lists,
        inputs: &[Offset],
        outputs: &[Offset],
    ) {
        let fields = [
            (block::NAME, Field::Child(name)),
            (block::INPUTS, self.mentions(inputs)),
            (block::OUTPUTS, self.mentions(outputs)),
            (block::OPERATORS, Field::Child(self.buffer.list(&lists.operators))),
            (block::TENSORS, Field::Child(self.buffer.list(&lists.tensors))),
            (block::SHAPES, Field::Child(self.buffer.list(&lists.shapes))),
        ];
        let block = self.buffer.table(&fields);
        let blocks = Field::Child(self.buffer.list(&[block]));
        let region =
            self.buffer.table(&[(region::NAME, Field::Child(name)), (region::BLOCKS, blocks)]);
        self.regions.push(region);
    }

    fn arguments_and_operators(&mut self, lists: &mut Lists, body: BlockRef<'m>) {
        for argument in body.arguments() {
            if let Err(obstacle) = self.define(lists, argument) {
                self.obstacles.report(body.owner().expect("the block is in an op"), &obstacle);
            }
        }
        for op in body.ops().filter(|op| !op.has(Trait::Terminator)) {
            self.op(lists, op).unwrap_or_else(|obstacle| self.obstacles.report(op, &obstacle));
        }
    }

    fn op(&mut self, lists: &mut Lists, op: OpRef<'m>) -> Result<()> {
        let Some((def, opcode)) = op.def().and_then(|def| Some((def, def.opcode?))) else {
            return Err(Obstacle::foreign(op));
        };
        if def == &tosa::VARIABLE {
            return Err(Obstacle::new("it is in a function", "declare it in the module"));
        }
        let mut inputs: SmallVec<[Offset; 8]> = op.operands().map(|it| self.name_of(it)).collect();
        let outputs = op.results().map(|result| self.define(lists, result));
        let mut outputs: SmallVec<[Offset; 2]> = outputs.collect::<Result<_>>()?;
        if let Some(symbol) = tosa::accessed_variable(op) {
            // A variable that is missing here has been reported.
            let Some(&variable) = symbol.as_bytes().and_then(|it| self.variables.get(it)) else {
                return Ok(());
            };
            lists.add_variable(variable.table);
            if inputs.is_empty() {
                inputs.push(variable.name)
            } else {
                outputs.push(variable.name)
            }
            self.identity(lists, &inputs, &outputs, op.location());
            return Ok(());
        }
        if opcode > LAST_OPCODE_OF_1_0 {
            self.use_1_1()?;
        }
        if def.history.since >= Generation::Llvm24 {
            self.oldest_reader = LATEST_RELEASE;
        }
        let attributes = self.attribute_table(op, def)?;
        lists.operators.push(self.operator(def, attributes, &inputs, &outputs, op.location()));
        Ok(())
    }

    fn copy_output(&mut self, lists: &mut Lists, value: ValueRef<'m>, name: Offset) -> Result<()> {
        if value.ty().as_tosa_shape().is_some() {
            let help = "return each shape once";
            return Err(Obstacle::new("a shape cannot be copied to give it a second name", help));
        }
        lists.tensors.push(self.declaration(name, value, false)?);
        let original = self.name_of(value);
        self.identity(lists, &[original], &[name], value.location());
        Ok(())
    }

    fn identity(
        &mut self,
        lists: &mut Lists,
        inputs: &[Offset],
        outputs: &[Offset],
        location: Location,
    ) {
        let attributes = self.buffer.table(&[]);
        lists.operators.push(self.operator(&tosa::IDENTITY, attributes, inputs, outputs, location));
    }

    fn operator(
        &mut self,
        def: &OpDef,
        attributes: Offset,
        inputs: &[Offset],
        outputs: &[Offset],
        location: Location,
    ) -> Offset {
        let opcode = def.opcode.expect("the op has an opcode");
        let fields = [
            (operator::OPCODE, Field::U32(opcode.into())),
            (operator::ATTRIBUTE, Field::Child(attributes)),
            (operator::INPUTS, self.mentions(inputs)),
            (operator::OUTPUTS, self.mentions(outputs)),
            (operator::LOCATION, Field::Child(self.location(location))),
            // The union of attribute tables is numbered as the operators are.
            (operator::ATTRIBUTE_KIND, Field::Byte(opcode)),
        ];
        self.buffer.table(&fields)
    }

    fn location(&mut self, location: Location) -> Offset {
        let attr = location::shortened(self.module, location);
        if self.locations.len() <= attr.index() {
            self.locations.resize(attr.index() + 1, None);
        }
        *self.locations[attr.index()].get_or_insert_with(|| {
            self.scratch.clear();
            location::spell(self.module, attr, &mut self.scratch);
            let text = self.buffer.string(&self.scratch);
            self.buffer.table(&[(schema::location::TEXT, Field::Child(text))])
        })
    }

    /// Lists `value` among the tensors or the shapes of its block, and returns its name.
    fn define(&mut self, lists: &mut Lists, value: ValueRef<'m>) -> Result<Offset> {
        let name = self.name_of(value);
        let table = self.declaration(name, value, true)?;
        if value.ty().is_tensor() {
            lists.tensors.push(table)
        } else {
            lists.shapes.push(table)
        }
        Ok(name)
    }
}

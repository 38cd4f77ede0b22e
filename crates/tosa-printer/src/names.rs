//! The names of values and blocks. They are not kept from the input, but counted as MLIR does.

use foldhash::{HashMap, HashSet};
use tosa_dialects::OpExt;
use tosa_dialects::syntax::{Group, ResultNames};
use tosa_ir::spelling::write_integer;
use tosa_ir::{Block, Op, OpRef, RegionRef, ValueRef};

use crate::PrintOptions;
use crate::location_names::LocationNames;

#[derive(Clone, Copy)]
enum Name {
    /// The value is defined outside what is being printed.
    Unknown,
    /// `%3`.
    Number(u32),
    /// `%3#1`.
    Grouped(u32),
    /// `%arg3`.
    Argument(u32),
    /// `%cst`, as a place in the list of words.
    Word(u32),
    /// `%split#1`.
    GroupedWord(u32),
}

#[derive(Clone, Copy, Default)]
struct Counters {
    values: u32,
    arguments: u32,
    conflicts: u32,
}

/// The name that each value and block has in the text.
pub struct Names {
    values: Vec<Name>,
    words: Vec<String>,
    blocks: Vec<u32>,
    /// Generic form has no words of its own.
    generic: bool,
    /// Whether no number is used twice.
    unique: bool,
    /// Present if values are named after their locations.
    location_names: Option<LocationNames>,
    /// Present if ops without results are numbered too.
    ops: Option<HashMap<Op, u32>>,
}

impl Names {
    /// Names everything in `root`, as the text that `options` ask for does.
    pub fn new(root: OpRef<'_>, options: &PrintOptions) -> Self {
        let module = root.module();
        let mut names = Self {
            values: vec![Name::Unknown; module.value_capacity()],
            words: Vec::new(),
            blocks: vec![0; module.block_capacity()],
            generic: options.generic,
            unique: options.generic || options.unique_names,
            location_names: options.names_from_locations.then(LocationNames::default),
            ops: options.value_users.then(HashMap::default),
        };
        let (mut counters, mut taken) = (Counters::default(), HashSet::default());
        names.name_results(root, &mut counters, &mut taken);
        if !names.unique && root.result_count() == 0 {
            // The root's own number is in no scope.
            counters = Counters::default();
        }
        names.name_regions(root.regions().collect(), &mut counters, &mut taken);
        names
    }

    /// Siblings start from the same counters, unless names are unique. The last comes first.
    fn name_regions(
        &mut self,
        regions: Vec<RegionRef<'_>>,
        counters: &mut Counters,
        taken: &mut HashSet<String>,
    ) {
        for region in regions.into_iter().rev() {
            let (outer, first_word) = (*counters, self.words.len());
            let nested = self.name_region(region, counters, taken);
            let own_words = first_word..self.words.len();
            self.name_regions(nested, counters, taken);
            for word in &self.words[own_words] {
                taken.remove(word);
            }
            if !self.unique {
                *counters = outer;
            }
        }
    }

    /// Names what `region` defines itself, and returns the regions in it.
    fn name_region<'m>(
        &mut self,
        region: RegionRef<'m>,
        counters: &mut Counters,
        taken: &mut HashSet<String>,
    ) -> Vec<RegionRef<'m>> {
        let mut nested = Vec::new();
        for (position, block) in region.blocks().enumerate() {
            self.blocks[block.id().index()] = position as u32;
            let mut words = argument_words(region.owner().filter(|_| !self.generic));
            for argument in block.arguments() {
                if let Some(word) = words.next() {
                    let stem = self.location_word(argument).unwrap_or_else(|| word.into());
                    self.values[argument.id().index()] =
                        Name::Word(self.take_word(&stem, counters, taken));
                    continue;
                }
                let number = (position == 0).then(|| next(&mut counters.arguments));
                // A location may have taken a name such as `arg1`.
                let stem = self.location_word(argument).or_else(|| {
                    self.location_names.as_ref().and(number).map(|number| format!("arg{number}"))
                });
                self.values[argument.id().index()] = match (stem, number) {
                    (Some(stem), _) => Name::Word(self.take_word(&stem, counters, taken)),
                    (None, Some(number)) => Name::Argument(number),
                    (None, None) => Name::Number(next(&mut counters.values)),
                };
            }
            for op in block.ops() {
                self.name_results(op, counters, taken);
                if op.has_regions() {
                    nested.extend(op.regions());
                }
            }
        }
        nested
    }

    #[inline]
    fn name_results(
        &mut self,
        op: OpRef<'_>,
        counters: &mut Counters,
        taken: &mut HashSet<String>,
    ) {
        if !self.generic
            && let Some(stems) = suggested_words(op)
        {
            for (result, stem) in op.results().zip(stems) {
                let stem = self.location_word(result).unwrap_or(stem);
                self.values[result.id().index()] =
                    Name::Word(self.take_word(&stem, counters, taken));
            }
            return;
        }
        let Some(first) = op.results().next() else {
            if let Some(ops) = &mut self.ops {
                ops.insert(op.id(), next(&mut counters.values));
            }
            return;
        };
        let name = match (self.location_word(first), op.result_count()) {
            (None, 1) => Name::Number(next(&mut counters.values)),
            (None, _) => Name::Grouped(next(&mut counters.values)),
            (Some(stem), 1) => Name::Word(self.take_word(&stem, counters, taken)),
            (Some(stem), _) => Name::GroupedWord(self.take_word(&stem, counters, taken)),
        };
        for result in op.results() {
            self.values[result.id().index()] = name;
        }
    }

    #[inline]
    fn location_word(&mut self, value: ValueRef<'_>) -> Option<String> {
        self.location_names.as_mut()?.word(value)
    }

    /// Lists `stem`, with a suffix if it is taken, and returns its place.
    fn take_word(
        &mut self,
        stem: &str,
        counters: &mut Counters,
        taken: &mut HashSet<String>,
    ) -> u32 {
        let mut word = stem.to_owned();
        while !taken.insert(word.clone()) {
            word = format!("{stem}_{}", next(&mut counters.conflicts));
        }
        self.words.push(word);
        self.words.len() as u32 - 1
    }

    /// A use of `value`, such as `%3`.
    pub fn of(&self, value: ValueRef<'_>) -> String {
        let mut name = Vec::new();
        self.write_value(value, &mut name);
        String::from_utf8(name).expect("the names of values are ASCII")
    }

    /// Writes a use of `value`.
    #[inline]
    pub fn write_value(&self, value: ValueRef<'_>, out: &mut Vec<u8>) {
        if let Name::Grouped(_) | Name::GroupedWord(_) = self.write_group(value, out) {
            out.push(b'#');
            write_integer(value.position(), out);
        }
    }

    /// Writes what stands before the `=` of an op with results.
    #[inline]
    pub(crate) fn write_results(&self, op: OpRef<'_>, out: &mut Vec<u8>) {
        if let Name::Grouped(_) | Name::GroupedWord(_) = self.write_group(op.result(0), out) {
            out.push(b':');
            return write_integer(op.result_count(), out);
        }
        for result in op.results().skip(1) {
            out.extend_from_slice(b", ");
            self.write_group(result, out);
        }
    }

    #[inline]
    fn write_group(&self, value: ValueRef<'_>, out: &mut Vec<u8>) -> Name {
        let name = self.values[value.id().index()];
        out.push(b'%');
        match name {
            Name::Number(number) | Name::Grouped(number) => write_integer(number, out),
            Name::Argument(number) => {
                out.extend_from_slice(b"arg");
                write_integer(number, out);
            }
            Name::Word(index) | Name::GroupedWord(index) => {
                out.extend_from_slice(self.words[index as usize].as_bytes())
            }
            Name::Unknown => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
        name
    }

    /// Writes the number of an op without results.
    pub(crate) fn write_op(&self, op: OpRef<'_>, out: &mut Vec<u8>) {
        let Some(&number) = self.ops.as_ref().and_then(|ops| ops.get(&op.id())) else {
            return out.extend_from_slice(b"<<UNKNOWN OPERATION>>");
        };
        out.push(b'%');
        write_integer(number, out);
    }

    /// A block's position in its region.
    pub(crate) fn block_number(&self, block: Block) -> u32 {
        self.blocks[block.index()]
    }
}

fn next(counter: &mut u32) -> u32 {
    *counter += 1;
    *counter - 1
}

/// The words that a custom form names its results by.
#[inline]
fn suggested_words(op: OpRef<'_>) -> Option<Vec<String>> {
    let def = op.def()?;
    match def.result_names {
        ResultNames::Usual if def.results.len() < 2 => None,
        ResultNames::Usual => Some(def.results.iter().map(|result| result.name.into()).collect()),
        ResultNames::Word(word) => Some(vec![word.into()]),
        ResultNames::Computed(name) => Some(vec![name(op)]),
    }
}

/// The words that the custom form of `owner` names the arguments of its region by.
fn argument_words(owner: Option<OpRef<'_>>) -> impl Iterator<Item = &'static str> {
    let known = owner.and_then(|op| Some((op, op.def()?)));
    known.into_iter().flat_map(|(op, def)| {
        def.argument_names.iter().enumerate().flat_map(move |(index, &word)| {
            std::iter::repeat_n(word, def.values(op, Group::Operands(index)).len())
        })
    })
}

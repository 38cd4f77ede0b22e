//! The names of tensors and regions. A back end knows a function's inputs and outputs by theirs.

use std::io::Write;

use foldhash::HashSet;
use smallvec::SmallVec;
use tosa_dialects::func;
use tosa_ir::{OpRef, ValueRef};

use super::Writer;
use super::buffer::{Field, Offset};
use crate::MAX_SHARED_BYTES;

/// The names of a function's inputs and outputs. Two are equal only if they name the same value.
pub(super) struct Interface {
    pub inputs: Vec<Vec<u8>>,
    pub outputs: Vec<Vec<u8>>,
    pub taken: HashSet<Vec<u8>>,
}

impl Interface {
    pub(super) fn of(
        function: OpRef<'_>,
        inputs: &[ValueRef<'_>],
        outputs: &[ValueRef<'_>],
    ) -> Self {
        // The stems are those that `tosa-translate` gives to tensors without a name.
        let sides = [("TosaInput", inputs), ("TosaOutput", outputs)];
        let stated = [func::argument_names(function), func::result_names(function)];
        let mut taken: HashSet<Vec<u8>> =
            stated.iter().flatten().flatten().map(|it| it.to_vec()).collect();
        let mut owners = foldhash::HashMap::default();
        let mut stated = stated.into_iter();
        let [inputs, outputs] = sides.map(|(stem, values)| {
            let wishes = values.iter().zip(stated.next().unwrap_or_default()).enumerate();
            let names = wishes.map(|(position, (value, wish))| {
                if let Some(name) =
                    wish.filter(|&it| *owners.entry(it).or_insert(value.id()) == value.id())
                {
                    return name.to_vec();
                }
                let mut name = wish.unwrap_or(stem.as_bytes()).to_vec();
                loop {
                    name.extend(format!("_{position}").bytes());
                    if taken.insert(name.clone()) {
                        return name;
                    }
                }
            });
            names.collect()
        });
        Self { inputs, outputs, taken }
    }
}

impl<'m> Writer<'m> {
    pub(super) fn name_of(&mut self, value: ValueRef<'m>) -> Offset {
        self.names.get(value.id()).unwrap_or_else(|| {
            let name = self.fresh_name("layer");
            self.names.set(value.id(), Some(name));
            name
        })
    }

    /// A name that nothing else in the file has.
    pub(super) fn fresh_name(&mut self, stem: &str) -> Offset {
        loop {
            self.scratch.clear();
            write!(self.scratch, "{stem}_{}", self.name_count).expect("writing to memory succeeds");
            self.name_count += 1;
            if !self.reserved_names.contains(&self.scratch) {
                return self.buffer.string(&self.scratch);
            }
        }
    }

    pub(super) fn name(&mut self, text: &[u8]) -> Offset {
        let name = self.buffer.string(text);
        if text.len() > MAX_SHARED_BYTES {
            self.long_names.insert(name.value(), text.to_vec());
        }
        name
    }

    /// A list of names. Those that are too long to be shared are written again.
    pub(super) fn mentions(&mut self, names: &[Offset]) -> Field {
        let mention = |&name: &Offset| {
            self.long_names.get(&name.value()).map_or(name, |text| self.buffer.string(text))
        };
        let names: SmallVec<[Offset; 8]> = names.iter().map(mention).collect();
        Field::Child(self.buffer.list(&names))
    }
}

//! The names by which a back end knows a function's inputs and outputs.

use foldhash::HashSet;
use tosa_dialects::func;
use tosa_ir::{OpRef, ValueRef};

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

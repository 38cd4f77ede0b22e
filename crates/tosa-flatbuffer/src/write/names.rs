//! The names by which a back end knows a function's inputs and outputs.

use foldhash::HashSet;
use tosa_ir::{AttrRef, OpRef, ValueRef};

use crate::TENSOR_NAME;

/// One side of a function's signature.
#[derive(Clone, Copy)]
pub(super) struct Side {
    attrs: &'static str,
    entry_function_key: &'static str,
    /// What `tosa-translate` calls the tensors that have no name.
    stem: &'static str,
}

const INPUTS: Side = Side { attrs: "arg_attrs", entry_function_key: "inputs", stem: "TosaInput" };
const OUTPUTS: Side =
    Side { attrs: "res_attrs", entry_function_key: "outputs", stem: "TosaOutput" };

/// The name that the function gives to each of `count` values on one side, where it gives one.
fn stated(function: OpRef<'_>, side: Side, count: usize) -> Vec<Option<&[u8]>> {
    let dictionaries = function.attr(side.attrs).and_then(AttrRef::as_array).unwrap_or_default();
    let list = function.attr("tf.entry_function").and_then(|it| it.get(side.entry_function_key));
    let list = list.and_then(AttrRef::as_bytes).unwrap_or_default();
    let mut listed: Vec<&[u8]> = list.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).collect();
    if listed.len() != count {
        listed.clear();
    }
    let name = |position: usize| {
        let dictionary = dictionaries.get(position).map(|&it| function.module().attr(it));
        let own =
            [TENSOR_NAME, "ml_program.identifier"].map(|key| dictionary?.get(key)?.as_bytes());
        own.into_iter().flatten().chain(listed.get(position).copied()).find(|it| !it.is_empty())
    };
    (0..count).map(name).collect()
}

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
        let sides = [(INPUTS, inputs), (OUTPUTS, outputs)];
        let stated = sides.map(|(side, values)| stated(function, side, values.len()));
        let mut taken: HashSet<Vec<u8>> =
            stated.iter().flatten().flatten().map(|it| it.to_vec()).collect();
        let mut owners = foldhash::HashMap::default();
        let mut stated = stated.into_iter();
        let [inputs, outputs] = sides.map(|(side, values)| {
            let wishes = values.iter().zip(stated.next().unwrap_or_default()).enumerate();
            let names = wishes.map(|(position, (value, wish))| {
                if let Some(name) =
                    wish.filter(|&it| *owners.entry(it).or_insert(value.id()) == value.id())
                {
                    return name.to_vec();
                }
                let mut name = wish.unwrap_or(side.stem.as_bytes()).to_vec();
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

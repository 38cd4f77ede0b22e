//! What a model calls its inputs and outputs. Each exporter has its own attribute for that.

use tosa_ir::{AttrRef, OpRef};

use super::signature;

/// The attribute of an argument or result that holds its name in a flatbuffer.
pub const TENSOR_NAME: &str = "tosa.tensor_name";

/// The name that `function` gives to each argument, where it gives one.
pub fn argument_names(function: OpRef<'_>) -> Vec<Option<&[u8]>> {
    let (types, _) = signature(function).unwrap_or_default();
    stated(function, "arg_attrs", "inputs", types.len())
}

/// The name that `function` gives to each result, where it gives one.
pub fn result_names(function: OpRef<'_>) -> Vec<Option<&[u8]>> {
    let (_, types) = signature(function).unwrap_or_default();
    stated(function, "res_attrs", "outputs", types.len())
}

fn stated<'m>(function: OpRef<'m>, attrs: &str, side: &str, count: usize) -> Vec<Option<&'m [u8]>> {
    let dictionaries = function.attr(attrs).and_then(AttrRef::as_array).unwrap_or_default();
    let list = function.attr("tf.entry_function").and_then(|entry| entry.get(side)?.as_bytes());
    let list = list.unwrap_or_default().split(|&byte| byte == b',');
    let mut listed: Vec<&[u8]> = list.map(<[u8]>::trim_ascii).collect();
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

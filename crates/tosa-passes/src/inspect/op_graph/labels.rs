//! The text in the graph's nodes, cut to size and escaped for DOT.

use foldhash::HashMap;
use tosa_ir::{Attr, AttrData, AttrRef, OpRef, Type, ValueRef};
use tosa_printer::{Names, PrintOptions};

use super::{ATTRIBUTES, MAX_LABEL, TYPES};
use crate::PassContext;
use crate::inspect::escaped;

/// A constant or an array with more elements than this is shown as `[...]`.
const MAX_ELEMENTS: usize = 16;

/// Words the labels, and remembers the parts that repeat.
pub(super) struct Labels {
    names: Names,
    max_length: usize,
    shows_attributes: bool,
    shows_types: bool,
    dictionaries: HashMap<Attr, String>,
    types: HashMap<Type, String>,
}

impl Labels {
    pub fn new(root: OpRef<'_>, context: &PassContext<'_>) -> Self {
        Self {
            names: Names::new(root, &PrintOptions::default()),
            max_length: context.limit(&MAX_LABEL),
            shows_attributes: context.option(&ATTRIBUTES),
            shows_types: context.option(&TYPES),
            dictionaries: HashMap::default(),
            types: HashMap::default(),
        }
    }

    pub fn name(&self, value: ValueRef<'_>) -> String {
        self.names.of(value)
    }

    fn cell(&self, side: &str, value: ValueRef<'_>) -> String {
        let name = self.name(value);
        ["<", side, "_", &port_name(&name), "> ", &name].concat()
    }

    pub fn definition(&mut self, value: ValueRef<'_>) -> String {
        let cell = self.cell("res", value);
        if !self.shows_types {
            return cell;
        }
        let spell = || in_record(&cut(value.ty().to_string(), self.max_length));
        cell + " " + self.types.entry(value.type_id()).or_insert_with(spell)
    }

    /// A row of operands, the op with its attributes, and a row of results.
    pub fn record(&mut self, op: OpRef<'_>) -> String {
        let mut label = String::from("{");
        if op.operand_count() > 0 {
            let cells: Vec<_> = op.operands().map(|operand| self.cell("arg", operand)).collect();
            label.extend(["{", &cells.join("|"), "}|"]);
        }
        label.extend([&in_record(&escaped(op.name())), "\\l"]);
        if self.shows_attributes && !op.attributes().entries().is_empty() {
            label.extend(["\\l", self.attributes(op)]);
        }
        if op.result_count() > 0 {
            let cells: Vec<_> = op.results().map(|result| self.definition(result)).collect();
            label.extend(["|{", &cells.join("|"), "}"]);
        }
        label + "}"
    }

    pub fn cluster(&mut self, op: OpRef<'_>) -> String {
        let mut label = escaped(op.name());
        if self.shows_types {
            let types: Vec<_> = op.results().map(|result| result.ty().to_string()).collect();
            label += &format!(" : ({})", cut(types.join(", "), self.max_length));
        }
        let label = escape(&label, "");
        if self.shows_attributes { label + "\\l" + self.attributes(op) } else { label }
    }

    fn attributes(&mut self, op: OpRef<'_>) -> &str {
        let line = |(name, value)| {
            in_record(&format!("{}: {}", escaped(name), brief(value, self.max_length))) + "\\l"
        };
        let lines = || op.attributes().named_entries().map(line).collect();
        self.dictionaries.entry(op.attributes().id()).or_insert_with(lines)
    }
}

/// The text of an attribute, found without reading any weights.
fn brief(attr: AttrRef<'_>, max_length: usize) -> String {
    match attr.data() {
        AttrData::Dense { .. }
            if attr.as_elements().is_some_and(|elements| elements.is_splat()) =>
        {
            attr.to_string()
        }
        AttrData::Array(items) if items.len() > MAX_ELEMENTS => "[...]".to_owned(),
        AttrData::Dense { ty, .. }
        | AttrData::DenseResource { ty, .. }
        | AttrData::DenseStrings { ty, .. }
        | AttrData::Sparse { ty, .. }
            if let ty = attr.context().ty(*ty)
                && ty.element_count().is_none_or(|count| count > MAX_ELEMENTS as i64) =>
        {
            let rank = ty.rank().unwrap_or(0);
            let ty = cut(ty.to_string(), max_length);
            format!("{}...{} : {ty}", "[".repeat(rank), "]".repeat(rank))
        }
        _ => cut(attr.to_string(), max_length),
    }
}

fn cut(mut text: String, max_length: usize) -> String {
    if text.len() > max_length {
        text.truncate(text.floor_char_boundary(max_length));
        text += "...";
    }
    text
}

/// `%3#1` as `3_1`.
pub(super) fn port_name(value_name: &str) -> String {
    value_name[1..].replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

fn in_record(text: &str) -> String {
    escape(text, "{}|<>")
}

/// Keeps DOT from reading anything in `text` as more than text.
fn escape(text: &str, also: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped += "&amp;",
            _ if c.is_control() => escaped.push(' '),
            _ if c == '"' || c == '\\' || also.contains(c) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

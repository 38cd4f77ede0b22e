//! `--print-op-stats`.

use foldhash::HashMap;
use tosa_ir::{Module, Op};

use super::escaped;
use crate::{Body, Failure, Pass, PassContext, PassOption};

const JSON: PassOption<bool> = PassOption::flag("json", false, "Write the counts as JSON");

pub(crate) static PASS: Pass = Pass {
    name: "print-op-stats",
    title: Some("PrintOpStats"),
    summary: "Count the ops of each kind, on standard error",
    options: &[JSON.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let mut counts = HashMap::<_, usize>::default();
    for op in module.op(root).walk() {
        *counts.entry(op.name_id()).or_default() += 1;
    }
    let mut counts: Vec<_> =
        counts.into_iter().map(|(name, count)| (module.op_name_text(name), count)).collect();
    counts.sort_unstable();
    context.report(&if context.option(&JSON) { json(&counts) } else { table(&counts) });
    Ok(())
}

/// Rows in which the dots after the dialects line up.
fn table(counts: &[(&str, usize)]) -> String {
    let names: Vec<_> = counts.iter().map(|&(name, _)| escaped(name)).collect();
    let parts = names.iter().map(|name| name.split_at(name.find('.').map_or(0, |dot| dot + 1)));
    let parts: Vec<_> = parts.collect();
    let dialect_width =
        parts.iter().map(|(dialect, _)| dialect.len().max(1) + 2).max().unwrap_or(0);
    let name_width = parts.iter().map(|(_, name)| name.len()).max().unwrap_or(0);
    // Formatting takes widths of 16 bits, and no terminal has use for more.
    let [dialect_width, name_width] = [dialect_width, name_width].map(|width| width.min(256));

    let mut text = String::from("Operations encountered:\n-----------------------\n");
    for ((dialect, name), (_, count)) in parts.iter().zip(counts) {
        text += &format!("{dialect:>dialect_width$}{name:name_width$} , {count}\n");
    }
    text
}

fn json(counts: &[(&str, usize)]) -> String {
    let row = |&(name, count): &(&str, usize)| {
        format!("  \"{}\" : {count}", escaped(name).replace('\\', "\\\\"))
    };
    format!("{{\n{}\n}}\n", counts.iter().map(row).collect::<Vec<_>>().join(",\n"))
}

//! Text about the program itself, all of it drawn from the tables and the flags.

use std::collections::BTreeSet;
use std::fmt::Write;

use tosa_dialects::def::ValueDecl;
use tosa_dialects::rewrite::{self, FastMath, Rewrite};
use tosa_dialects::{OPS, Presence, Property, PropertyValue};
use tosa_passes::{Anchor, Body, Pass, table};

use crate::command;
use crate::flags::{InfoFlags, Reference};

/// The text that `flags` ask for in place of a run, if any.
pub fn requested(flags: &InfoFlags) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    match flags {
        InfoFlags { list_passes: true, .. } => text = pass_list().into(),
        InfoFlags { show_dialects: true, .. } => text = dialect_list().into(),
        InfoFlags { reference: Some(Reference::Passes), .. } => text = pass_reference().into(),
        InfoFlags { reference: Some(Reference::Rewrites), .. } => text = rewrite_reference().into(),
        InfoFlags { reference: Some(Reference::Ops), .. } => text = op_reference().into(),
        InfoFlags { completions: Some(shell), .. } => {
            clap_complete::generate(*shell, &mut command::definition(), "tosa-opt", &mut text);
        }
        InfoFlags { man_page: true, .. } => {
            // The page would leave out the text of the flags that `--help` hides.
            let command = command::definition().mut_args(|flag| flag.hide_short_help(false));
            let description = command.get_before_help().cloned().unwrap_or_default();
            clap_mangen::Man::new(command.long_about(description))
                .render(&mut text)
                .expect("writing to memory succeeds");
        }
        _ => return None,
    }
    Some(text)
}

fn flag(name: &str) -> String {
    format!("{}{name}", if name.len() == 1 { "-" } else { "--" })
}

fn pass_list() -> String {
    let mut text = String::from("Passes:\n");
    let mut passes: Vec<_> = table::passes().collect();
    passes.sort_by_key(|pass| pass.name);
    for pass in passes {
        let _ = writeln!(text, "  {:45} -   {}", flag(pass.name), pass.summary);
        for alias in pass.aliases {
            let _ = writeln!(text, "  {:45} -   The same as {}", flag(alias), flag(pass.name));
        }
        for option in pass.options {
            let _ = writeln!(text, "    {:43} - {}", option.name, option.help);
        }
    }
    text
}

fn pass_reference() -> String {
    let mut text = String::from(
        "# Passes\n\n\
         <!-- Generated from the pass table by `just docs`. -->\n\n\
         Each pass is a flag, and a name in `--pass-pipeline`. Options are separated by spaces:\n\
         `--canonicalize='top-down=false max-iterations=2'`. [Usage](usage.md#pipelines) has the rest.\n",
    );
    for group in table::GROUPS {
        let _ = writeln!(text, "\n## {}", group.title);
        group.passes.iter().for_each(|pass| describe_pass(pass, &mut text));
    }
    text
}

fn describe_pass(pass: &Pass, text: &mut String) {
    let names = code_list([&pass.name].into_iter().chain(pass.aliases).map(|name| flag(name)));
    let scope = match pass.anchor {
        Anchor::Any => "",
        Anchor::Module => " Runs on a module.",
        Anchor::Function => " Runs on each function.",
    };
    let _ = writeln!(text, "\n### {names}\n\n{}.{scope}", pass.summary);
    if !pass.details.is_empty() {
        let _ = writeln!(text, "\n{}", pass.details.trim());
    }
    if let Body::Pipeline(pipeline) = pass.body {
        let _ = writeln!(
            text,
            "\nIt stands for `{}`.",
            pipeline.replace(',', ", ").split_whitespace().collect::<Vec<_>>().join(" ")
        );
    }
    if !pass.options.is_empty() {
        *text += "\n| Option | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n";
    }
    for option in pass.options {
        let default = option.kind.default_value().to_string();
        let default = if default.is_empty() { default } else { format!("`{default}`") };
        let _ =
            writeln!(text, "| `{}` | {} | {default} | {} |", option.name, option.kind, option.help);
    }
}

fn rewrite_reference() -> String {
    let mut text = String::from(
        "# Rewrites\n\n\
         <!-- Generated from the op table and the pass table by `just docs`. -->\n\n\
         `--mlir-pass-statistics` counts each rewrite under its name, and options\n\
         [switch it off](optimization.md#switching-rewrites-off) by that name, or by LLVM's label in \
         brackets.\n\
         A *splat* is a constant of equal elements. One that needs *finite floats* applies to \
         integers, to\n\
         floats that a constant or a `clamp` proves finite, and under `--fast-math`.\n",
    );
    let (canonical, cleanups) = rewrite::of_all_ops().into_iter().partition(|it| it.is_canonical);
    let of_ops = [("canonicalize", canonical), ("simplify", cleanups)];
    let of_passes = table::passes().map(|pass| (pass.name, pass.rewrites.to_vec()));
    for (pass, rewrites) in of_ops.into_iter().chain(of_passes).filter(|(_, own)| !own.is_empty()) {
        let _ = writeln!(text, "\n## `{}`\n\n| Name | Before | After | Needs |", flag(pass));
        text += "| --- | --- | --- | --- |\n";
        rewrites.into_iter().for_each(|rewrite| describe_rewrite(rewrite, &mut text));
    }
    text
}

fn describe_rewrite(rewrite: &Rewrite, text: &mut String) {
    let Rewrite { name, before, after, .. } = rewrite;
    let label = rewrite.llvm_label.map(|label| format!(" (`{label}`)")).unwrap_or_default();
    let needs = match rewrite.fast_math {
        FastMath::No => "",
        FastMath::UnlessFinite => "finite floats",
        FastMath::Always => "`--fast-math`",
    };
    let _ = writeln!(text, "| `{name}`{label} | {before} | {after} | {needs} |");
}

fn dialects() -> BTreeSet<&'static str> {
    OPS.iter().map(|op| op.dialect()).collect()
}

fn dialect_list() -> String {
    format!("Available Dialects: {}\n", Vec::from_iter(dialects()).join(","))
}

fn op_reference() -> String {
    let mut text = String::from(
        "# Ops\n\n\
         <!-- Generated from the op table by `just docs`. -->\n\n\
         `name...` stands for any number of values, `name?` for an attribute that may be left out, and\n\
         `name=value` for one with a default. Any other op needs the generic form and\n\
         `--allow-unregistered-dialect`.\n",
    );
    // TOSA is what readers come for.
    for dialect in ["tosa"].into_iter().chain(dialects().into_iter().filter(|&name| name != "tosa"))
    {
        let _ = writeln!(
            text,
            "\n## `{dialect}`\n\n| Op | Meaning | Operands | Attributes | Results |"
        );
        text += "| --- | --- | --- | --- | --- |\n";
        let mut ops: Vec<_> = OPS.iter().filter(|op| op.dialect() == dialect).collect();
        ops.sort_by_key(|op| op.name);
        for op in ops {
            let [operands, results] = [op.operands, op.results]
                .map(|declarations| code_list(declarations.iter().map(describe_value)));
            let attributes = code_list(op.properties.iter().map(describe_property));
            let summary = op.summary.replace('|', "\\|");
            let _ = writeln!(
                text,
                "| `{}` | {summary} | {operands} | {attributes} | {results} |",
                op.name
            );
        }
    }
    text
}

fn describe_value(declared: &ValueDecl) -> String {
    format!("{}{}", declared.name, if declared.variadic { "..." } else { "" })
}

fn describe_property(property: &Property) -> String {
    let name = property.name;
    match property.default() {
        Some(PropertyValue::Bool(value)) => format!("{name}={value}"),
        Some(PropertyValue::Enum(_, case)) => format!("{name}={case}"),
        None if property.presence == Presence::Optional => format!("{name}?"),
        Some(PropertyValue::NoFlags(_)) => format!("{name}=none"),
        Some(PropertyValue::Projections(..)) => format!("{name}?"),
        None => name.to_owned(),
    }
}

fn code_list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| format!("`{item}`")).collect::<Vec<_>>().join(", ")
}

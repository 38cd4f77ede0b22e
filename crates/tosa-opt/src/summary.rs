//! The three forms of `--print-summary`.

use std::fmt::Write;

use tosa_passes::summary::{Figures, FunctionSummary, OpSummary, Summary, TargetSummary};

use crate::report::escaped;

/// The overview lists this many functions, this many of their inputs and outputs, and this many kinds.
const MAX_FUNCTIONS: usize = 3;
const MAX_VALUES: usize = 6;
const MAX_KINDS: usize = 16;
/// A name, a type or an operand is cut to this many characters.
const MAX_CHARS: usize = 56;
/// An op's line lists this many operands, and this many results.
const MAX_OPERANDS: usize = 16;

/// How to write a [`Summary`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum SummaryForm {
    /// The signature, the target, the figures by kind of op, and the costliest ops
    #[default]
    Overview,
    /// One short line for each op
    Ops,
    /// All of both, for scripts
    Json,
}

impl SummaryForm {
    /// The text of `summary`. Nothing in it that comes from the model can steer a terminal.
    pub fn render(self, summary: &Summary) -> String {
        let lines = match self {
            Self::Overview => overview(summary),
            Self::Ops => listing(summary),
            Self::Json => return json(summary),
        };
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

fn json(summary: &Summary) -> String {
    let text = serde_json::to_string_pretty(summary).expect("a summary has only strings as keys");
    let mut ascii = String::with_capacity(text.len() + 1);
    for c in text.chars() {
        if c < '\x7F' {
            ascii.push(c);
            continue;
        }
        // Only strings hold such characters, some of which a terminal obeys.
        c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(ascii, "\\u{unit:04x}"));
    }
    ascii + "\n"
}

fn overview(summary: &Summary) -> Vec<String> {
    let has_public = summary.functions.iter().any(|function| function.is_public);
    let entries: Vec<_> =
        summary.functions.iter().filter(|it| it.is_public == has_public).collect();
    let mut lines: Vec<_> =
        entries.iter().take(MAX_FUNCTIONS).flat_map(|it| signature(it, MAX_VALUES)).collect();
    lines.extend(and_more(entries.len(), MAX_FUNCTIONS).map(|more| format!("{more} functions")));
    lines.push(format!("Target: {}", target(summary.target.as_ref())));
    if summary.has_dynamic_sizes {
        lines.push(
            "Some sizes are dynamic, and guessed here. --input-shape and --infer-shapes set them."
                .into(),
        );
    }
    lines.push(String::new());
    lines.extend(kinds(summary));
    let [plain, fused] = [summary.peak_bytes, summary.fused_peak_bytes].map(bytes);
    lines.extend([
        String::new(),
        format!("Peak of live activations: {plain}, or {fused} with ops fused"),
    ]);
    if !summary.costliest.is_empty() {
        lines.push(String::new());
        lines.extend(costliest(summary));
    }
    lines
}

fn and_more(count: usize, shown: usize) -> Option<String> {
    count.checked_sub(shown).filter(|&rest| rest > 0).map(|rest| format!("and {rest} more"))
}

fn signature(function: &FunctionSummary, most: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for (side, values) in [("  input", &function.inputs), ("  output", &function.outputs)] {
        for value in values.iter().take(most) {
            let name = clipped(value.name.as_deref().unwrap_or_default());
            rows.push([
                side.into(),
                clipped(&value.value),
                clipped_to(&value.ty, 2 * MAX_CHARS),
                name,
            ]);
        }
        let rest = and_more(values.len(), most);
        rows.extend(rest.map(|more| [side.into(), "...".into(), more, String::new()]));
    }
    [vec![format!("@{}", clipped(&function.name))], table(&rows, [false; 4])].concat()
}

fn target(target: Option<&TargetSummary>) -> String {
    let Some(TargetSummary { version, level, profiles, extensions }) = target else {
        return "none takes all ops as they are; --tosa-validate says why".into();
    };
    let mut text = format!("TOSA {version}, level {level}, profiles {}", profiles.join(","));
    if !extensions.is_empty() {
        text += &format!(", extensions {}", extensions.join(","));
    }
    text
}

fn kinds(summary: &Summary) -> Vec<String> {
    let row = |name: String, figures: &Figures| {
        let unless_zero = |amount, spell: fn(u128) -> String| {
            if amount > 0 { spell(amount) } else { String::new() }
        };
        [
            name,
            figures.count.to_string(),
            unless_zero(figures.multiply_adds, count),
            unless_zero(figures.weight_bytes, bytes),
            count(figures.cost),
            share(figures.cost, summary),
        ]
    };
    let (shown, rest) = summary.kinds.split_at(summary.kinds.len().min(MAX_KINDS));
    let mut rows =
        vec![["Op", "Count", "Multiply-adds", "Weights", "Cost", "Share"].map(String::from)];
    rows.extend(shown.iter().map(|kind| row(op_name(&kind.op), &kind.figures)));
    if !rest.is_empty() {
        let others = rest.iter().map(|kind| kind.figures).sum();
        rows.push(row(format!("{} other kinds", rest.len()), &others));
    }
    rows.push(row("Total".into(), &summary.total));
    table(&rows, [false, true, true, true, true, true])
}

fn costliest(summary: &Summary) -> Vec<String> {
    let row = |op: &OpSummary| {
        let first = |texts: &[String]| clipped(texts.first().map_or("", String::as_str));
        [
            first(&op.results),
            op_name(&op.op),
            first(&op.result_types),
            share(op.cost, summary),
            layer(op),
        ]
    };
    let has_layers = summary.costliest.iter().any(|op| op.layer.is_some());
    let head = ["Costliest", "Op", "Result", "Share", if has_layers { "Layer" } else { "" }];
    let rows: Vec<_> =
        [head.map(String::from)].into_iter().chain(summary.costliest.iter().map(row)).collect();
    table(&rows, [false, false, false, true, false])
}

fn listing(summary: &Summary) -> Vec<String> {
    let mut lines = Vec::new();
    for function in &summary.functions {
        lines.extend(signature(function, usize::MAX));
        let mut last_layer = None;
        for op in &function.ops {
            let mut line = "  ".repeat(op.depth + 1) + &op_line(op);
            if op.layer.is_some() && last_layer != op.layer.as_ref() {
                line += &format!("  // {}", layer(op));
            }
            last_layer = op.layer.as_ref();
            lines.push(line);
        }
    }
    lines
}

fn op_line(op: &OpSummary) -> String {
    let joined = |texts: &[String], separator| {
        let shown = texts.iter().take(MAX_OPERANDS).map(|text| clipped(text));
        shown.chain(and_more(texts.len(), MAX_OPERANDS)).collect::<Vec<_>>().join(separator)
    };
    let around = |before, text: String, after| {
        if text.is_empty() { text } else { format!("{before}{text}{after}") }
    };
    around("", joined(&op.results, ", "), " = ")
        + &op_name(&op.op)
        + &around(" ", joined(&op.operands, ", "), "")
        + &around(" {", joined(&op.properties, " "), "}")
        + &around(" : ", joined(&op.result_types, ", "), "")
}

fn op_name(name: &str) -> String {
    clipped(name.strip_prefix("tosa.").unwrap_or(name))
}

/// The first of the names that TFLite joins, by which `--extract` knows the layer too.
fn layer(op: &OpSummary) -> String {
    let name = op.layer.as_deref().and_then(|name| name.split(';').next());
    clipped_to(name.unwrap_or_default(), 2 * MAX_CHARS)
}

fn clipped(text: &str) -> String {
    clipped_to(text, MAX_CHARS)
}

fn clipped_to(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

/// Rows whose columns line up, on the left or on the right.
fn table<const N: usize>(rows: &[[String; N]], is_right: [bool; N]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let cell = |column: usize| match (&row[column], widths[column]) {
            (text, width) if is_right[column] => format!("{text:>width$}"),
            (text, width) => format!("{text:width$}"),
        };
        (0..N).map(cell).collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect()
}

fn share(cost: u128, summary: &Summary) -> String {
    format!("{:.1}%", 100.0 * cost as f64 / summary.total.cost.max(1) as f64)
}

fn count(amount: u128) -> String {
    scaled(amount, 1000.0, ["", " k", " M", " G", " T"])
}

fn bytes(amount: u128) -> String {
    scaled(amount, 1024.0, [" B", " KiB", " MiB", " GiB", " TiB"])
}

/// `amount` in the largest of the `units` that it fills, of which each is `step` times the one before.
fn scaled(amount: u128, step: f64, units: [&str; 5]) -> String {
    let in_unit = |power: usize| amount as f64 / step.powi(power as i32);
    match (1..units.len()).rfind(|&power| in_unit(power) >= 1.0) {
        Some(power) => format!("{:.1}{}", in_unit(power), units[power]),
        None => format!("{amount}{}", units[0]),
    }
}

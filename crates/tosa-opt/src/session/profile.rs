//! The reports of `--mlir-pass-statistics` and `--mlir-timing`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use tosa_passes::cost::Cost;
use tosa_passes::{Invocation, Pipeline};

use super::{StatisticsDisplay, TimingDisplay, TimingFormat};

/// What the runs of one pass in a pipeline add up to.
#[derive(Clone, Default)]
pub struct PassProfile {
    pub time: Duration,
    pub statistics: BTreeMap<String, u64>,
    /// How many more ops there are for it, which is mostly negative.
    pub growth: i64,
}

impl PassProfile {
    fn add(&mut self, other: Self) {
        self.time += other.time;
        self.growth += other.growth;
        for (name, count) in other.statistics {
            *self.statistics.entry(name).or_default() += count;
        }
    }
}

/// What LLVM calls a pass in its reports and dumps.
pub fn title(invocation: &Invocation) -> &'static str {
    invocation.pass.title.unwrap_or(invocation.pass.name)
}

fn heading(name: &str) -> String {
    let rule = format!("==={:-<73}===\n", "");
    let indent = (72 - name.len()) / 2;
    format!("{rule}{:indent$}... {name} ...\n{rule}", "")
}

pub fn statistics(
    pipeline: &Pipeline,
    passes: &[PassProfile],
    costs: Option<[Cost; 2]>,
    display: StatisticsDisplay,
) -> String {
    let mut passes: Vec<_> =
        pipeline.invocations().iter().map(title).zip(passes.to_vec()).collect();
    if display == StatisticsDisplay::List {
        passes = merge_by_name(passes, PassProfile::add);
    }
    let mut text = heading("Pass statistics report");
    for (title, profile) in passes {
        let own = profile.statistics.iter().map(|(name, &count)| (name.as_str(), count));
        let net = (
            if profile.growth > 0 { "more ops" } else { "fewer ops" },
            profile.growth.unsigned_abs(),
        );
        let rows: Vec<_> = own.chain((profile.growth != 0).then_some(net)).collect();
        let width = rows.iter().map(|(_, count)| count.to_string().len()).max().unwrap_or(0);
        let _ = writeln!(text, "{title}");
        for (name, count) in rows {
            let _ = writeln!(text, "  (S) {count:width$} {name}");
        }
    }
    if let Some([before, after]) = costs.map(|costs| costs.map(|cost| cost.time)) {
        let width = before.max(after).to_string().len();
        let _ = writeln!(
            text,
            "Estimated cost\n  (S) {before:width$} before\n  (S) {after:width$} after"
        );
    }
    text + "\n"
}

/// A row for each of `phases`, and for what they leave of `total`.
pub fn timing(
    mut phases: Vec<(&str, Duration)>,
    total: Duration,
    display: TimingDisplay,
    format: TimingFormat,
) -> String {
    if display == TimingDisplay::List {
        phases = merge_by_name(phases, |sum, time| *sum += time);
        phases.sort_by_key(|&(_, time)| Reverse(time));
    }
    let rest = total.saturating_sub(phases.iter().map(|&(_, time)| time).sum());
    let rows = (phases.into_iter().chain([("Rest", rest), ("Total", total)]))
        .map(|(name, time)| (name, time.as_secs_f64(), 100.0 * time.div_duration_f64(total)));
    if format == TimingFormat::Json {
        // The names are ours, and need no escapes.
        let objects = rows.map(|(name, seconds, share)| {
            let wall = format!(r#"{{"duration": {seconds:8.4}, "percentage": {share:5.1}}}"#);
            format!(r#"{{"wall": {wall}, "name": "{name}"}}"#)
        });
        return format!("[\n{}\n]\n", objects.collect::<Vec<_>>().join(",\n"));
    }
    let mut text = heading("Execution time report");
    let _ = writeln!(text, "  Total Execution Time: {:.4} seconds\n", total.as_secs_f64());
    text += "  ----Wall Time----  ----Name----\n";
    for (name, seconds, share) in rows {
        let _ = writeln!(text, "  {seconds:8.4} ({share:5.1}%)  {name}");
    }
    text
}

/// One row for each name, in the order of the names.
fn merge_by_name<T: Default>(rows: Vec<(&str, T)>, add: fn(&mut T, T)) -> Vec<(&str, T)> {
    let mut merged = BTreeMap::new();
    rows.into_iter().for_each(|(name, row)| add(merged.entry(name).or_default(), row));
    merged.into_iter().collect()
}

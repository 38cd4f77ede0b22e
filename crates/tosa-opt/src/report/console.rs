//! Standard error as a sink: plain for a pipe, and drawn and grouped on a terminal.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};

use tosa_passes::Progress;

use super::progress::Meter;
use super::{EXCERPT_WIDTH, Report, Sink};
use crate::files::Blocking;

/// What miette draws to the left of a line, and the ellipses around a part of one.
const MARGIN: usize = 16;

/// When to draw diagnostics in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

/// The command line's [`Sink`], which writes to standard error.
#[derive(Default)]
pub struct Console {
    color: Color,
    meter: Option<Meter>,
    /// Summaries are kept, since they belong on standard output.
    pub summaries: String,
}

impl Console {
    pub fn new(color: Color) -> Self {
        Self { color, ..Self::default() }
    }

    /// How many columns to draw reports in, or `None` if they are to be plain.
    fn columns(&self) -> Option<usize> {
        let is_dumb = || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if self.color != Color::Always && (!io::stderr().is_terminal() || is_dumb()) {
            return None;
        }
        let size = terminal_size::terminal_size_of(io::stderr());
        Some(size.map_or(100, |(width, _)| usize::from(width.0)).clamp(3 * MARGIN, EXCERPT_WIDTH))
    }

    fn draw(&self, reports: &[Report], columns: usize) -> String {
        let is_declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = self.color == Color::Always || self.color == Color::Auto && !is_declined;
        let mut text = String::new();
        for group in group_by_message(reports) {
            text += &group[0].to_graphical(columns, colour);
            text += &describe_repeats(&group[1..]);
            text.push('\n');
        }
        text
    }
}

impl Sink for Console {
    fn diagnostics(&mut self, reports: Vec<Report>) {
        let text = match self.columns() {
            Some(columns) => self.draw(&reports, columns),
            None => reports.iter().map(Report::to_plain).collect(),
        };
        self.text(text.as_bytes());
    }

    fn text(&mut self, text: &[u8]) {
        // A failure here is no reason to lose the output.
        let _ = Blocking(io::stderr()).write_all(text);
    }

    fn summary(&mut self, text: &str) {
        self.summaries += text;
    }

    fn progress(&mut self, progress: Option<Progress<'_>>) {
        match progress {
            Some(progress) => self.meter.get_or_insert_default().show(progress),
            None => self.meter = None,
        }
    }

    fn excerpt_width(&self) -> usize {
        self.columns().map_or(EXCERPT_WIDTH, |columns| columns - MARGIN)
    }
}

/// Groups in the order of their first members.
fn group_by_message(reports: &[Report]) -> Vec<Vec<&Report>> {
    let mut groups: Vec<Vec<_>> = Vec::new();
    let mut places = HashMap::new();
    for report in reports {
        let place = *places.entry(&report.message).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(report);
    }
    groups
}

fn describe_repeats(repeats: &[&Report]) -> String {
    const MAX_LINES: usize = 8;
    let positions = repeats.iter().filter_map(|repeat| repeat.position()).take(MAX_LINES);
    let lines: Vec<_> = positions.map(|position| position.line.to_string()).collect();
    let (count, listed) = (repeats.len(), lines.join(", "));
    match (count, lines.len()) {
        (0, _) => String::new(),
        (_, 0) => format!("  and {count} more like it\n"),
        (1, _) => format!("  and 1 more like it, on line {listed}\n"),
        (..=MAX_LINES, _) => format!("  and {count} more like it, on lines {listed}\n"),
        _ => format!("  and {count} more like it, on lines {listed}, ...\n"),
    }
}

//! Finding what a diagnostic's offset stands for: a line of text, an op of a binary file, or a byte.

use std::cell::OnceCell;
use std::collections::HashMap;

use tosa_ir::{Attr, Diagnostic, Module, OpRef, Source, spelling};
use tosa_printer::{Names, PrintOptions};

use super::{Excerpt, Place, Report, printable};
use crate::Format;

/// Turns the diagnostics about one source into reports.
pub(crate) struct Reporter<'a> {
    source: &'a Source,
    /// What was read from the source, if reading succeeded.
    module: Option<&'a Module>,
    width: usize,
    ops: OnceCell<Ops<'a>>,
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(source: &'a Source, module: Option<&'a Module>, width: usize) -> Self {
        Self { source, module, width, ops: OnceCell::new() }
    }

    /// A report for each diagnostic, after those for its causes.
    pub(crate) fn reports(&self, diagnostics: impl IntoIterator<Item = Diagnostic>) -> Vec<Report> {
        let sequence = diagnostics.into_iter().flat_map(Diagnostic::into_sequence);
        sequence.map(|diagnostic| self.report(&diagnostic)).collect()
    }

    pub(super) fn report(&self, diagnostic: &Diagnostic) -> Report {
        let note = |message: &str, offset: Option<usize>| Report {
            severity: None,
            message: printable(message),
            file: printable(self.source.name()),
            place: offset.map_or(Place::Unknown, |offset| self.place(offset, message)),
            notes: Vec::new(),
            help: None,
        };
        let notes = diagnostic.notes().iter();
        Report {
            severity: Some(diagnostic.severity()),
            notes: notes
                .map(|own| note(&own.message, own.offset.or(diagnostic.offset())))
                .collect(),
            help: diagnostic.help().map(printable),
            ..note(diagnostic.message(), diagnostic.offset())
        }
    }

    fn place(&self, offset: usize, message: &str) -> Place {
        if Format::of(self.source) == Ok(Format::Text) {
            let offset = offset.min(self.source.bytes().len());
            let at = self.source.position(offset);
            let lead = at.column.saturating_sub(1) as usize;
            return Place::Text(at, Excerpt::new(self.source.bytes(), offset, lead, self.width));
        }
        let ops = self.module.map(|module| self.ops.get_or_init(|| Ops::new(module)));
        ops.and_then(|ops| ops.place(offset, message)).unwrap_or(Place::Byte(offset))
    }
}

/// The ops of a binary file, by the offsets that they were read from.
struct Ops<'a> {
    by_offset: HashMap<usize, Vec<OpRef<'a>>>,
    options: PrintOptions,
    names: Names,
}

impl<'a> Ops<'a> {
    fn new(module: &'a Module) -> Self {
        let mut by_offset = HashMap::<_, Vec<_>>::new();
        for op in module.root().walk() {
            if let Some(offset) = op.location().offset() {
                by_offset.entry(offset).or_default().push(op);
            }
        }
        // The op may be invalid, and only the generic form is sure to print.
        let elements = spelling::Options::FOR_MESSAGES;
        let options = PrintOptions { generic: true, elements, ..PrintOptions::default() };
        Self { by_offset, names: Names::new(module.root(), &options), options }
    }

    fn place(&self, offset: usize, message: &str) -> Option<Place> {
        // The ops that a pass makes of one op share its offset.
        let ops = self.by_offset.get(&offset)?;
        let is_named = |op: &&OpRef<'_>| message.split('\'').nth(1) == Some(op.name());
        let op = *ops.iter().find(is_named).or(ops.last())?;
        let position = op.location().position().map(|_| op.module().location_attr(op.location()));
        let location = match op.location().attr().or(position) {
            None | Some(Attr::UNKNOWN_LOCATION) => format!("byte {offset}"),
            Some(location) => printable(&op.module().attr(location).to_string()),
        };
        let mut text = Vec::new();
        tosa_printer::print_part(op, &self.names, &self.options, &mut text).ok()?;
        let text = printable(String::from_utf8_lossy(&text).lines().next()?);
        Some(Place::Op { location, text })
    }
}

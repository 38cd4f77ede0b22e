//! The labelled form that miette draws on a terminal.

use std::fmt::Display;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError, MietteSpanContents,
};
use miette::{SourceCode, SourceSpan, SpanContents};
use tosa_ir::Severity;

use super::{Place, Report};

impl Report {
    /// The report drawn for a terminal that is `width` columns wide.
    pub fn to_graphical(&self, width: usize, colour: bool) -> String {
        // A binary file has no line to draw.
        if matches!(self.place, Place::Byte(_) | Place::Op { .. }) {
            return self.to_plain();
        }
        let theme =
            if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
        let handler =
            GraphicalReportHandler::new_themed(theme).with_width(width).with_break_words(false);
        let mut text = String::new();
        match handler.render_report(&mut text, self) {
            Ok(()) => text,
            Err(_) => self.to_plain(),
        }
    }
}

impl miette::Diagnostic for Report {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Some(Severity::Error) => miette::Severity::Error,
            Some(Severity::Warning) => miette::Severity::Warning,
            Some(Severity::Remark) | None => miette::Severity::Advice,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let Place::Text(_, excerpt) = &self.place else { return None };
        let label = LabeledSpan::new_primary_with_span(None, excerpt.word.clone());
        Some(Box::new(std::iter::once(label)))
    }

    fn related(&self) -> Option<Box<dyn Iterator<Item = &dyn miette::Diagnostic> + '_>> {
        let notes = self.notes.iter().map(|note| note as &dyn miette::Diagnostic);
        (!self.notes.is_empty()).then(|| Box::new(notes) as Box<dyn Iterator<Item = _>>)
    }
}

/// The excerpt stands in for the file, under its true line and column.
impl SourceCode for Report {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let Place::Text(at, excerpt) = &self.place else { return Err(MietteError::OutOfBounds) };
        let text = excerpt.text.as_bytes();
        let span = SourceSpan::from(0..text.len());
        Ok(Box::new(MietteSpanContents::new_named(
            self.file.clone(),
            text,
            span,
            at.line as usize - 1,
            at.column.saturating_sub(1) as usize,
            1,
        )))
    }
}

//! Diagnostics made ready for people: located, cut to size and harmless to a terminal.

mod console;
mod excerpt;
mod graphical;
mod locate;
mod plain;
mod progress;
mod sink;

use std::fmt;

pub use console::{Color, Console};
use excerpt::Excerpt;
pub(crate) use excerpt::escaped;
pub use excerpt::printable;
pub(crate) use locate::Reporter;
pub use sink::Sink;
use tosa_ir::{Diagnostic, FilePosition, Severity, Source};

/// About as many bytes of a line as an excerpt shows, where no terminal sets a limit.
pub const EXCERPT_WIDTH: usize = 200;

/// A diagnostic with what it points at. It no longer needs the source or the module.
///
/// It displays as its message alone, and is a [`miette::Diagnostic`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Report {
    /// None for a note.
    severity: Option<Severity>,
    message: String,
    file: String,
    place: Place,
    notes: Vec<Report>,
    help: Option<String>,
}

/// Where in its file a report points.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Unknown,
    Text(FilePosition, Excerpt),
    /// An offset in a binary file.
    Byte(usize),
    /// An op of a binary file: its `loc(...)` or else its offset, and the op as text.
    Op {
        location: String,
        text: String,
    },
}

impl Report {
    /// Excerpts show about `width` bytes of their lines.
    pub fn new(diagnostic: &Diagnostic, source: &Source, width: usize) -> Self {
        Reporter::new(source, None, width).report(diagnostic)
    }

    /// None for a note.
    pub fn severity(&self) -> Option<Severity> {
        self.severity
    }

    /// The line and column, if the input is text.
    pub fn position(&self) -> Option<FilePosition> {
        match self.place {
            Place::Text(position, _) => Some(position),
            _ => None,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Unknown => write!(f, "0:0"),
            Place::Text(at, _) => write!(f, "{}:{}", at.line, at.column),
            Place::Byte(offset) => write!(f, " byte {offset}"),
            Place::Op { location, .. } => write!(f, " {location}"),
        }
    }
}

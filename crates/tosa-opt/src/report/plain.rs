//! The `file:line:col: error:` form that pipes and editors read, which codespan-reporting lays out.

use std::fmt::Write;
use std::ops::Range;

use codespan_reporting::diagnostic::{self, Diagnostic, Label};
use codespan_reporting::files::{Error, Files, SimpleFile};
use codespan_reporting::term::{self, Config, DisplayStyle};
use tosa_ir::{FilePosition, Severity};

use super::{Excerpt, Place, Report};

impl Report {
    /// The report as LLVM lays it out: a located message, the line, and a caret.
    pub fn to_plain(&self) -> String {
        let mut text = String::new();
        self.write_plain(true, &mut text);
        for note in &self.notes {
            note.write_plain(note.place != self.place, &mut text);
        }
        if let Some(help) = &self.help {
            let _ = writeln!(text, "help: {help}");
        }
        text
    }

    fn write_plain(&self, with_excerpt: bool, text: &mut String) {
        let severity = match self.severity {
            Some(Severity::Error) => diagnostic::Severity::Error,
            Some(Severity::Warning) => diagnostic::Severity::Warning,
            Some(Severity::Remark) | None => diagnostic::Severity::Note,
        };
        let diagnostic = Diagnostic::new(severity).with_message(&self.message);
        let Place::Text(position, excerpt) = &self.place else {
            let header = emit(&diagnostic, &SimpleFile::new("", ""), DisplayStyle::Short);
            let _ = write!(text, "{}:{}: {header}", self.file, self.place);
            if with_excerpt && let Place::Op { text: op, .. } = &self.place {
                let _ = writeln!(text, "  {op}");
            }
            return;
        };
        let window = Window::new(&self.file, *position, excerpt);
        let diagnostic = diagnostic.with_label(Label::primary((), window.caret..window.caret));
        *text += &emit(&diagnostic, &window, DisplayStyle::Short);
        if with_excerpt {
            // After a heading, a place and an empty row come the line and its caret. LLVM has no gutter.
            for row in emit(&diagnostic, &window, DisplayStyle::Rich).lines().skip(3).take(2) {
                let (_, row) = row.split_once("│ ").unwrap_or_default();
                let _ = writeln!(text, "{}", row.trim_end());
            }
        }
    }
}

fn emit<'a>(
    diagnostic: &Diagnostic<()>,
    files: &'a impl Files<'a, FileId = ()>,
    display_style: DisplayStyle,
) -> String {
    let config = Config { display_style, ..Config::default() };
    term::emit_into_string(&config, files, diagnostic).expect("the label is within the excerpt")
}

/// An excerpt as a file of its own, whose lines and columns are numbered as in the whole file.
/// That is too large to hand over: one line can have hundreds of megabytes.
struct Window<'a> {
    file: SimpleFile<&'a str, &'a str>,
    /// A byte of the excerpt, and where it is in the whole file.
    caret: usize,
    position: FilePosition,
}

impl<'a> Window<'a> {
    fn new(name: &'a str, position: FilePosition, excerpt: &'a Excerpt) -> Self {
        Self { file: SimpleFile::new(name, &excerpt.text), caret: excerpt.word.start, position }
    }
}

impl<'a> Files<'a> for Window<'a> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(self.file.name())
    }

    fn source(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(self.file.source())
    }

    fn line_index(&'a self, (): (), byte: usize) -> Result<usize, Error> {
        self.file.line_index((), byte)
    }

    fn line_range(&'a self, (): (), line: usize) -> Result<Range<usize>, Error> {
        self.file.line_range((), line)
    }

    fn line_number(&'a self, (): (), line: usize) -> Result<usize, Error> {
        Ok(self.position.line as usize + line)
    }

    /// Columns count bytes, as LLVM's do.
    fn column_number(&'a self, (): (), _: usize, byte: usize) -> Result<usize, Error> {
        Ok((self.position.column as usize + byte).saturating_sub(self.caret))
    }
}

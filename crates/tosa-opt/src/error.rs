//! How the library's calls fail.

use std::io;
use std::path::{Path, PathBuf};

use tosa_ir::{Diagnostic, Source};
use tosa_passes::PipelineError;

use crate::report::{EXCERPT_WIDTH, Report, Reporter};

/// Why a call failed.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[non_exhaustive]
pub enum Error {
    /// The input or the module is at fault. This displays in the `file:line:col: error:` form.
    #[error("{}", .0.iter().map(Report::to_plain).collect::<String>().trim_end())]
    Invalid(#[related] Vec<Report>),
    #[error(transparent)]
    Pipeline(#[from] PipelineError),
    #[error("cannot write the output")]
    Output(#[from] io::Error),
    /// A named file cannot be used. The `action` is one such as "open input".
    #[error("cannot {action} file '{}': {error}", path.display())]
    File { action: &'static str, path: PathBuf, error: io::Error },
    /// The session's sink [asked to stop](crate::Sink::is_interrupted).
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// Locates `errors`, which are about `source`.
    pub fn invalid(source: &Source, errors: impl IntoIterator<Item = Diagnostic>) -> Self {
        Error::Invalid(Reporter::new(source, None, EXCERPT_WIDTH).reports(errors))
    }

    /// Makes an [`Error::File`], for `map_err`.
    pub fn file(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Error::File { action, path: path.to_owned(), error }
    }
}

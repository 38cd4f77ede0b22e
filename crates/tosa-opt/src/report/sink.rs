//! Where a session sends all that is not its output.

use tosa_passes::Progress;

use super::{EXCERPT_WIDTH, Report};

/// Receives what the command line writes to standard error. [`Console`](super::Console) writes it there,
/// a `Vec<Report>` collects the diagnostics, and `()` ignores everything.
#[allow(unused_variables)]
pub trait Sink {
    /// The diagnostics of one call, or of one chunk of the input, in order.
    fn diagnostics(&mut self, reports: Vec<Report>);

    /// A piece of the text that a pass or an option asks for, such as a graph or a dump of the IR.
    fn text(&mut self, text: &[u8]) {}

    /// The summary that [`Options::summary`](crate::Options::summary) asks for.
    fn summary(&mut self, text: &str) {
        self.text(text.as_bytes());
    }

    /// How far a run or a check of values has come, and `None` once it is over.
    fn progress(&mut self, progress: Option<Progress<'_>>) {}

    /// Asked between the steps of a long call, which `true` ends with
    /// [`Error::Interrupted`](crate::Error::Interrupted). It must then stay true.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// About how many bytes of a line each report should show.
    fn excerpt_width(&self) -> usize {
        EXCERPT_WIDTH
    }
}

impl Sink for () {
    fn diagnostics(&mut self, _: Vec<Report>) {}
}

impl Sink for Vec<Report> {
    fn diagnostics(&mut self, reports: Vec<Report>) {
        self.extend(reports);
    }
}

//! The text that a module was read from. Weights stay in it until something needs their values.

use std::convert::Infallible;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use crate::FilePosition;

/// Bytes of MLIR text: a buffer, or a mapped file.
pub trait SourceBytes: Send + Sync {
    /// All of the text.
    fn bytes(&self) -> &[u8];

    /// A hint that `range` will not be read again soon, so a mapped file may drop it from memory.
    /// It must stay readable.
    fn release(&self, _range: Range<usize>) {}
}

impl SourceBytes for Vec<u8> {
    fn bytes(&self) -> &[u8] {
        self
    }
}

impl SourceBytes for String {
    fn bytes(&self) -> &[u8] {
        self.as_bytes()
    }
}

/// A named text, cheap to clone.
#[derive(Clone)]
pub struct Source(Arc<Named>);

struct Named {
    name: String,
    text: Box<dyn SourceBytes>,
    lines: Mutex<LineIndex>,
}

/// The offsets of the newlines, as far into the text as positions have been asked for.
#[derive(Default)]
struct LineIndex {
    newlines: Vec<usize>,
    scanned: usize,
}

impl Source {
    /// `name` is what locations and messages call the text.
    pub fn new(name: impl Into<String>, text: impl SourceBytes + 'static) -> Self {
        Self(Arc::new(Named { name: name.into(), text: Box::new(text), lines: Mutex::default() }))
    }

    /// A source held in a string.
    pub fn from_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(name, text.into())
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn bytes(&self) -> &[u8] {
        self.0.text.bytes()
    }

    /// See [`SourceBytes::release`].
    pub fn release(&self, range: Range<usize>) {
        self.0.text.release(range);
    }

    /// Visits the text in `range` piece by piece, and releases each piece afterwards.
    pub fn stream<E>(
        &self,
        range: Range<usize>,
        mut visit: impl FnMut(usize, &[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        const PIECE_BYTES: usize = 2 << 20;
        for start in range.clone().step_by(PIECE_BYTES) {
            let piece = start..range.end.min(start + PIECE_BYTES);
            visit(start, &self.bytes()[piece.clone()])?;
            self.release(piece);
        }
        Ok(())
    }

    /// The line and column of a byte offset. Columns count bytes, as LLVM's do.
    pub fn position(&self, offset: usize) -> FilePosition {
        const LOOK_AHEAD: usize = 1 << 20;
        let mut index = self.0.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let LineIndex { newlines, scanned } = &mut *index;
        if offset > *scanned {
            let end = self.bytes().len().min(offset + LOOK_AHEAD);
            let Ok(()) = self.stream::<Infallible>(*scanned..end, |start, piece| {
                newlines.extend(memchr::memchr_iter(b'\n', piece).map(|at| start + at));
                Ok(())
            });
            *scanned = end;
        }
        let line = newlines.partition_point(|&newline| newline < offset);
        let start = line.checked_sub(1).map_or(0, |previous| newlines[previous] + 1);
        FilePosition { line: line as u32 + 1, column: (offset - start + 1) as u32 }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({:?})", self.name())
    }
}

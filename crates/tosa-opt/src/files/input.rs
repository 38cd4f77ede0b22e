//! Reading a file or a stream into a [`Source`], without keeping its weights in memory.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

use encoding_rs::Encoding;
use memmap2::Mmap;
use tosa_ir::{Source, SourceBytes};

use super::system::{PIPE_CAPACITY, as_file, read_up_to, reserve, splice, widen_pipe};

const STANDARD_INPUT: &str = "<stdin>";

/// A file of this size is mapped. Reading a smaller one is quicker.
const MAP_THRESHOLD: u64 = 256 << 10;
/// A copy that is longer than this goes to a temporary file, which is mapped.
const SPOOL_THRESHOLD: usize = 8 << 20;

/// The text of a file or a stream, as UTF-8.
pub struct Input {
    pub source: Source,
    /// The file that `source` maps, and its state at the time.
    mapped: Option<(File, Metadata)>,
    /// Whether that file is our own copy, which nothing else can change.
    is_spooled: bool,
}

impl Input {
    /// Reads the file at `path`. Nothing that happens to the file afterwards affects the source.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        Self::copy(&path.to_string_lossy(), File::open(path)?)
    }

    pub fn standard_input() -> io::Result<Self> {
        Self::copy(STANDARD_INPUT, as_file(io::stdin())?)
    }

    /// Reads the file at `path`, or standard input for `None`. A large file is mapped, which saves
    /// [`open`](Self::open)'s copy.
    ///
    /// # Safety
    ///
    /// The file must not be changed in place while the source, or a module read from it, is in use:
    /// [`check_unchanged`](Self::check_unchanged) tells if it was. If it shrinks, the process gets
    /// SIGBUS. Renaming another file over it does no harm.
    #[allow(unsafe_code)]
    pub unsafe fn map(path: Option<&Path>) -> io::Result<Self> {
        let (name, mut file) = match path {
            Some(path) => (path.to_string_lossy(), File::open(path)?),
            None => (STANDARD_INPUT.into(), as_file(io::stdin())?),
        };
        let metadata = file.metadata()?;
        if metadata.is_file()
            && metadata.len() >= MAP_THRESHOLD
            && file.stream_position()? == 0
            && let Ok(map) = map(&file)
        {
            return Self::mapped(&name, file, metadata, map);
        }
        Self::copy(&name, file)
    }

    /// Takes what `file` holds now, into memory or a temporary file.
    fn copy(name: &str, file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            widen_pipe(&file);
        }
        let expected = if metadata.is_file() {
            metadata.len().min(SPOOL_THRESHOLD as u64) as usize
        } else {
            SPOOL_THRESHOLD
        };
        let mut bytes = Vec::with_capacity(expected);
        read_up_to(&file, SPOOL_THRESHOLD, &mut bytes)?;
        if bytes.len() == SPOOL_THRESHOLD
            && let Some((spool, map)) = spool(&file, &mut bytes)?
        {
            let metadata = spool.metadata()?;
            return Ok(Self { is_spooled: true, ..Self::mapped(name, spool, metadata, map)? });
        }
        Self::from_bytes(name, bytes)
    }

    /// Takes the contents of a file. `name` is what messages call it.
    pub fn from_bytes(name: &str, bytes: impl SourceBytes + 'static) -> io::Result<Self> {
        let source = match decode(bytes.bytes())? {
            Some(text) => Source::new(name, text),
            None => Source::new(name, bytes),
        };
        Ok(Input { source, mapped: None, is_spooled: false })
    }

    fn mapped(name: &str, file: File, metadata: Metadata, map: Mmap) -> io::Result<Self> {
        Ok(match decode(&map)? {
            Some(text) => {
                Input { source: Source::new(name, text), mapped: None, is_spooled: false }
            }
            None => Input {
                source: Source::new(name, Mapped(map)),
                mapped: Some((file, metadata)),
                is_spooled: false,
            },
        })
    }

    /// Hands `piece` to `pipe` without copying it, if it is a part of our own copy. Returns how
    /// much was taken.
    ///
    /// The pipe refers to the pages until they are read, so this is not done for a user's file.
    pub(super) fn lend(&self, piece: &[u8], pipe: &File) -> Option<usize> {
        let (spool, _) = self.mapped.as_ref().filter(|_| self.is_spooled)?;
        let offset = self.source.bytes().element_offset(piece.first()?)?;
        splice(spool, Some(offset as u64), pipe, piece.len())
    }

    /// Fails if the file was written to after it was mapped, as nothing read from it then holds.
    pub fn check_unchanged(&self) -> io::Result<()> {
        let stamp = |metadata: &Metadata| (metadata.len(), metadata.modified().ok());
        match &self.mapped {
            Some((file, before)) if stamp(&file.metadata()?) != stamp(before) => {
                Err(io::Error::other("the input file changed while it was being read"))
            }
            _ => Ok(()),
        }
    }
}

/// Fails on a file system that cannot map, such as some of FUSE's and of virtual machines'.
#[allow(unsafe_code)]
fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: sound as long as nothing writes to the file, which is either our own copy or one that
    // the caller of `Input::map` vouches for.
    unsafe { Mmap::map(file) }
}

/// The text after a byte-order mark, as UTF-8, if there is such a mark.
fn decode(bytes: &[u8]) -> io::Result<Option<Vec<u8>>> {
    let Some((encoding, mark)) = Encoding::for_bom(bytes) else {
        return Ok(None);
    };
    match encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]) {
        Some(text) => Ok(Some(text.into_owned().into_bytes())),
        None => Err(io::Error::new(
            ErrorKind::InvalidData,
            format!("it is not valid {}", encoding.name()),
        )),
    }
}

/// Copies `bytes` and the rest of `stream` to a nameless file, and maps that. If it cannot, `bytes` is
/// left holding the whole stream instead.
fn spool(stream: &File, bytes: &mut Vec<u8>) -> io::Result<Option<(File, Mmap)>> {
    let mut has_ended = false;
    if let Ok(mut spool) = tempfile::tempfile() {
        let mut written = 0;
        while !has_ended && spool.write_all(bytes).is_ok() {
            written += std::mem::take(bytes).len() as u64;
            written += relay(stream, &spool, bytes)? as u64;
            read_up_to(stream, PIPE_CAPACITY, bytes)?;
            has_ended = bytes.is_empty();
        }
        if has_ended && let Ok(map) = map(&spool) {
            return Ok(Some((spool, map)));
        }
        let unwritten = std::mem::take(bytes);
        spool.rewind()?;
        spool.take(written).read_to_end(bytes)?;
        bytes.extend(unwritten);
    }
    if !has_ended {
        read_up_to(stream, usize::MAX, bytes)?;
    }
    Ok(None)
}

/// Moves what it can of `stream` to `spool` within the kernel, and returns how much that was. What it
/// took and could not store is put in `left_over`.
///
/// A pipe is locked while it is copied to a file. Going through a second one lets the program at the
/// other end write meanwhile.
fn relay(stream: &File, spool: &File, left_over: &mut Vec<u8>) -> io::Result<usize> {
    let Ok((outlet, inlet)) = io::pipe().and_then(|(a, b)| Ok((as_file(a)?, as_file(b)?))) else {
        return Ok(0);
    };
    widen_pipe(&inlet);
    let mut stored = 0;
    while let Some(mut held) = splice(stream, None, &inlet, PIPE_CAPACITY) {
        let _ = reserve(spool, held as u64);
        while let Some(moved) = (held > 0).then(|| splice(&outlet, None, spool, held)).flatten() {
            (held, stored) = (held - moved, stored + moved);
        }
        if held > 0 {
            outlet.take(held as u64).read_to_end(left_over)?;
            break;
        }
    }
    Ok(stored)
}

struct Mapped(Mmap);

impl SourceBytes for Mapped {
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[cfg(unix)]
    #[allow(unsafe_code)]
    fn release(&self, range: std::ops::Range<usize>) {
        /// Touching one page may map this much of the file around it, and a reader looks back a
        /// little. So what was released just before `range` has probably come back.
        const HUGE_PAGE: usize = 2 << 20;
        let start = (range.start / HUGE_PAGE).saturating_sub(1) * HUGE_PAGE;
        if let Some(length) = self.0.get(start..range.end).map(<[u8]>::len) {
            let advice = memmap2::UncheckedAdvice::DontNeed;
            // SAFETY: the range is within a read-only mapping of a file, so
            // its pages come back with the same bytes when they are next read.
            let _ = unsafe { self.0.unchecked_advise_range(advice, start, length) };
        }
    }
}

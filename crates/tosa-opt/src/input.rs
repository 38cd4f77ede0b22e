//! Reading a file or a stream into a [`Source`], without keeping its weights in memory.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;

use encoding_rs::Encoding;
use memmap2::Mmap;
use tosa_ir::{Source, SourceBytes};

/// A file of this size is mapped. Reading a smaller one is quicker.
const MAP_THRESHOLD: u64 = 256 << 10;
/// A stream that is longer than this goes to a temporary file, which is mapped.
const SPOOL_THRESHOLD: usize = 8 << 20;
/// The most that Linux lets any user's pipe hold.
const PIPE_CAPACITY: usize = 1 << 20;

/// The text of a file or a stream, as UTF-8.
pub struct Input {
    pub source: Source,
    /// The file that `source` maps, and its state at the time.
    mapped: Option<(File, Metadata)>,
    /// Whether that file is a copy of a stream, which nothing else can change.
    is_spooled: bool,
}

impl Input {
    /// Reads the file at `path`.
    ///
    /// A large file is mapped, so it must not be changed in place while the source, or a module
    /// read from it, is in use: [`check_unchanged`](Self::check_unchanged) tells if it was.
    /// Renaming another file over it does no harm.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        Self::read(&path.to_string_lossy(), File::open(path)?)
    }

    pub fn standard_input() -> io::Result<Self> {
        Self::read("<stdin>", as_file(io::stdin())?)
    }

    fn read(name: &str, mut file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if metadata.is_file() && metadata.len() >= MAP_THRESHOLD && file.stream_position()? == 0 {
            return Self::map(name, file);
        }
        if !metadata.is_file() {
            widen_pipe(&file);
        }
        let expected = if metadata.is_file() {
            metadata.len().min(MAP_THRESHOLD) as usize
        } else {
            SPOOL_THRESHOLD
        };
        let mut bytes = Vec::with_capacity(expected);
        if (&file).take(SPOOL_THRESHOLD as u64).read_to_end(&mut bytes)? == SPOOL_THRESHOLD
            && let Some(spool) = spool(&mut file, &mut bytes)?
        {
            return Ok(Self { is_spooled: true, ..Self::map(name, spool)? });
        }
        let source = Source::new(name, decode(&bytes)?.unwrap_or(bytes));
        Ok(Input { source, mapped: None, is_spooled: false })
    }

    #[allow(unsafe_code)]
    fn map(name: &str, file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        // SAFETY: sound as long as nothing writes to the file, which `open` asks of its caller.
        let map = unsafe { Mmap::map(&file)? };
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

    /// Hands `piece` to `pipe` without copying it, if it is a part of a stream's text. Returns how
    /// much was taken.
    ///
    /// The pipe refers to the pages until they are read, so this is not done for a user's file.
    pub fn lend(&self, piece: &[u8], pipe: &File) -> Option<usize> {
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

/// Copies `bytes` and the rest of `stream` to a nameless file. If there is
/// no room for one, `bytes` is left holding the whole stream instead.
fn spool(stream: &mut File, bytes: &mut Vec<u8>) -> io::Result<Option<File>> {
    if let Ok(mut spool) = tempfile::tempfile() {
        let mut written = 0;
        while spool.write_all(bytes).is_ok() {
            // After a failure the rest is still in the pipe.
            let moved = std::iter::from_fn(|| splice(stream, None, &spool, PIPE_CAPACITY));
            written += (bytes.len() + moved.sum::<usize>()) as u64;
            bytes.clear();
            if stream.take(PIPE_CAPACITY as u64).read_to_end(bytes)? == 0 {
                return Ok(Some(spool));
            }
        }
        let unwritten = std::mem::take(bytes);
        spool.rewind()?;
        spool.take(written).read_to_end(bytes)?;
        bytes.extend(unwritten);
    }
    stream.read_to_end(bytes)?;
    Ok(None)
}

/// Moves up to `len` bytes within the kernel, if one of the files is a pipe. Returns how many, if any.
#[cfg(target_os = "linux")]
fn splice(from: &File, mut offset: Option<u64>, to: &File, len: usize) -> Option<usize> {
    use rustix::pipe::{SpliceFlags, splice};
    splice(from, offset.as_mut(), to, None, len, SpliceFlags::empty()).ok().filter(|&len| len > 0)
}

#[cfg(not(target_os = "linux"))]
fn splice(_: &File, _: Option<u64>, _: &File, _: usize) -> Option<usize> {
    None
}

struct Mapped(Mmap);

impl SourceBytes for Mapped {
    fn bytes(&self) -> &[u8] {
        &self.0
    }

    #[cfg(unix)]
    #[allow(unsafe_code)]
    fn release(&self, range: Range<usize>) {
        /// Touching one page may map this much of the file around it, so what was released
        /// just before `range` has probably come back.
        const HUGE_PAGE: usize = 2 << 20;
        let start = range.start - range.start % HUGE_PAGE;
        if let Some(length) = self.0.get(start..range.end).map(<[u8]>::len) {
            let advice = memmap2::UncheckedAdvice::DontNeed;
            // SAFETY: the range is within a read-only mapping of a file, so
            // its pages come back with the same bytes when they are next read.
            let _ = unsafe { self.0.unchecked_advise_range(advice, start, length) };
        }
    }
}

/// A standard stream as a file of its own, with no buffer in the way.
#[cfg(unix)]
pub fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// A standard stream as a file of its own, with no buffer in the way.
#[cfg(windows)]
pub fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Lets a pipe hold more, so that the programs at its ends take fewer turns.
/// Any other file is left as it is.
pub fn widen_pipe(file: &File) {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(file, PIPE_CAPACITY);
    #[cfg(not(target_os = "linux"))]
    let _ = file;
}

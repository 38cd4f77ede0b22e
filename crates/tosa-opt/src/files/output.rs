//! Where output goes. A regular file is not touched until its new contents are complete.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::blocks::BlockWriter;
use super::system::{Blocking, as_file, close, reserve, widen_pipe};
use super::writeback::Writeback;
use super::{Input, access};

/// A file or a stream that is being written. It has no buffer.
///
/// A regular file keeps its old contents until [`commit`](Self::commit), so it may be the input.
pub struct Output {
    file: File,
    /// Whether to reserve disk space ahead of a large write.
    reserves: bool,
    /// Present if the file is to replace another.
    writeback: Option<Writeback>,
    replacement: Option<Replacement>,
}

/// A file that is written under a temporary name.
struct Replacement {
    partial: TempPath,
    target: PathBuf,
    /// What is at `target` now, open for writing.
    old: Option<File>,
}

impl Output {
    pub fn standard_output() -> io::Result<Self> {
        Ok(Self::direct(as_file(io::stdout())?))
    }

    /// Starts to write the file at `path`, or the one that it links to.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        // Linux cannot open this again if it is a socket.
        if path == Path::new("/dev/stdout") {
            return Self::standard_output();
        }
        let Some(target) = follow_links(path) else {
            return Ok(Self::direct(OpenOptions::new().append(true).open(path)?));
        };
        // Opening changes nothing, and fails where writing in place would.
        match OpenOptions::new().write(true).open(path) {
            Ok(old) if old.metadata()?.is_file() => Self::replacing(target, Some(old)),
            Ok(device) => Ok(Self::direct(device)),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::replacing(target, None),
            Err(error) => Err(error),
        }
    }

    fn direct(file: File) -> Self {
        widen_pipe(&file);
        Output { file, reserves: true, writeback: None, replacement: None }
    }

    fn replacing(target: PathBuf, old: Option<File>) -> io::Result<Self> {
        let mut names = tempfile::Builder::new();
        names.prefix(".tosa-opt-").suffix(".partial");
        let folder = folder_of(&target);
        let (file, partial) = match old {
            None => names.make_in(folder, |path| File::create_new(path))?,
            Some(_) => match names.make_in(folder, access::create_private) {
                Err(error) if is_closed_folder(&error) => names.make(access::create_private)?,
                result => result?,
            },
        }
        .into_parts();
        // Reserving would stop ext4 from writing the data out before the rename, which is what
        // keeps the old file's name from holding nothing after a power cut.
        let (reserves, writeback) = (old.is_none(), old.is_some().then(Writeback::default));
        Ok(Output {
            file,
            reserves,
            writeback,
            replacement: Some(Replacement { partial, target, old }),
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// The temporary file, for a program to remove if a signal ends it.
    pub fn partial_path(&self) -> Option<&Path> {
        Some(&self.replacement.as_ref()?.partial)
    }

    /// This output behind a buffer, which must be flushed.
    pub fn buffered(&mut self) -> impl Write + '_ {
        BlockWriter::new(self)
    }

    /// The same, taking weights straight from `input` where the system allows it.
    pub fn borrowing_from<'a>(&'a mut self, input: &'a Input) -> impl Write + 'a {
        BlockWriter::new(Borrowing { input, output: self })
    }

    /// Puts the output in its place. Dropping it instead discards it.
    pub fn commit(self) -> io::Result<()> {
        let Some(Replacement { mut partial, target, old }) = self.replacement else {
            return close(self.file);
        };
        close(self.file.try_clone()?)?;
        let access = old.as_ref().map_or(Ok(()), |old| access::copy(old, &self.file));
        match (access.and_then(|()| fs::rename(&partial, target)), old) {
            (Ok(()), _) => {
                partial.disable_cleanup(true);
                Ok(())
            }
            // It is a mount point, or has an owner that we may not give to another file.
            (Err(_), Some(old)) => overwrite(old, self.file, partial),
            (Err(error), None) => Err(error),
        }
    }
}

fn is_closed_folder(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// Copies the complete file `new`, whose name is `partial`, into `old`.
fn overwrite(mut old: File, mut new: File, mut partial: TempPath) -> io::Result<()> {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};

    let length = new.metadata()?.len();
    new.rewind()?;
    if let Err(error) = reserve(&old, length)
        && matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge)
    {
        return Err(error);
    }
    let copied = io::copy(&mut new, &mut old).and_then(|_| old.set_len(length));
    copied.and_then(|()| close(old)).map_err(|error| {
        partial.disable_cleanup(true);
        let message = format!("{error}; the whole output is kept in '{}'", partial.display());
        io::Error::new(error.kind(), message)
    })
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LARGE: usize = 128 << 10;
        if self.reserves && bytes.len() >= LARGE {
            self.reserves = reserve(&self.file, bytes.len() as u64).is_ok();
        }
        let len = Blocking(&self.file).write(bytes)?;
        if let Some(writeback) = &mut self.writeback {
            writeback.advance(&self.file, len);
        }
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Borrowing<'a> {
    input: &'a Input,
    output: &'a mut Output,
}

impl Write for Borrowing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.input.lend(bytes, &self.output.file).map_or_else(|| self.output.write(bytes), Ok)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// The name at the end of a chain of symbolic links, which need not exist yet.
/// There is none for a name such as `/dev/fd/3`, which stands for an open stream.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MAX_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        // On macOS and the BSDs these are not links, and look like the files that they stand for.
        if path.starts_with("/dev/fd") {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else {
            return Some(path);
        };
        let folder = folder_of(&path).canonicalize().ok()?;
        if folder.starts_with("/proc") {
            return None;
        }
        path = folder.join(target);
    }
    None
}

//! Where output goes. A regular file is replaced whole, or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use tosa_opt::Input;
use tosa_opt::files::{as_file, reserve, widen_pipe};

use crate::signals;

pub struct Destination {
    file: File,
    /// Whether to reserve disk space ahead of a large write.
    reserves: bool,
    /// The temporary name of `file`, and the name that it takes once it is complete.
    rename: Option<(TempPath, PathBuf)>,
}

impl Destination {
    pub fn standard_output() -> io::Result<Self> {
        Ok(Self::direct(as_file(io::stdout())?))
    }

    fn direct(file: File) -> Self {
        widen_pipe(&file);
        Destination { file, reserves: true, rename: None }
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        // Opening changes nothing, and fails where writing in place would.
        let existing = match OpenOptions::new().append(true).open(path) {
            Ok(file) => Some((file.metadata()?, file)),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        match (existing, follow_links(path)) {
            (Some((old, _)), Some(target)) if old.is_file() => Self::beside(target, Some(&old)),
            (Some((_, file)), _) => Ok(Self::direct(file)),
            (None, Some(target)) => Self::beside(target, None),
            (None, None) => Err(ErrorKind::NotFound.into()),
        }
    }

    /// A temporary file that will replace `target`, with the owner and permissions of `old`.
    fn beside(target: PathBuf, old: Option<&fs::Metadata>) -> io::Result<Self> {
        // `tempfile`'s own way to create the file would let only its owner read it.
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".tosa-opt-")
            .suffix(".partial")
            .make_in(folder_of(&target), |path| File::create_new(path))?
            .into_parts();
        signals::remove_on_exit(&temporary);
        if let Some(old) = old {
            // Only root may give a file away, and some file systems have no modes.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, None, Some(old.gid()));
                let _ = fchown(&file, Some(old.uid()), None);
            }
            let _ = file.set_permissions(old.permissions());
        }
        // Reserving would stop ext4 from writing the data out before the rename, which is what
        // keeps the old file's name from holding nothing after a power cut.
        Ok(Destination { file, reserves: old.is_none(), rename: Some((temporary, target)) })
    }

    /// Puts the output in its place. Dropping the destination instead discards it.
    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        match self.rename {
            Some((temporary, target)) => Ok(temporary.persist(target)?),
            None => Ok(()),
        }
    }
}

/// A destination that takes weights straight from the input, where it can.
pub struct Lending<'a>(pub &'a Input, pub &'a mut Destination);

impl Write for Lending<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Self(input, destination) = self;
        input.lend(bytes, &destination.file).map_or_else(|| destination.write(bytes), Ok)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LARGE: usize = 128 << 10;
        if self.reserves && bytes.len() >= LARGE {
            self.reserves = reserve(&self.file, bytes.len()).is_ok();
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

/// The name at the end of a chain of symbolic links, which need not exist yet.
/// There is none for a link such as `/dev/stdout`, which stands for an open stream.
fn follow_links(path: &Path) -> Option<PathBuf> {
    const MAX_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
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

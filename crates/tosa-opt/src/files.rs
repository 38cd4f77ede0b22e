//! What the system offers for moving many bytes. Where it offers nothing, these do nothing.

use std::fs::File;
use std::io;

/// The most that Linux lets any user's pipe hold.
pub(crate) const PIPE_CAPACITY: usize = 1 << 20;

/// A stream as a file of its own, with no buffer in the way.
#[cfg(unix)]
pub fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// A stream as a file of its own, with no buffer in the way.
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

/// Allocates the next `length` bytes of `file`, without changing its size. That makes writing them a
/// fifth faster.
#[cfg(target_os = "linux")]
pub fn reserve(file: &File, length: usize) -> io::Result<()> {
    use rustix::fs::{FallocateFlags, fallocate, tell};
    Ok(fallocate(file, FallocateFlags::KEEP_SIZE, tell(file)?, length as u64)?)
}

#[cfg(not(target_os = "linux"))]
pub fn reserve(_: &File, _: usize) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Moves up to `len` bytes within the kernel, if one of the files is a pipe. Returns how many, if any.
#[cfg(target_os = "linux")]
pub(crate) fn splice(from: &File, mut offset: Option<u64>, to: &File, len: usize) -> Option<usize> {
    use rustix::pipe::{SpliceFlags, splice};
    splice(from, offset.as_mut(), to, None, len, SpliceFlags::empty()).ok().filter(|&len| len > 0)
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn splice(_: &File, _: Option<u64>, _: &File, _: usize) -> Option<usize> {
    None
}

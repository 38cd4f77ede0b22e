//! What the standard library lacks for files and pipes. Where the system offers no faster way to move
//! bytes, these do nothing.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
#[cfg(unix)]
pub(super) use std::os::fd::AsFd as Handle;
#[cfg(windows)]
pub(super) use std::os::windows::io::AsHandle as Handle;

/// The most that Linux lets any user's pipe hold.
pub(super) const PIPE_CAPACITY: usize = 1 << 20;

/// A stream as a file of its own, with no buffer in the way.
pub(super) fn as_file(stream: impl Handle) -> io::Result<File> {
    #[cfg(unix)]
    let handle = stream.as_fd();
    #[cfg(windows)]
    let handle = stream.as_handle();
    Ok(handle.try_clone_to_owned()?.into())
}

/// A stream that is waited for, even if whoever opened it made it non-blocking. That mode is shared
/// with other processes, so it is not ours to clear.
pub struct Blocking<T>(pub T);

impl<T: Write + Handle> Write for Blocking<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(Direction::Out, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(Direction::Out, Write::flush)
    }
}

impl<T: Handle> Blocking<T> {
    fn retry<R>(
        &mut self,
        direction: Direction,
        mut attempt: impl FnMut(&mut T) -> io::Result<R>,
    ) -> io::Result<R> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => wait(&self.0, direction)?,
                result => return result,
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Direction {
    In,
    Out,
}

#[cfg(unix)]
fn wait(stream: &impl Handle, direction: Direction) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    let event = match direction {
        Direction::In => PollFlags::IN,
        Direction::Out => PollFlags::OUT,
    };
    rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(stream, event)], None))?;
    Ok(())
}

#[cfg(windows)]
fn wait(_: &impl Handle, _: Direction) -> io::Result<()> {
    Err(ErrorKind::WouldBlock.into())
}

/// Appends the next `limit` bytes of `stream` to `bytes`, or as many as it has left.
pub(super) fn read_up_to(stream: &File, limit: usize, bytes: &mut Vec<u8>) -> io::Result<()> {
    let mut limited = stream.take(limit as u64);
    Blocking(stream).retry(Direction::In, |_| limited.read_to_end(bytes)).map(drop)
}

/// Closes `file`. A network file system may only now report that a write was lost.
#[cfg(unix)]
#[allow(unsafe_code)]
pub(super) fn close(file: File) -> io::Result<()> {
    // SAFETY: the descriptor is ours, and nothing uses it afterwards.
    match unsafe { libc::close(std::os::fd::IntoRawFd::into_raw_fd(file)) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

#[cfg(windows)]
pub(super) fn close(file: File) -> io::Result<()> {
    if file.metadata().is_ok_and(|metadata| metadata.is_file()) { file.sync_data() } else { Ok(()) }
}

/// Lets a pipe hold more, so that the programs at its ends take fewer turns.
/// Any other file is left as it is.
pub(super) fn widen_pipe(file: &File) {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(file, PIPE_CAPACITY);
    #[cfg(not(target_os = "linux"))]
    let _ = file;
}

/// Allocates the next `length` bytes of `file`, without changing its size. That makes writing them a
/// fifth faster.
#[cfg(target_os = "linux")]
pub(super) fn reserve(file: &File, length: u64) -> io::Result<()> {
    use rustix::fs::{FallocateFlags, fallocate, tell};
    Ok(fallocate(file, FallocateFlags::KEEP_SIZE, tell(file)?, length)?)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn reserve(_: &File, _: u64) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

/// Starts to write the first `length` bytes of `file` to its disk. An error is left for closing it.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub(super) fn start_writeback(file: &File, length: u64) {
    let descriptor = std::os::fd::AsRawFd::as_raw_fd(file);
    // SAFETY: the descriptor is open, and the call touches none of our memory.
    unsafe { libc::sync_file_range(descriptor, 0, length as _, libc::SYNC_FILE_RANGE_WRITE) };
}

#[cfg(not(target_os = "linux"))]
pub(super) fn start_writeback(_: &File, _: u64) {}

/// Moves up to `len` bytes within the kernel, if one of the files is a pipe. Returns how many, if any.
#[cfg(target_os = "linux")]
pub(super) fn splice(from: &File, mut offset: Option<u64>, to: &File, len: usize) -> Option<usize> {
    use rustix::pipe::{SpliceFlags, splice};
    splice(from, offset.as_mut(), to, None, len, SpliceFlags::empty()).ok().filter(|&len| len > 0)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn splice(_: &File, _: Option<u64>, _: &File, _: usize) -> Option<usize> {
    None
}

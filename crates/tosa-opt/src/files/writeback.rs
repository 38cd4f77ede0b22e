//! Sending a file to the disk while the rest of it is being written.
//!
//! Before ext4 or XFS lets a new file take an old one's name, it starts to write out all of its data,
//! so that a power cut does not leave the name holding nothing. That takes as long as writing it did.

use std::fs::File;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use super::system::start_writeback;

/// This much is sent at a time.
const STEP_BYTES: u64 = 8 << 20;

#[derive(Default)]
pub(super) struct Writeback {
    written: u64,
    /// Tells a thread of its own, which ends when this is dropped, how far the file is complete.
    thread: Option<SyncSender<u64>>,
}

impl Writeback {
    /// Notes that `len` more bytes are in `file`.
    pub fn advance(&mut self, file: &File, len: usize) {
        let steps = self.written / STEP_BYTES;
        self.written += len as u64;
        if self.written / STEP_BYTES == steps {
            return;
        }
        self.thread = self.thread.take().or_else(|| start(file));
        if let Some(thread) = &self.thread {
            // A busy thread will hear of a later step.
            let _ = thread.try_send(self.written - self.written % STEP_BYTES);
        }
    }
}

fn start(file: &File) -> Option<SyncSender<u64>> {
    if !cfg!(target_os = "linux") || tosa_ir::threads::available() == 1 {
        return None;
    }
    let (file, (sender, ends)) = (file.try_clone().ok()?, sync_channel(1));
    let work = move || ends.into_iter().for_each(|end| start_writeback(&file, end));
    thread::Builder::new().spawn(work).ok().map(|_| sender)
}

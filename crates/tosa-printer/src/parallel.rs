//! Writing a long block on several threads.
//!
//! The ops are cut into batches, which the workers take in turn. Each worker's text comes back
//! through a short queue, so memory stays bounded however large the constants are.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use tosa_ir::threads::{count_for, spawn};
use tosa_ir::{BlockRef, Op};

use crate::printer::Printer;

/// Fewer ops than this, nested ones included, are written before a thread has started.
pub(crate) const MIN_OPS: usize = 16 << 10;
const BATCH_OPS: usize = 2 << 10;
/// A shorter block is not divided, but the blocks in it may be.
const MIN_SIBLINGS: usize = 16;
/// More workers than this only wait for the one thread that writes.
const MAX_WORKERS: usize = 4;
const QUEUED_PIECES: usize = 8;

/// A worker's sink. An empty piece, which a flush sends, ends a batch.
struct Queue(SyncSender<Vec<u8>>);

impl Queue {
    fn send(&self, piece: &[u8]) -> io::Result<()> {
        self.0.send(piece.to_vec()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Write for Queue {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        if piece.is_empty() { Ok(0) } else { self.send(piece).map(|()| piece.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(&[])
    }
}

impl Printer<'_> {
    /// Writes the ops of `block` and returns true, if there are enough to share out.
    pub(crate) fn lines_in_parallel(&mut self, block: BlockRef<'_>) -> bool {
        if block.ops().nth(MIN_SIBLINGS).is_none() {
            return false;
        }
        // How many siblings it takes to reach the minimum also tells how many make a batch.
        let mut walked = 0;
        let Some(siblings) = block.ops().position(|op| {
            walked += op.walk().take(MIN_OPS).count();
            walked >= MIN_OPS
        }) else {
            return false;
        };
        let workers = count_for(MAX_WORKERS, 1);
        if workers == 1 {
            return false;
        }
        let ops: Vec<Op> = block.ops().map(|op| op.id()).collect();
        let batches = ops.chunks(1 + siblings * BATCH_OPS / MIN_OPS);
        let (shared, depth) = (self.shared(), self.depth);
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = sync_channel(QUEUED_PIECES);
                let own = batches.clone().skip(first).step_by(workers);
                let work = move || {
                    let mut queue = Queue(sender);
                    let mut printer = Printer::new(shared, false, &mut queue);
                    printer.depth = depth;
                    for batch in own {
                        printer.lines(batch.iter().map(|&op| shared.module.op(op)));
                        printer.out.flush();
                    }
                };
                spawn(scope, work).map(|_| receiver)
            };
            let Some(queues) = (0..workers).map(start).collect::<Option<Vec<Receiver<_>>>>() else {
                return false;
            };
            for queue in queues.iter().cycle().take(batches.len()) {
                for piece in queue.iter().take_while(|piece| !piece.is_empty()) {
                    self.out.pass_on(&piece);
                }
                if self.out.has_failed() {
                    break;
                }
            }
            true
        })
    }
}

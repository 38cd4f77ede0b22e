//! Writing many lines on several threads.
//!
//! The lines are cut into batches, which the workers take in turn. Each worker's text comes back
//! through a short queue, so memory stays bounded however large the constants are.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use tosa_ir::threads::{count_for, scope};
use tosa_ir::{BlockRef, Op, OpRef};

use crate::printer::Printer;

/// Fewer lines than this are written before a thread has started.
pub(crate) const MIN_LINES: usize = 16 << 10;
const BATCH_LINES: usize = 2 << 10;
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
    /// Writes the ops of `block`, each on a line of its own.
    pub(crate) fn block_body(&mut self, block: BlockRef<'_>) {
        // How many siblings it takes to reach the minimum also tells how many make a batch.
        let mut walked = 0;
        let reaches_minimum = |op: OpRef<'_>| {
            walked += op.walk().take(MIN_LINES).count();
            walked >= MIN_LINES
        };
        let is_long = self.threads && block.ops().nth(MIN_SIBLINGS).is_some();
        let Some(siblings) = is_long.then(|| block.ops().position(reaches_minimum)).flatten()
        else {
            return self.lines(block.ops());
        };
        let ops: Vec<Op> = block.ops().map(|op| op.id()).collect();
        self.in_batches(&ops, 1 + siblings * BATCH_LINES / MIN_LINES, |printer, batch| {
            let module = printer.module;
            printer.lines(batch.iter().map(|&op| module.op(op)));
        });
    }

    /// Lets `write` write `items`, which take a line each.
    pub(crate) fn each_line<T: Sync>(
        &mut self,
        items: &[T],
        write: impl Fn(&mut Printer<'_>, &[T]) + Sync,
    ) {
        match self.threads && items.len() >= MIN_LINES {
            true => self.in_batches(items, BATCH_LINES, write),
            false => write(self, items),
        }
    }

    fn in_batches<T: Sync>(
        &mut self,
        items: &[T],
        batch_len: usize,
        write: impl Fn(&mut Printer<'_>, &[T]) + Sync,
    ) {
        let (batches, workers) = (items.chunks(batch_len), count_for(MAX_WORKERS, 1));
        let (shared, depth, write) = (self.shared(), self.depth, &write);
        scope(workers > 1, |scope| {
            let start = |first: usize| {
                let (sender, receiver) = sync_channel(QUEUED_PIECES);
                let own = batches.clone().skip(first).step_by(workers);
                let work = move || {
                    let mut queue = Queue(sender);
                    let mut printer = Printer::new(shared, false, &mut queue);
                    printer.depth = depth;
                    for batch in own {
                        write(&mut printer, batch);
                        printer.out.flush();
                    }
                };
                scope.spawn(work).is_running().then_some(receiver)
            };
            let Some(queues) = (0..workers).map(start).collect::<Option<Vec<Receiver<_>>>>() else {
                return write(self, items);
            };
            for queue in queues.iter().cycle().take(batches.len()) {
                for piece in queue.iter().take_while(|piece| !piece.is_empty()) {
                    self.out.pass_on(&piece);
                }
                if self.out.has_failed() {
                    break;
                }
            }
        });
    }
}

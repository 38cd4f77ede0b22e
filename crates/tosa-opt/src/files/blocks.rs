//! The buffer in front of a file.

use std::io::{self, Write};

/// Linux takes whole, aligned blocks of this size into its cache twice as fast as odd pieces.
const BLOCK_BYTES: usize = 512 << 10;
/// A piece this long loses more by being copied than it gains by being aligned.
const DIRECT_BYTES: usize = BLOCK_BYTES / 2;

/// Gathers small pieces into blocks that end at round offsets. What is not flushed is lost.
pub struct BlockWriter<W> {
    sink: W,
    buffer: Vec<u8>,
    /// How many bytes have gone to the sink.
    written: usize,
}

impl<W: Write> BlockWriter<W> {
    pub fn new(sink: W) -> Self {
        Self { sink, buffer: Vec::new(), written: 0 }
    }

    fn drain(&mut self) -> io::Result<()> {
        self.written = self.written.wrapping_add(self.buffer.len());
        let result = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        result
    }
}

impl<W: Write> Write for BlockWriter<W> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        let is_direct = piece.len() >= DIRECT_BYTES;
        if is_direct || (self.written % BLOCK_BYTES + self.buffer.len()) == BLOCK_BYTES {
            self.drain()?;
        }
        if is_direct {
            let len = self.sink.write(piece)?;
            self.written = self.written.wrapping_add(len);
            return Ok(len);
        }
        let room = BLOCK_BYTES - self.written % BLOCK_BYTES - self.buffer.len();
        let len = piece.len().min(room);
        self.buffer.extend_from_slice(&piece[..len]);
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain()?;
        self.sink.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps each write apart.
    struct Writes<'a>(&'a mut Vec<Vec<u8>>);

    impl Write for Writes<'_> {
        fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
            self.0.push(piece.to_vec());
            Ok(piece.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn blocks_are_aligned_again_after_a_large_piece() {
        let text: Vec<u8> = (0..2 * BLOCK_BYTES + 5).map(|index| (index % 251) as u8).collect();
        let (head, rest) = text.split_at(3);
        let (large, rest) = rest.split_at(DIRECT_BYTES);
        let mut writes = Vec::new();
        let mut writer = BlockWriter::new(Writes(&mut writes));
        for piece in [head, large].into_iter().chain(rest.chunks(1000)) {
            writer.write_all(piece).unwrap();
        }
        writer.flush().unwrap();
        let lengths: Vec<usize> = writes.iter().map(Vec::len).collect();
        assert_eq!(lengths, [3, DIRECT_BYTES, BLOCK_BYTES - DIRECT_BYTES - 3, BLOCK_BYTES, 5]);
        assert!(writes.concat() == text);
    }
}

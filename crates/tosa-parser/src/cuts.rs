//! Where to divide a text among threads. A bad choice costs only time.

use std::convert::Infallible;
use std::ops::Range;

use crate::ahead::Job;

/// The least indented line within this many bytes is taken to be in the outermost block around.
const CUT_WINDOW_BYTES: usize = 64 << 10;
/// The search for a line gives up after this many bytes of weights.
const CUT_SEARCH_BYTES: usize = 8 << 20;
/// The lines are counted in this many bytes of each of a few slices.
const SAMPLE_BYTES: usize = 4 << 10;
const SLICES_PER_THREAD: usize = 4;
/// However short a line is, it takes as long as this many more bytes.
const LINE_COST: usize = 400;
/// More lines than this in a sample are aliases, which take less time each.
const MAX_SAMPLE_LINES: usize = 40;

/// The first thread starts sooner and has warmer memory, so its share is larger by this much of one.
const HEAD_START_PERCENT: usize = 6;

impl Job<'_> {
    /// Where each thread but the first is to begin.
    pub(crate) fn cuts(&self, threads: usize) -> Vec<usize> {
        if threads < 2 {
            return Vec::new();
        }
        let mut boundaries = self.boundaries(threads);
        boundaries.push(self.range.end);
        boundaries.windows(2).filter_map(|pair| self.cut_in(pair[0]..pair[1])).collect()
    }

    /// The offsets between shares of about equal work.
    fn boundaries(&self, threads: usize) -> Vec<usize> {
        let slices = threads * SLICES_PER_THREAD;
        let slice_len = self.range.len() / slices;
        let cost = |slice: usize| {
            let start = self.range.start + slice * slice_len + slice_len / 2;
            let sample = start..start + SAMPLE_BYTES.min(slice_len / 2);
            let lines = memchr::memchr_iter(b'\n', &self.source.bytes()[sample.clone()]).count();
            self.source.release(sample);
            SAMPLE_BYTES + LINE_COST * lines.min(MAX_SAMPLE_LINES)
        };
        let costs: Vec<usize> = (0..slices).map(cost).collect();
        let boundary = |share: usize| {
            let [before, all] = [share, threads].map(|shares| 100 * shares + HEAD_START_PERCENT);
            let (mut rest, mut slice) = (costs.iter().sum::<usize>() * before / all, 0);
            while rest >= costs[slice] {
                (rest, slice) = (rest - costs[slice], slice + 1);
            }
            self.range.start + slice * slice_len + slice_len * rest / costs[slice]
        };
        (1..threads).map(boundary).collect()
    }

    /// The start of an op early in `stretch`, by the look of its line.
    pub(crate) fn cut_in(&self, stretch: Range<usize>) -> Option<usize> {
        let text = &self.source.bytes()[..stretch.end];
        let mut search = stretch.start..stretch.end.min(stretch.start + CUT_SEARCH_BYTES);
        let mut best: Option<(usize, usize)> = None;
        let Ok(()) = self.source.stream::<Infallible>(search.clone(), |offset, piece| {
            let piece = &piece[..piece.len().min(search.end.saturating_sub(offset))];
            for line in memchr::memchr_iter(b'\n', piece).map(|newline| offset + newline + 1) {
                if line > search.end {
                    break;
                }
                let indent = text[line..].iter().take_while(|byte| b" \t".contains(byte)).count();
                let code = &text[line + indent..];
                let openings = ["%", "#loc", "func.func ", "\"func.func\""];
                if openings.iter().any(|opening| code.starts_with(opening.as_bytes()))
                    && best.is_none_or(|(least, _)| indent < least)
                {
                    best = Some((indent, line + indent));
                    search.end = search.end.min(line + CUT_WINDOW_BYTES);
                }
            }
            Ok(())
        });
        best.map(|(_, cut)| cut)
    }
}

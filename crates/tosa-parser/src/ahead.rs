//! Reading a long text on several threads.
//!
//! The text is cut at lines that seem to begin an op. From each cut a worker reads the ops that
//! follow, with the same grammar, into a module of its own. The main thread takes such a fragment
//! as one token. A worker cannot know what came before, so all of this is a guess: if it proves
//! wrong, or the text has an error, one thread reads the text again.

use std::collections::VecDeque;
use std::ops::Range;

use tosa_ir::threads::{Scope, Task};
use tosa_ir::{Diagnostic, Module, Source};

use crate::build::{Builder, Fragment};
use crate::errors::error_at;
use crate::lexer::Tokens;
use crate::stream::{Extent, Feedback, Stream};
use crate::{ParseOptions, grammar};

/// Each worker reads the aliases at the head of the text, as far as this.
const MAX_HEAD_BYTES: usize = 256 << 10;
/// A worker goes on after the end of a block this many times, as each starts with an empty memo.
const MAX_FRAGMENTS: usize = 4;

/// A text, and how to read it.
#[derive(Clone)]
pub(crate) struct Job<'s> {
    pub(crate) source: &'s Source,
    pub(crate) range: Range<usize>,
    pub(crate) options: &'s ParseOptions,
}

/// What came of reading from `start`: a fragment and its end, if there is one.
struct Attempt<'s> {
    start: usize,
    result: Option<(Fragment<'s>, usize)>,
}

impl<'s> Job<'s> {
    /// Reads what it can between the first of `cuts` and the second.
    fn read_share(&self, cuts: &[usize], sibling: &Module) -> VecDeque<Attempt<'s>> {
        let limit = cuts.get(1).copied().unwrap_or(self.range.end);
        let attempt = |start| {
            let result = self.read_fragment(start, &cuts[1..], sibling.sibling());
            Attempt { start, result }
        };
        let after = |Attempt { result, .. }: &Attempt<'s>| {
            let end = result.as_ref().map(|&(_, end)| end).filter(|&end| end < limit)?;
            self.cut_in(end..limit)
        };
        let mut attempts = VecDeque::from([attempt(cuts[0])]);
        while let Some(start) = attempts.back().and_then(after)
            && attempts.len() < MAX_FRAGMENTS
        {
            attempts.push_back(attempt(start));
        }
        attempts
    }

    fn read_fragment(
        &self,
        start: usize,
        later_cuts: &[usize],
        module: Module,
    ) -> Option<(Fragment<'s>, usize)> {
        let feedback = Feedback::new(false);
        let mut builder = Builder::new(self, module, &feedback);
        let read = |builder: &mut Builder<'s, '_>, range: Range<usize>| {
            let lexer = Tokens::new(self.source, range.clone(), &feedback.memo);
            let mut stream = Stream::new(lexer, &feedback, Extent::Fragment(later_cuts));
            grammar::FileParser::new().parse(builder, &mut stream).ok()?;
            Some(stream.last_start.unwrap_or(range.end))
        };
        let head = self.range.start..self.head_end(start);
        builder.with_head(|builder| read(builder, head).map(drop))?;
        let end = read(&mut builder, start..self.range.end)?;
        Some((builder.into_fragment()?, end))
    }

    /// The end of the lines of aliases that the text begins with, at `limit` or before.
    fn head_end(&self, limit: usize) -> usize {
        let start = self.range.start;
        let text = &self.source.bytes()[start..limit.min(start + MAX_HEAD_BYTES)];
        let is_in_head = |line: &&[u8]| {
            matches!(line.trim_ascii(), [] | [b'#' | b'!' | b'/', ..]) && line.ends_with(b"\n")
        };
        let lines = text.split_inclusive(|&byte| byte == b'\n').take_while(is_in_head);
        start + lines.map(<[u8]>::len).sum::<usize>()
    }
}

/// The threads that are reading ahead, as the main one sees them.
pub(crate) struct Workers<'s, 'scope> {
    /// Each with the offset at which it began.
    running: VecDeque<(usize, Task<'scope, VecDeque<Attempt<'s>>>)>,
    finished: VecDeque<Attempt<'s>>,
}

impl<'s: 'scope, 'scope> Workers<'s, 'scope> {
    pub(crate) fn start(
        scope: Scope<'_, 'scope>,
        job: &'scope Job<'s>,
        cuts: &'scope [usize],
        module: &Module,
    ) -> Self {
        let start = |share: usize| {
            let sibling = module.sibling();
            (cuts[share], scope.spawn(move || job.read_share(&cuts[share..], &sibling)))
        };
        Self { running: (0..cuts.len()).map(start).collect(), finished: VecDeque::new() }
    }
}

impl<'s> Workers<'s, '_> {
    /// The next offset from which a worker has read.
    pub(crate) fn next_cut(&self) -> usize {
        let finished = self.finished.front().map(|attempt| attempt.start);
        finished.or(self.running.front().map(|&(start, _)| start)).unwrap_or(usize::MAX)
    }

    /// The fragment that begins with the token at `start`, and its end. This waits for its worker.
    pub(crate) fn take(
        &mut self,
        start: usize,
    ) -> Result<Option<(Fragment<'s>, usize)>, Diagnostic> {
        while self.next_cut() < start {
            if self.next_attempt().is_some_and(|attempt| attempt.result.is_some()) {
                return Err(error_at(start, "a worker began to read within a token"));
            }
        }
        let taken = (self.next_cut() == start).then(|| self.next_attempt()).flatten();
        let taken = taken.and_then(|attempt| attempt.result);
        // A fragment goes past the cuts that are in the regions of its ops.
        while taken.as_ref().is_some_and(|&(_, end)| self.next_cut() < end) {
            self.next_attempt();
        }
        Ok(taken)
    }

    fn next_attempt(&mut self) -> Option<Attempt<'s>> {
        if self.finished.is_empty() {
            self.finished = self.running.pop_front()?.1.join();
        }
        self.finished.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text of each fragment that a worker reads from `%cut` on.
    fn fragments(text: &str) -> Vec<&str> {
        let (source, options) = (Source::from_text("text", text), ParseOptions::default());
        let job = Job { source: &source, range: 0..text.len(), options: &options };
        let cuts = [text.find("%cut").unwrap()];
        assert!(crate::read(&job, &cuts).is_ok(), "the fragments join");
        let attempts = job.read_share(&cuts, &tosa_dialects::new_module(source.clone()));
        let text_of = |Attempt { start, result }| text[start..result.unwrap().1].trim();
        attempts.into_iter().map(text_of).collect()
    }

    #[test]
    fn a_worker_goes_on_after_its_block_ends() {
        let rest = "%cut = tosa.abs %x : (!t) -> !t loc(#loc1)\n  return";
        let next = "func.func private @g()\n#loc1 = loc(callsite(#head at #head))";
        let text = format!(
            "!t = tensor<i8>\n#head = loc(unknown)\nfunc.func @f(%x: !t) {{\n  {rest}\n}}\n{next}"
        );
        assert_eq!(fragments(&text), [rest, next]);
    }
}

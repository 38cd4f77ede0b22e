//! Reads MLIR text into a module.
//!
//! Text passes through three stages: `lexer` turns bytes into tokens, `grammar.lalrpop`
//! recognises constructs, and `build` turns each construct into IR. Exported models spell the
//! same few types and attributes over and over, so `memo` lets the lexer hand the grammar
//! anything that it has parsed before as one token. `stream` connects the two, and `ahead`
//! shares a long text among threads. For an op whose entry has a format, `parts` tells the grammar
//! which of its rules comes next.
//!
//! ```
//! use tosa_ir::Source;
//! use tosa_parser::{ParseOptions, parse};
//!
//! let source = Source::from_text("example", "func.func private @f(tensor<4xf32>)");
//! let module = parse(&source, 0..source.bytes().len(), &ParseOptions::default())?;
//! assert_eq!(module.body().first_op().map(|op| op.name()), Some("func.func"));
//! # Ok::<(), tosa_ir::Diagnostic>(())
//! ```

mod ahead;
mod build;
mod cuts;
mod errors;
mod lexer;
pub mod limits;
mod memo;
mod parts;
mod stream;

lalrpop_util::lalrpop_mod!(
    #[allow(clippy::all)]
    grammar
);

use std::ops::Range;

use lalrpop_util::ParseError;
use tosa_dialects::Loader;
use tosa_ir::{Attr, Diagnostic, Generation, Module, Source, threads};

use crate::ahead::{Job, Workers};
use crate::build::Builder;
use crate::lexer::Tokens;
use crate::stream::{Extent, Feedback, Stream};

/// This much text is worth a thread.
const THREAD_BYTES: usize = 256 << 10;

/// How to read a text.
#[derive(Clone, Debug)]
pub struct ParseOptions {
    /// Pass through ops, types and attributes of dialects that are not in the op table.
    pub allow_unregistered_dialects: bool,
    /// Wrap the top-level ops in a `builtin.module`, unless they are just one such module.
    pub implicit_module: bool,
    /// Recognise repeated text without parsing it again. This changes nothing but the speed.
    pub memoize: bool,
    /// Into how many shares the text is cut, if not as many as suit its length and the threads. This
    /// too changes nothing but the speed.
    pub shares: Option<usize>,
    /// The generation that the module will be written for, if not the one that the text is in.
    pub emit_for: Option<Generation>,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self {
            allow_unregistered_dialects: false,
            implicit_module: true,
            memoize: true,
            shares: None,
            emit_for: None,
        }
    }
}

/// Reads the bytes in `range` of `source`. The module is not verified.
pub fn parse(
    source: &Source,
    range: Range<usize>,
    options: &ParseOptions,
) -> Result<Module, Diagnostic> {
    let shares = options.shares.unwrap_or_else(|| threads::count_for(range.len(), THREAD_BYTES));
    let job = Job { source, range, options };
    // The memo and the workers can tell that a text is sound, but not just what is wrong with it.
    read(&job, &job.cuts(shares)).or_else(|_| {
        let options = &ParseOptions { memoize: false, ..options.clone() };
        read(&Job { options, ..job }, &[])
    })
}

/// Reads one attribute or type, which a binary file holds as text, for the `module` that `loader`
/// loads. A type comes as a type attribute. With it comes the depth of its brackets.
pub fn parse_attribute(
    module: &Module,
    text: &[u8],
    options: &ParseOptions,
    loader: &mut Loader,
) -> Result<(Attr, u32), Diagnostic> {
    // As an alias, it needs no rule of its own in the grammar.
    const ALIAS: &[u8] = b"#value";
    let source = &Source::new(module.source().name(), [ALIAS, b" = ", text].concat());
    let options = &ParseOptions { memoize: false, ..options.clone() };
    let (job, feedback) =
        (Job { source, range: 0..source.bytes().len(), options }, Feedback::new(true));
    let value = build(&job, &[], module.sibling(), &feedback)?.into_alias(ALIAS, loader);
    value.ok_or_else(|| errors::error_at(0, "expected one attribute or type"))
}

/// Reads a text, with a thread that works ahead from each of the `cuts`.
fn read(job: &Job<'_>, cuts: &[usize]) -> Result<Module, Diagnostic> {
    let feedback = Feedback::new(!job.options.memoize && cuts.is_empty());
    build(job, cuts, tosa_dialects::new_module(job.source.clone()), &feedback)?.finish()
}

/// Runs the grammar over a text.
fn build<'s, 'p>(
    job: &Job<'s>,
    cuts: &[usize],
    module: Module,
    feedback: &'p Feedback<'s>,
) -> Result<Builder<'s, 'p>, Diagnostic> {
    let Job { source, range, .. } = job;
    threads::scope(!cuts.is_empty(), |scope| {
        let workers = Workers::start(scope, job, cuts, &module);
        let mut builder = Builder::new(job, module, feedback);
        let lexer = Tokens::new(source, range.clone(), &feedback.memo);
        let mut stream = Stream::new(lexer, feedback, Extent::Whole(workers));
        let Err(error) = grammar::FileParser::new().parse(&mut builder, &mut stream) else {
            return stream.finish(range.end).map(|()| builder);
        };
        // An action that fails came before the token that the grammar looked ahead at.
        let error = match (error, stream.error) {
            (error @ ParseError::User { .. }, _) | (error, None) => error,
            (_, Some(error)) => ParseError::User { error },
        };
        let place = stream.last_start.unwrap_or(range.end);
        let expectation = builder.expectation().map(|message| (place, message));
        Err(errors::explain(error, &source.bytes()[..range.end], expectation))
    })
}

#[cfg(test)]
mod tests {
    use tosa_gen::{Mode, Program};
    use tosa_printer::{PrintOptions, print};

    use super::*;

    /// Reads `text` as [`parse`] first does. Its second reading would hide a fault in this one.
    fn first_reading(text: &[u8], threads: usize) -> Module {
        let source = Source::from_text("text", str::from_utf8(text).unwrap());
        let job = Job { source: &source, range: 0..text.len(), options: &ParseOptions::default() };
        let cuts = job.cuts(threads);
        assert_eq!(cuts.len(), threads - 1);
        read(&job, &cuts).unwrap_or_else(|error| panic!("on {threads} threads: {error}"))
    }

    #[test]
    fn ordinary_text_is_read_only_once() {
        let functions: String =
            (0..150).map(|seed| Program::generate(seed, Mode::Any).to_string()).collect();
        let module = first_reading(functions.as_bytes(), 1);
        for (generic, debug_info) in [(false, false), (false, true), (true, false), (true, true)] {
            let options = PrintOptions { generic, debug_info, ..PrintOptions::default() };
            let mut text = Vec::new();
            print(&module, module.root().id(), &options, &mut text).unwrap();
            for threads in [1, 2, 3] {
                let again = first_reading(&text, threads);
                assert_eq!(again.root().walk().count(), module.root().walk().count());
            }
        }
    }
}

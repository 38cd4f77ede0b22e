//! The grammar's actions: each recognised construct becomes IR.

mod affine;
mod alias_table;
mod aliases;
mod attributes;
mod clauses;
mod custom_ops;
mod elements;
mod enums;
mod format;
mod format_parts;
mod fragment;
mod layouts;
mod literal;
mod locations;
mod numbers;
mod opaque;
mod ops;
mod quantized;
mod regions;
mod resources;
mod signatures;
mod tails;
mod types;
mod values;

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;
use tosa_dialects::{Loader, load};
use tosa_ir::{
    Attr, Block, Diagnostic, Generation, Module, NamedAttr, OpName, Quantization, Region, Scale,
    Source, Type,
};

pub use format_parts::Part;
pub(crate) use fragment::Fragment;
pub use locations::TrailingLocation;
pub use numbers::{Literal, LiteralKind};
pub use signatures::Signature;
pub use tails::{Tail, TailId};

use crate::ParseOptions;
use crate::ahead::Job;
use crate::errors::error_at;
use crate::lexer::Token;
use crate::stream::Feedback;

type Result<T> = std::result::Result<T, Diagnostic>;

/// A range of bytes in the source.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// An op's name, and where it stands.
#[derive(Clone, Copy)]
pub struct Head {
    pub name: OpName,
    pub at: usize,
}

/// The items of the lists that are being read. Lists nest, so the innermost is on top.
#[derive(Default)]
struct Stacks {
    results: Vec<(Span, u32)>,
    operands: Vec<Span>,
    successors: Vec<Block>,
    regions: Vec<Region>,
    parameters: Vec<regions::Parameter>,
    types: Vec<Type>,
    attrs: Vec<Attr>,
    entries: Vec<NamedAttr>,
    literals: Vec<Literal>,
    integers: Vec<i64>,
    cases: Vec<Span>,
    scales: Vec<Scale>,
    block_scales: Vec<(Literal, Option<Type>)>,
}

/// Takes the top `count` items off a stack, in the order they were pushed.
#[inline]
fn pop<T>(stack: &mut Vec<T>, count: u32) -> std::vec::Drain<'_, T> {
    stack.drain(stack.len() - count as usize..)
}

/// A module in the making.
pub struct Builder<'s, 'p> {
    source: &'s Source,
    text: &'s [u8],
    /// Where the text to read begins.
    start: usize,
    options: &'s ParseOptions,
    feedback: &'p Feedback<'s>,
    module: Module,
    stacks: Stacks,
    signatures: signatures::Signatures,
    tails: Vec<Tail>,
    /// The numbers of the `dense<...>` that was parsed last, and its value.
    last_dense: Option<(Span, Attr)>,
    values: values::ValueNames<'s>,
    /// The regions that are open, outermost first.
    scopes: Vec<regions::Scope<'s>>,
    /// The ops with a format that are being read, outermost first.
    formatted: Vec<format::Formatted>,
    /// The arguments that an op has declared for the region that follows.
    entry_arguments: Vec<regions::Parameter>,
    aliases: aliases::Aliases<'s>,
    pending_locations: Vec<locations::PendingLocation>,
    /// The name of the file that the last location was in, as text and as an attribute.
    last_file: Option<(&'s [u8], Attr)>,
    unregistered_names: HashMap<&'s [u8], OpName>,
    /// The scales of the quantized type that is being read.
    quantization: Option<Quantization>,
    affine: affine::MapInProgress<'s>,
    loader: Loader,
    /// Whether text before the first op could have changed the meaning of what has been read.
    needs_earlier_text: Cell<bool>,
    /// Where the last text is that the memo must not hide: an alias, whose uses are counted, or
    /// something that may mean otherwise when it comes again.
    last_unrepeatable: Cell<Option<usize>>,
    in_external_resources: bool,
    expectation: Option<&'static str>,
}

impl<'s, 'p> Builder<'s, 'p> {
    pub(crate) fn new(job: &Job<'s>, module: Module, feedback: &'p Feedback<'s>) -> Self {
        let Job { source, range, options } = job.clone();
        Self {
            source,
            text: &source.bytes()[..range.end],
            start: range.start,
            options,
            feedback,
            stacks: Stacks::default(),
            signatures: signatures::Signatures::default(),
            tails: Vec::new(),
            last_dense: None,
            values: values::ValueNames::new(range.len()),
            scopes: vec![regions::Scope::top_level(&module)],
            formatted: Vec::new(),
            entry_arguments: Vec::new(),
            aliases: aliases::Aliases::new(range.len()),
            pending_locations: Vec::new(),
            last_file: None,
            unregistered_names: HashMap::default(),
            quantization: None,
            affine: affine::MapInProgress::default(),
            loader: Loader::default(),
            needs_earlier_text: Cell::new(false),
            last_unrepeatable: Cell::new(None),
            in_external_resources: false,
            expectation: None,
            module,
        }
    }

    /// What the op being read wants next, for a syntax error to add.
    pub(crate) fn expectation(&self) -> Option<&'static str> {
        self.expectation
    }

    /// Checks that everything used was defined, and settles the outermost op.
    pub(crate) fn finish(mut self) -> Result<Module> {
        self.close_region()?;
        self.values.check_all_defined()?;
        self.resolve_pending_locations()?;
        load::settle_root(&mut self.module, self.options.implicit_module, self.start)?;
        self.loader.finish(&mut self.module, self.options.emit_for)?;
        Ok(self.module)
    }

    /// Lets the lexer replace this text with `token` from now on.
    pub fn remember(&self, span: Span, token: Token) {
        if self.may_remember(span) {
            self.feedback.memo.borrow_mut().remember(self.text(span), token);
        }
    }

    /// Whether the text before `at` is too new for `generation`. If it is not, more text could change
    /// that, so what hangs on the answer is neither remembered nor left to a worker.
    fn rules_out(&self, generation: Generation, at: usize) -> bool {
        let is_ruled_out = self.loader.detector.rules_out(generation);
        if !is_ruled_out {
            self.needs_earlier_text.set(true);
            self.last_unrepeatable.set(Some(at).max(self.last_unrepeatable.get()));
        }
        is_ruled_out
    }

    fn may_remember(&self, span: Span) -> bool {
        self.options.memoize && self.last_unrepeatable.get().is_none_or(|at| at < span.start)
    }

    #[inline]
    fn text(&self, span: Span) -> &'s [u8] {
        &self.text[span.range()]
    }

    /// What a word, a string or an `@name` stands for.
    fn unquoted(&self, span: Span) -> Cow<'s, [u8]> {
        let text = self.text(span);
        match text.strip_prefix(b"@").unwrap_or(text) {
            [b'"', content @ .., b'"'] => unescape(content),
            word => Cow::Borrowed(word),
        }
    }

    /// The same, where it must be text.
    fn name(&self, span: Span) -> Result<Cow<'s, str>> {
        let name = match self.unquoted(span) {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).ok().map(Cow::Borrowed),
            Cow::Owned(bytes) => String::from_utf8(bytes).ok().map(Cow::Owned),
        };
        name.ok_or_else(|| error_at(span.start, "a name must be valid UTF-8"))
    }
}

/// Replaces the escapes of a string, which the lexer has checked.
fn unescape(content: &[u8]) -> Cow<'_, [u8]> {
    if !content.contains(&b'\\') {
        return Cow::Borrowed(content);
    }
    let digit = |byte: &u8| char::from(*byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(content.len());
    let mut rest = content;
    loop {
        let (byte, after) = match rest {
            [] => return Cow::Owned(bytes),
            [b'\\', b'n', after @ ..] => (b'\n', after),
            [b'\\', b't', after @ ..] => (b'\t', after),
            [b'\\', byte @ (b'"' | b'\\'), after @ ..] => (*byte, after),
            [b'\\', high, low, after @ ..] => (digit(high) << 4 | digit(low), after),
            [byte, after @ ..] => (*byte, after),
        };
        bytes.push(byte);
        rest = after;
    }
}

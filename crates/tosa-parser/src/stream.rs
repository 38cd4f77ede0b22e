//! The lexer's tokens on their way to the grammar.

use std::cell::RefCell;
use std::collections::VecDeque;

use tosa_ir::Diagnostic;

use crate::ahead::Workers;
use crate::build::Fragment;
use crate::lexer::{Spanned, Token, Tokens};
use crate::limits::Nesting;
use crate::memo::Memo;
use crate::parts::{Parts, Request};

/// What the grammar's actions and the stream tell each other.
pub(crate) struct Feedback<'s> {
    pub(crate) memo: RefCell<Memo>,
    pub(crate) nesting: Nesting,
    pub(crate) next_part: Request,
    /// What each [`Token::Fragment`] that the grammar has not reduced yet stands for.
    pub(crate) fragments: RefCell<VecDeque<Fragment<'s>>>,
}

impl Feedback<'_> {
    /// A reading `is_plain` if it has neither memo nor workers.
    pub(crate) fn new(is_plain: bool) -> Self {
        let (memo, next_part, fragments) = Default::default();
        Self { memo, next_part, nesting: Nesting::new(is_plain), fragments }
    }
}

/// How much of the text a stream covers.
pub(crate) enum Extent<'s, 'p> {
    /// All of it, with one token for each fragment that the workers have read.
    Whole(Workers<'s, 'p>),
    /// A run of ops in one block, or of aliases. It ends early at any of these ascending offsets.
    Fragment(&'p [usize]),
}

pub(crate) struct Stream<'s, 'p> {
    lexer: Tokens<'s, 'p>,
    feedback: &'p Feedback<'s>,
    extent: Extent<'s, 'p>,
    /// A token from this offset on may be where a fragment begins or ends.
    next_cut: usize,
    parts: Parts,
    /// The token that the grammar got last.
    last: Token,
    /// Where the token that was read last begins, unless the text has ended.
    pub(crate) last_start: Option<usize>,
    /// The reason, if the grammar has come to a [`Token::Error`].
    pub(crate) error: Option<Diagnostic>,
}

impl<'s, 'p> Stream<'s, 'p> {
    pub(crate) fn new(
        lexer: Tokens<'s, 'p>,
        feedback: &'p Feedback<'s>,
        extent: Extent<'s, 'p>,
    ) -> Self {
        Self {
            lexer,
            feedback,
            extent,
            next_cut: 0,
            parts: Parts::default(),
            last: Token::Error,
            last_start: None,
            error: None,
        }
    }

    /// What the grammar gets in place of `token`.
    #[cold]
    fn at_cut(&mut self, token @ (start, ..): Spanned) -> Result<Option<Spanned>, Diagnostic> {
        match &mut self.extent {
            Extent::Whole(workers) => {
                let fragment = workers.take(start)?;
                self.next_cut = workers.next_cut();
                let Some((fragment, end)) = fragment else { return Ok(Some(token)) };
                self.feedback.fragments.borrow_mut().push_back(fragment);
                self.lexer.skip_to(end);
                Ok(Some((start, Token::Fragment, end)))
            }
            Extent::Fragment(cuts) => {
                self.next_cut = cuts.iter().copied().find(|&cut| cut > start).unwrap_or(usize::MAX);
                let is_end = cuts.contains(&start) && self.feedback.nesting.depth() == 0;
                Ok(Some(token).filter(|_| !is_end))
            }
        }
    }

    /// Whether a fragment is at the level of its own ops.
    #[inline]
    fn is_between_ops(&self) -> bool {
        self.feedback.nesting.depth() == 0 && matches!(self.extent, Extent::Fragment(_))
    }

    #[inline(always)]
    fn read(&mut self) -> Result<Option<Spanned>, Diagnostic> {
        let depth = self.feedback.nesting.depth();
        if self.parts.may_intervene(depth)
            && let Some(token) =
                self.parts.intervene(&mut self.lexer, self.last, depth, &self.feedback.next_part)
        {
            self.last = token.1;
            return Ok(Some(token));
        }
        let token = self.lexer.read()?;
        self.last_start = token.map(|(start, ..)| start);
        let Some(token @ (start, kind, _)) = token else { return Ok(None) };
        self.last = kind;
        if start >= self.next_cut {
            match self.at_cut(token)? {
                Some(same) if same == token => {}
                other => return Ok(other),
            }
        }
        match kind {
            Token::OpenParen
            | Token::OpenSquare
            | Token::OpenBrace
            | Token::OpenAngle
            | Token::LongType => {
                self.feedback.nesting.open(start)?;
            }
            Token::CloseBrace | Token::BlockName | Token::OpenMetadata if self.is_between_ops() => {
                return Ok(None);
            }
            Token::CloseParen | Token::CloseSquare | Token::CloseBrace | Token::CloseAngle => {
                self.feedback.nesting.close();
            }
            Token::FormattedOp(_) => self.parts.begin(None, depth),
            _ => {}
        }
        Ok(Some(token))
    }

    /// Checks that no worker is left, once the text has been read to its `end`.
    pub(crate) fn finish(mut self, end: usize) -> Result<(), Diagnostic> {
        self.at_cut((end, Token::Error, end)).map(drop)
    }

    #[cold]
    fn fail(&mut self, error: Diagnostic) -> Option<Spanned> {
        let at = error.offset().unwrap_or_default();
        (self.last_start, self.error) = (Some(at), Some(error));
        Some((at, Token::Error, at))
    }
}

impl Iterator for Stream<'_, '_> {
    type Item = Spanned;

    #[inline(always)]
    fn next(&mut self) -> Option<Spanned> {
        self.read().unwrap_or_else(|error| self.fail(error))
    }
}

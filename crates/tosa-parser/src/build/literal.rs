//! The nested lists inside `dense<...>`.
//!
//! They can hold millions of numbers, and their type is written after them. So the grammar takes
//! them as one token, and they are read here, straight into their bytes.

use logos::{Lexer, Logos};
use smallvec::SmallVec;

use super::{Literal, LiteralKind, Result, Span};
use crate::errors::{error_at, unexpected_character};
use crate::lexer::{Token, scan};
use crate::limits::MAX_RANK;

/// The sizes of the nested lists. A lone element has none.
pub(super) type Shape = SmallVec<[i64; 5]>;

/// One element of a literal.
pub(super) enum Element {
    Number(Literal),
    Complex(Literal, Literal),
    String(Span),
}

pub(super) struct LiteralReader<'s> {
    lexer: Lexer<'s, Token>,
}

impl<'s> LiteralReader<'s> {
    pub(super) fn new(text: &'s [u8], span: Span) -> Self {
        let mut lexer = Token::lexer(&text[..span.end]);
        lexer.bump(span.start);
        Self { lexer }
    }

    #[inline]
    fn next(&mut self) -> Result<Option<Token>> {
        match self.lexer.next() {
            Some(Err(())) => {
                Err(unexpected_character(self.lexer.source(), self.lexer.span().start))
            }
            token => Ok(token.and_then(|token| token.ok())),
        }
    }

    pub(super) fn offset(&self) -> usize {
        self.lexer.span().end
    }

    fn error(&self, message: &str) -> tosa_ir::Diagnostic {
        error_at(self.lexer.span().start, message)
    }

    /// Reads `token`, or the end for `None`.
    pub(super) fn expect(&mut self, token: Option<Token>, message: &str) -> Result<()> {
        if self.next()? == token { Ok(()) } else { Err(self.error(message)) }
    }

    #[inline]
    fn number(&mut self, mut token: Option<Token>) -> Result<Literal> {
        let negative = token == Some(Token::Minus);
        if negative {
            token = self.next()?;
        }
        let kind = match token {
            Some(Token::Float) => LiteralKind::Float,
            Some(Token::Integer) => LiteralKind::Integer,
            Some(Token::True) if !negative => LiteralKind::True,
            Some(Token::False) if !negative => LiteralKind::False,
            _ => return Err(self.error("expected element literal of primitive type")),
        };
        let span = self.lexer.span();
        Ok(Literal::new(kind, negative, Span::new(span.start, span.end)))
    }

    #[inline]
    fn element(&mut self, token: Option<Token>) -> Result<Element> {
        match token {
            Some(Token::OpenParen) => {
                let real = self.next().and_then(|token| self.number(token))?;
                self.expect(Some(Token::Comma), "expected ',' between complex elements")?;
                let imaginary = self.next().and_then(|token| self.number(token))?;
                self.expect(Some(Token::CloseParen), "expected ')' after complex elements")?;
                Ok(Element::Complex(real, imaginary))
            }
            Some(Token::String) => {
                let quote = self.lexer.span();
                let end = scan::string_end(self.lexer.source(), quote.end)?;
                self.lexer.bump(end - quote.end);
                Ok(Element::String(Span::new(quote.start, end)))
            }
            _ => self.number(token).map(Element::Number),
        }
    }

    /// Reads one element, or one list, and hands each element to `take`.
    pub(super) fn read(&mut self, mut take: impl FnMut(Element) -> Result<()>) -> Result<Shape> {
        const INCONSISTENT: &str =
            "tensor literal is invalid; ranks are not consistent between elements";
        // The first list to close at each depth settles the size there.
        const UNSETTLED: i64 = -1;
        let mut shape = Shape::new();
        // How many items each open list has so far.
        let mut open = Shape::new();
        loop {
            let mut token = self.next()?;
            while token == Some(Token::OpenSquare) {
                if open.len() == MAX_RANK {
                    return Err(self.error("lists nest deeper than the limit on rank"));
                }
                open.push(0);
                token = self.next()?;
            }
            if shape.is_empty() {
                shape.resize(open.len(), UNSETTLED);
            }
            if open.len() != shape.len() {
                return Err(self.error(INCONSISTENT));
            }
            if token != Some(Token::CloseSquare) || open.last() != Some(&0) {
                take(self.element(token)?)?;
                let Some(count) = open.last_mut() else { return Ok(shape) };
                *count += 1;
                token = self.next()?;
            }
            while token == Some(Token::CloseSquare) {
                let count = open.pop().unwrap_or_default();
                let size = std::mem::replace(&mut shape[open.len()], count);
                if size != UNSETTLED && size != count {
                    return Err(self.error(INCONSISTENT));
                }
                let Some(outer) = open.last_mut() else { return Ok(shape) };
                *outer += 1;
                token = self.next()?;
            }
            if token != Some(Token::Comma) {
                return Err(self.error("expected ',' or ']'"));
            }
        }
    }
}

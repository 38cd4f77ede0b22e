//! Everything after an op's operands, which the memo turns into one token.
//!
//! Most constants differ from an earlier one only in their numbers. So the tail of a constant is
//! also remembered without them, as a template.

use tosa_ir::{Attr, AttrData, NamedAttr, Type};

use super::{Builder, Result, Signature, Span};
use crate::lexer::{Token, scan};
use crate::memo;

/// `<{properties}> {attributes} : signature`.
#[derive(Clone, Copy)]
pub struct Tail {
    pub properties: Option<Attr>,
    pub attributes: Attr,
    pub signature: Signature,
}

impl Tail {
    pub(super) fn new(attributes: Attr, signature: Signature) -> Self {
        Self { properties: None, attributes, signature }
    }

    /// The one dictionary that may have entries.
    fn dictionary(&mut self) -> Option<&mut Attr> {
        match &mut self.properties {
            Some(properties) => (self.attributes == Attr::EMPTY_DICTIONARY).then_some(properties),
            None => Some(&mut self.attributes),
        }
    }
}

/// A place in the builder's list of tails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TailId(u32);

impl Builder<'_, '_> {
    #[inline]
    pub fn tail(&self, id: TailId) -> Tail {
        self.tails[id.0 as usize]
    }

    fn keep(&mut self, span: Span, tail: Tail) -> TailId {
        let id = TailId(self.tails.len() as u32);
        self.tails.push(tail);
        self.remember(span, Token::Tail(id));
        id
    }

    /// A tail that the grammar has parsed, with its signature at `signature_at`.
    pub fn spelled_tail(&mut self, span: Span, signature_at: usize, tail: Tail) -> Tail {
        let id = self.keep(span, tail);
        if span.range().len() <= memo::MAX_KEY_BYTES
            && self.may_remember(span)
            && let Some((numbers, data)) = self.last_dense
            && numbers.end < signature_at
            && self.numbers_in(span).is_some_and(|found| found.range() == numbers.range())
            && self.only_entry(tail).is_some_and(|entry| entry.value == data)
        {
            let numbers = numbers.start - span.start..numbers.end - span.start;
            let template = memo::without(self.text(span), numbers);
            self.feedback.memo.borrow_mut().remember(&template, Token::TailTemplate(id));
        }
        tail
    }

    /// The tail at `span`, which is `template` with other numbers.
    pub fn filled_tail(&mut self, span: Span, template: TailId) -> Result<Tail> {
        let mut tail = self.tail(template);
        let (Some(numbers), Some(entry)) = (self.numbers_in(span), self.only_entry(tail)) else {
            unreachable!("a template has one entry, and the lexer has found its numbers");
        };
        let AttrData::Dense { ty, .. } = *self.module.attr(entry.value).data() else {
            unreachable!("a template's entry is dense");
        };
        let colon = scan::skip_trivia(self.text, numbers.end + 1);
        let value = self.dense(numbers, scan::skip_trivia(self.text, colon + 1), ty)?;
        let dictionary = self.module.dictionary_of([NamedAttr { value, ..entry }]);
        tail.dictionary().into_iter().for_each(|own| *own = dictionary);
        // Few constants come a second time, and those come many times.
        if self.loader.has_seen(dictionary) {
            self.keep(span, tail);
        }
        Ok(tail)
    }

    /// `dense<numbers> : ty`, which may be what a template leaves out.
    pub fn listed_dense(&mut self, whole: Span, at: usize, ty: Type) -> Result<Attr> {
        let numbers = self.bracketed(whole);
        let data = self.dense(numbers, at, ty)?;
        let is_dense = matches!(self.module.attr(data).data(), AttrData::Dense { .. });
        self.last_dense = is_dense.then_some((numbers, data));
        Ok(data)
    }

    fn numbers_in(&self, span: Span) -> Option<Span> {
        let numbers = scan::dense_numbers(self.text(span))?;
        Some(Span::new(span.start + numbers.start, span.start + numbers.end))
    }

    fn only_entry(&self, mut tail: Tail) -> Option<NamedAttr> {
        match *self.module.attr(*tail.dictionary()?).data() {
            AttrData::Dictionary(ref entries) if entries.len() == 1 => Some(entries[0]),
            _ => None,
        }
    }
}

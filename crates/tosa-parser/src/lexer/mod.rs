//! Turns bytes into tokens.
//!
//! logos matches the short tokens. This layer adds those that depend on context or on the op table,
//! scans long ones in bulk, and replaces text that the memo knows with one token.

mod digits;
pub(crate) mod scan;
mod token;

use std::cell::RefCell;
use std::ops::Range;

use logos::{Lexer, Logos};
use tosa_dialects::Syntax;
use tosa_ir::{Diagnostic, Source};

use digits::Survey;
pub(crate) use digits::hex_digits;
pub use token::{Case, Marker, Token};

use crate::errors::{error_at, unexpected_character};
use crate::memo::{self, MAX_KEY_BYTES, MAX_TYPE_KEY_BYTES, Memo, Partition};

/// Weights are read in steps of this many bytes, and the text released after each.
pub(crate) const STEP_BYTES: usize = 4 << 20;

/// What the tokens so far say about the next.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Context {
    Anywhere,
    AfterColon,
    AfterShapedKeyword,
    // From here on, the next token may be one that only the context can announce.
    AfterString,
    AfterStandardOp,
    BeforeTail,
    BeforeDimensions,
    BeforeQueued,
}

pub(crate) struct Tokens<'s, 'p> {
    source: &'s Source,
    text: &'s [u8],
    lexer: Lexer<'s, Token>,
    context: Context,
    /// A token that was read together with the one before it.
    queued: Option<Spanned>,
    /// The text before this offset has been released.
    released: usize,
    /// Of the text from the first resource on.
    survey: Survey,
    memo: &'p RefCell<Memo>,
}

pub(crate) type Spanned = (usize, Token, usize);

impl<'s, 'p> Tokens<'s, 'p> {
    pub(crate) fn new(source: &'s Source, range: Range<usize>, memo: &'p RefCell<Memo>) -> Self {
        // Offsets count from the start of the source, so only the end is cut off.
        let text = &source.bytes()[..range.end];
        let mut lexer = Token::lexer(text);
        lexer.bump(range.start);
        Self {
            source,
            text,
            lexer,
            context: Context::Anywhere,
            queued: None,
            released: range.start,
            survey: Survey::default(),
            memo,
        }
    }

    /// Passes over text that has been read in another way: whole ops, or the keywords of a format.
    pub(crate) fn skip_to(&mut self, end: usize) {
        self.advance_to(end);
        let is_after_colon = self.text[..end].ends_with(b":");
        self.context = if is_after_colon { Context::AfterColon } else { Context::Anywhere };
    }

    #[inline]
    pub(crate) fn offset(&self) -> usize {
        self.lexer.span().end
    }

    #[inline]
    fn advance_to(&mut self, end: usize) {
        self.lexer.bump(end - self.offset());
    }

    #[inline]
    fn window(&self, start: usize, len: usize) -> &'s [u8] {
        &self.text[start..self.text.len().min(start + len)]
    }

    #[inline]
    pub(crate) fn peek(&self) -> &'s [u8] {
        &self.text[scan::skip_trivia(self.text, self.offset())..]
    }

    /// Takes `key`, the text at `start`, as one token if the memo knows it.
    #[inline]
    fn recall(&mut self, partition: Partition, start: usize, key: Option<&[u8]>) -> Option<Token> {
        let key = key?;
        let token = self.memo.borrow().recall(partition, key)?;
        self.advance_to(start + key.len());
        Some(token)
    }

    #[inline]
    fn line(&self, start: usize) -> Option<&'s [u8]> {
        scan::line_before_location(self.window(start, MAX_KEY_BYTES))
    }

    #[inline]
    fn recall_tail(&mut self, start: usize) -> Option<Token> {
        let line = self.line(start)?;
        self.recall(Partition::Tails, start, Some(line)).or_else(|| {
            let template = memo::without(line, scan::dense_numbers(line)?);
            let token = self.memo.borrow().recall(Partition::Templates, &template)?;
            self.advance_to(start + line.len());
            Some(token)
        })
    }

    #[inline]
    fn recall_type(&mut self, start: usize) -> Option<Token> {
        if self.text.get(self.offset()) != Some(&b'<') {
            return None;
        }
        let window = self.window(start, MAX_TYPE_KEY_BYTES);
        self.recall(Partition::Parts, start, scan::angled_len(window).map(|len| &window[..len]))
    }

    fn recall_dictionary(&mut self, start: usize) -> Option<Token> {
        let window = self.window(start, MAX_KEY_BYTES);
        self.recall(
            Partition::Parts,
            start,
            memchr::memchr2(b'}', b'\n', window).map(|end| &window[..=end]),
        )
    }

    /// The token that only the context can announce, if there is one here.
    #[inline]
    fn contextual(&mut self) -> Result<Option<Spanned>, Diagnostic> {
        let start = scan::skip_trivia(self.text, self.offset());
        let context = std::mem::replace(&mut self.context, Context::Anywhere);
        let token = match (context, &self.text[start..]) {
            (Context::AfterString, [b'(', ..]) => return self.generic_operands(start),
            (Context::AfterString, _) => None,
            (Context::BeforeQueued, _) => {
                let queued = self.queued.take();
                return Ok(queued.inspect(|&(.., end)| self.advance_to(end)));
            }
            (Context::AfterStandardOp, [b'%', ..]) => Some(Token::Operands(self.operands(start)?)),
            (Context::AfterStandardOp | Context::BeforeTail, _) => self.recall_tail(start),
            _ => {
                self.advance_to(scan::dimensions_end(self.text, start));
                Some(Token::Dimensions)
            }
        };
        Ok(token.map(|token| (start, token, self.offset())))
    }

    #[inline]
    fn operands(&mut self, start: usize) -> Result<u32, Diagnostic> {
        let mut count = 0;
        self.advance_to(scan::value_list(self.text, start, |_, _| count += 1)?);
        self.context = Context::BeforeTail;
        Ok(count)
    }

    /// After a string, `(` may also open the child of a named location.
    #[inline]
    fn generic_operands(&mut self, open: usize) -> Result<Option<Spanned>, Diagnostic> {
        let start = scan::skip_trivia(self.text, open + 1);
        let (count, end) = match self.text.get(start) {
            Some(b')') => (0, start),
            Some(b'%') => (self.operands(start)?, self.offset()),
            _ => return Ok(None),
        };
        let close = scan::skip_trivia(self.text, end);
        if self.text.get(close) != Some(&b')') {
            return Err(error_at(end, "expected ')' to end operand list"));
        }
        self.advance_to(close + 1);
        self.context = Context::BeforeTail;
        Ok(Some((start, Token::GenericOperands(count), end)))
    }

    #[inline]
    fn value_name(&mut self, start: usize) -> Result<Spanned, Diagnostic> {
        self.release_before(start);
        let end = scan::value_name_end(self.text, start)?;
        let next = scan::skip_trivia(self.text, end);
        let is_assigned = self.text.get(next) == Some(&b'=');
        self.advance_to(if is_assigned { next + 1 } else { end });
        self.context = Context::Anywhere;
        Ok((start, if is_assigned { Token::AssignedName } else { Token::ValueName }, end))
    }

    /// Finishes a token that logos has matched at `start`, and notes what may follow it.
    #[inline]
    fn refine(&mut self, token: Token, start: usize) -> Result<Token, Diagnostic> {
        let before = std::mem::replace(&mut self.context, Context::Anywhere);
        match token {
            Token::Word => return Ok(self.word()),
            Token::String => return self.string(start),
            Token::OpenMetadata if self.survey.is_empty() => {
                self.survey = Survey::of(self.source, start..self.text.len());
            }
            Token::Colon => self.context = Context::AfterColon,
            Token::OpenParen if before == Context::AfterColon => {
                return Ok(self.recall(Partition::Parts, start, self.line(start)).unwrap_or(token));
            }
            Token::OpenBrace => return Ok(self.recall_dictionary(start).unwrap_or(token)),
            Token::OpenAngle if before == Context::AfterShapedKeyword => {
                self.context = Context::BeforeDimensions;
            }
            Token::Tensor | Token::Vector | Token::MemRef => {
                match self.recall_type(start).or_else(|| self.plain_tensor(token)) {
                    Some(known) => return Ok(known),
                    None => self.context = Context::AfterShapedKeyword,
                }
            }
            Token::TosaShape | Token::QuantUniform => {
                return Ok(self.recall_type(start).unwrap_or(token));
            }
            Token::Dense | Token::Sparse => return self.elements(token),
            Token::SymbolName if self.lexer.slice() == b"@\"" => {
                self.advance_to(scan::string_end(self.text, self.offset())?);
            }
            Token::AttrAlias | Token::TypeAlias => return self.alias_or_dialect_symbol(token),
            Token::Layout if self.peek().starts_with(b"<") => {
                let open = scan::skip_trivia(self.text, self.offset());
                self.advance_to(scan::balanced_end(self.text, open)?);
            }
            Token::Layout => return Ok(Token::Word),
            _ => {}
        }
        Ok(token)
    }

    /// The commonest kind of type, which would otherwise be five tokens.
    fn plain_tensor(&mut self, keyword: Token) -> Option<Token> {
        if keyword != Token::Tensor || self.text.get(self.offset()) != Some(&b'<') {
            return None;
        }
        let element = scan::dimensions_end(self.text, self.offset() + 1);
        let word = self.window(element, 16).iter().take_while(|byte| byte.is_ascii_alphanumeric());
        let len = word.count();
        self.text.get(element + len).filter(|&&byte| byte == b'>' && len > 0)?;
        self.advance_to(element + len + 1);
        Some(Token::PlainTensor(len as u32))
    }

    /// A bare word, which may be the name of an op.
    #[inline]
    fn word(&mut self) -> Token {
        let full_name = match self.lexer.slice() {
            b"module" => b"builtin.module",
            b"unrealized_conversion_cast" => &b"builtin.unrealized_conversion_cast"[..],
            b"return" => b"func.return",
            b"func" => b"func.func",
            b"call" => b"func.call",
            word => word,
        };
        let Some((name, def)) = tosa_dialects::lookup_bytes(full_name)
            .or_else(|| tosa_dialects::lookup_retired(full_name))
        else {
            return Token::Word;
        };
        if matches!(def.syntax, Syntax::Standard) {
            self.context = Context::AfterStandardOp;
        }
        Token::op(def.syntax, name)
    }

    fn string(&mut self, start: usize) -> Result<Token, Diagnostic> {
        let mut at = start + 1;
        if self.text[at..].starts_with(b"0x") {
            let case;
            (at, case) = self.hex_end(at + 2);
            if self.text.get(at) == Some(&b'"') && (at - start) % 2 == 1 {
                self.advance_to(at + 1);
                return Ok(Token::Hex(case));
            }
        }
        self.advance_to(scan::string_end(self.text, at)?);
        self.context = Context::AfterString;
        Ok(Token::String)
    }

    /// Where the hex digits from `at` on end, and their case.
    fn hex_end(&mut self, mut at: usize) -> (usize, Case) {
        let mut case = Case::Upper;
        loop {
            let known = self.survey.known_start(at);
            let step = known.map_or(STEP_BYTES, |known| known - at);
            let (digits, step_case) = hex_digits(self.window(at, step));
            at += digits;
            case = case.max(step_case);
            self.release_before(at);
            if digits < step {
                return (at, case);
            }
            at = self.survey.known_end(at);
        }
    }

    /// Lets go of the text that has been read. What the grammar still needs of it is read again.
    #[inline]
    fn release_before(&mut self, offset: usize) {
        if offset >= self.released + STEP_BYTES {
            self.source.release(self.released..offset);
            self.released = offset;
        }
    }

    /// `#name` and `!name` are aliases, unless a dot or a `<` makes them a dialect's.
    fn alias_or_dialect_symbol(&mut self, alias: Token) -> Result<Token, Diagnostic> {
        let name = self.lexer.slice();
        let has_body = self.text.get(self.offset()) == Some(&b'<');
        if !has_body && name.iter().all(|&byte| byte != b'.') {
            self.release_before(self.lexer.span().start);
            return Ok(alias);
        }
        if name == b"#tosa" || name.starts_with(b"#tosa.") {
            return Ok(Token::TosaAttr);
        }
        if alias == Token::AttrAlias && tosa_dialects::attribute_named(&name[1..]).is_some() {
            return Ok(Token::EnumAttr);
        }
        if has_body && let Some(keyword) = self.long_type_keyword(name) {
            self.advance_to(self.offset() + 1);
            (self.context, self.queued) = (Context::BeforeQueued, Some(keyword));
            return Ok(Token::LongType);
        }
        if name == b"!tosa" || name.starts_with(b"!tosa.") {
            let name = String::from_utf8_lossy(name);
            let start = self.lexer.span().start;
            return Err(error_at(start, format_args!("unknown type `{name}` in dialect `tosa`")));
        }
        if has_body {
            self.advance_to(scan::balanced_end(self.text, self.offset())?);
        }
        Ok(if alias == Token::AttrAlias { Token::OpaqueAttr } else { Token::OpaqueType })
    }

    /// The word after the `<` of `!dialect<word`, as the token that `!dialect.word` would be.
    #[cold]
    fn long_type_keyword(&self, dialect: &[u8]) -> Option<Spanned> {
        let start = scan::skip_trivia(self.text, self.offset() + 1);
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$".contains(byte);
        let end = start + self.text[start..].iter().take_while(is_part).count();
        let short_name = [dialect, b".", &self.text[start..end]].concat();
        match Token::lexer(&short_name).next()?.ok()? {
            Token::TypeAlias | Token::AttrAlias => None,
            keyword => Some((start, keyword, end)),
        }
    }

    /// `dense` or `sparse`, together with the elements after it if they are not a single string or
    /// those of `dense<type : values>`.
    fn elements(&mut self, keyword: Token) -> Result<Token, Diagnostic> {
        let open = scan::skip_trivia(self.text, self.offset());
        if self.text.get(open) != Some(&b'<') {
            return Ok(keyword);
        }
        let start = scan::skip_trivia(self.text, open + 1);
        if let [b'"' | b'!' | b'v', ..] | [b't', b'e', ..] = self.text[start..] {
            return Ok(keyword);
        }
        let mut at = start;
        while let Some(step) = self.text.get(at..at + STEP_BYTES)
            && scan::numbers_end(step).is_none()
        {
            at += STEP_BYTES;
            self.release_before(at);
        }
        let close = scan::elements_end(self.text, at)?;
        self.advance_to(close + 1);
        Ok(if keyword == Token::Dense { Token::DenseElements } else { Token::SparseElements })
    }

    /// The next token, or none at the end of the text.
    #[inline(always)]
    pub(crate) fn read(&mut self) -> Result<Option<Spanned>, Diagnostic> {
        if self.context >= Context::AfterString
            && let Some(token) = self.contextual()?
        {
            return Ok(Some(token));
        }
        let Some(token) = self.lexer.next() else { return Ok(None) };
        let start = self.lexer.span().start;
        Ok(Some(match token {
            Ok(Token::ValueName) => self.value_name(start)?,
            Ok(token) => (start, self.refine(token, start)?, self.offset()),
            Err(()) => return Err(unexpected_character(self.text, start)),
        }))
    }
}

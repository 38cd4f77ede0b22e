//! Types and attributes of unknown dialects. Their text is kept, and searched for what it names.

use tosa_ir::{Attr, AttrData, OpaqueText, Reference, Type, TypeData};

use super::{Builder, Result, Span};
use crate::errors::quoted;
use crate::lexer::scan;

impl Builder<'_, '_> {
    pub fn opaque_type(&mut self, span: Span) -> Result<Type> {
        let text = self.opaque_text(span, "type")?;
        Ok(self.module.intern_type(TypeData::Opaque(text)))
    }

    pub fn opaque_attr(&mut self, span: Span, ty: Option<Type>) -> Result<Attr> {
        let text = self.opaque_text(span, "attribute")?;
        Ok(self.module.intern_attr(AttrData::Opaque { text, ty }))
    }

    fn opaque_text(&mut self, span: Span, what: &str) -> Result<OpaqueText> {
        let whole = self.name(span)?;
        let dialect = whole.split(['.', '<']).next().unwrap_or_default();
        if !matches!(dialect, "!quant" | "!shape") {
            let text = whole.replace("\r\n", "\n");
            let text = quoted(text.as_bytes());
            let problem = format_args!("`{text}` {what} created with unregistered dialect");
            self.check_unregistered_allowed(span.start, problem)?;
        }
        let (mut text, references) = self.without_aliases(span)?;
        if has_short_form(&whole[dialect.len()..]) {
            text.replace_range(dialect.len()..=dialect.len(), ".");
            text.pop();
        }
        Ok(OpaqueText::new(text, references))
    }

    /// The text without the names of aliases, and all that it refers to.
    fn without_aliases(&mut self, span: Span) -> Result<(String, Vec<Reference>)> {
        let (mut text, mut references) = (String::new(), Vec::new());
        let source = &self.text[..span.end];
        let piece = |from, to| String::from_utf8_lossy(&source[from..to]).replace("\r\n", "\n");
        // For each open bracket, whether locations stand in it without `loc`.
        let mut holds_locations = vec![false];
        let (mut copied, mut at) = (span.start, name_end(source, span.start + 1));
        while let Some(&byte) = source.get(at) {
            let (start, in_location) = (at, holds_locations.last() == Some(&true));
            at += 1;
            match byte {
                b'"' => at = scan::string_end(source, at)?,
                b'-' if source.get(at) == Some(&b'>') => at += 1,
                b'<' => holds_locations.push(false),
                b'(' | b'[' | b'{' => {
                    holds_locations.push(in_location || source[..at].ends_with(b"loc("));
                }
                b'>' | b')' | b']' | b'}' => _ = holds_locations.pop(),
                b'@' => {
                    let symbol;
                    (symbol, at) = self.embedded_symbol(source, start)?;
                    references.push(Reference::Symbol(symbol));
                }
                b'#' | b'!' => {
                    at = name_end(source, at);
                    if source[start..at].contains(&b'.') || source.get(at) == Some(&b'<') {
                        continue;
                    }
                    text += &piece(copied, start);
                    copied = start;
                    let Some(value) = self.embedded_alias(Span::new(start, at))? else {
                        let end = text.len() + (at - start);
                        references.push(Reference::Undefined { start: text.len(), end });
                        continue;
                    };
                    copied = at;
                    let is_location =
                        matches!(self.module.attr(value).data(), AttrData::Location(_));
                    references.push(match in_location && is_location {
                        true => Reference::NestedLocation { at: text.len(), value },
                        false => Reference::Alias { at: text.len(), value },
                    });
                }
                b'd' => references.extend(self.embedded_resource(source, start)?),
                _ => {}
            }
        }
        Ok((text + &piece(copied, span.end), references))
    }

    /// The `@outer::@inner` at `at`, and where it ends.
    fn embedded_symbol(&self, source: &[u8], mut at: usize) -> Result<(Attr, usize)> {
        let mut outer = None;
        loop {
            let end = key_end(source, at + 1)?;
            let symbol = self.symbol(outer, Span::new(at, end))?;
            if !source[end..].starts_with(b"::@") {
                return Ok((symbol, end));
            }
            (outer, at) = (Some(symbol), end + "::".len());
        }
    }

    /// The resource of a `dense_resource<name>` at `at`.
    fn embedded_resource(&self, source: &[u8], at: usize) -> Result<Option<Reference>> {
        const KEYWORD: &[u8] = b"dense_resource";
        if !source[at..].starts_with(KEYWORD) {
            return Ok(None);
        }
        let open = scan::skip_trivia(source, at + KEYWORD.len());
        if source.get(open) != Some(&b'<') {
            return Ok(None);
        }
        let start = scan::skip_trivia(source, open + 1);
        let name = self.name(Span::new(start, key_end(source, start)?))?;
        Ok(Some(Reference::Resource(self.module.resource(&name))))
    }
}

/// Whether MLIR writes `#a<b>` as `#a.b`, given what follows the dialect's name.
fn has_short_form(rest: &str) -> bool {
    let Some(body) = rest.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) else {
        return false;
    };
    let after = body.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._".contains(c));
    body.starts_with(|first: char| first.is_ascii_alphabetic())
        && (after.is_empty()
            || after.starts_with('<') && scan::angled_len(after.as_bytes()) == Some(after.len()))
}

fn word_end(text: &[u8], at: usize, marks: &[u8]) -> usize {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || marks.contains(byte);
    at + text[at..].iter().take_while(is_part).count()
}

/// Where the name after a `#` or a `!` ends. It may hold a dash, but not that of an arrow.
fn name_end(text: &[u8], at: usize) -> usize {
    let end = word_end(text, at, b"$._-");
    end - usize::from(end > at && text[end - 1..].starts_with(b"->"))
}

/// Where the bare or quoted name at `at` ends.
fn key_end(text: &[u8], at: usize) -> Result<usize> {
    match text.get(at) {
        Some(b'"') => scan::string_end(text, at + 1),
        _ => Ok(word_end(text, at, b"$._")),
    }
}

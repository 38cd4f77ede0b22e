//! Finding the end of a long token without looking at it a byte at a time.

use std::ops::Range;

use memchr::{memchr, memchr2, memchr3};
use tosa_ir::Diagnostic;

use crate::errors::{CUT_SHORT, error_at};

/// The offset of the first byte from `at` on that is neither white space nor in a comment.
#[inline]
pub(crate) fn skip_trivia(text: &[u8], mut at: usize) -> usize {
    // One space is by far the most common.
    at += usize::from(text.get(at) == Some(&b' '));
    while text.get(at).is_some_and(|&byte| byte <= b' ' || byte == b'/') {
        match text[at..] {
            [b' ' | b'\t' | b'\r' | b'\n', ..] => at += 1,
            [b'/', b'/', ..] => at += memchr2(b'\n', b'\r', &text[at..]).unwrap_or(text.len() - at),
            _ => break,
        }
    }
    at
}

/// The offset after `%name` or `%name#3`, whose sigil is at `sigil`.
#[inline]
pub(crate) fn value_name_end(text: &[u8], sigil: usize) -> Result<usize, Diagnostic> {
    let run = |from: usize, is_part: fn(&u8) -> bool| {
        from + text[from..].iter().take_while(|byte| is_part(byte)).count()
    };
    let mut end = run(sigil + 1, u8::is_ascii_digit);
    if end == sigil + 1 {
        end = run(end, |byte| {
            byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-')
        });
    }
    match text[end..] {
        _ if end == sigil + 1 => Err(error_at(sigil, "invalid SSA name")),
        [b'#', b'0'..=b'9', ..] => Ok(run(end + 1, u8::is_ascii_digit)),
        _ => Ok(end),
    }
}

/// Visits the span of each value name in the list at `at`, and returns the offset after the last.
#[inline]
pub(crate) fn value_list(
    text: &[u8],
    mut at: usize,
    mut visit: impl FnMut(usize, usize),
) -> Result<usize, Diagnostic> {
    loop {
        let end = value_name_end(text, at)?;
        visit(at, end);
        let comma = skip_trivia(text, end);
        if text.get(comma) != Some(&b',') {
            return Ok(end);
        }
        at = skip_trivia(text, comma + 1);
        if text.get(at) != Some(&b'%') {
            return Err(error_at(at, "expected SSA operand"));
        }
    }
}

/// The offset after the closing quote of the string whose content starts at `at`.
pub(crate) fn string_end(text: &[u8], mut at: usize) -> Result<usize, Diagnostic> {
    loop {
        at += memchr3(b'"', b'\\', b'\n', &text[at..]).unwrap_or(text.len() - at);
        match text[at..] {
            [b'"', ..] => return Ok(at + 1),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                at += 3
            }
            [b'\\', ..] => return Err(error_at(at, "unknown escape in string literal")),
            [] => return Err(error_at(at, "expected '\"' in string literal").with_help(CUT_SHORT)),
            _ => return Err(error_at(at, "expected '\"' in string literal")),
        }
    }
}

/// The offset after the bracket that closes the one at `open`.
pub(crate) fn balanced_end(text: &[u8], open: usize) -> Result<usize, Diagnostic> {
    let mut closers = Vec::new();
    let mut at = open;
    while let Some(&byte) = text.get(at) {
        at += 1;
        match byte {
            b'"' => at = string_end(text, at)?,
            b'-' if text.get(at) == Some(&b'>') => at += 1,
            b'<' | b'>' if text.get(at) == Some(&b'=') && closers.last() == Some(&b')') => at += 1,
            b'<' => closers.push(b'>'),
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            b'>' | b')' | b']' | b'}' => match closers.pop() {
                Some(closer) if closer != byte => return Err(unbalanced(at - 1, byte)),
                _ if closers.is_empty() => return Ok(at),
                _ => {}
            },
            _ => {}
        }
    }
    Err(unbalanced(open, text[open]))
}

fn unbalanced(offset: usize, bracket: u8) -> Diagnostic {
    let bracket = char::from(bracket);
    error_at(offset, format_args!("unbalanced '{bracket}' character in pretty dialect name"))
}

/// Where a run of numbers ends: at the closing bracket, a string or a comment.
#[inline]
pub(crate) fn numbers_end(text: &[u8]) -> Option<usize> {
    memchr3(b'>', b'"', b'/', text)
}

/// The offset of the `>` that ends the elements from `at` on.
pub(crate) fn elements_end(text: &[u8], mut at: usize) -> Result<usize, Diagnostic> {
    while let Some(distance) = numbers_end(&text[at..]) {
        at += distance;
        at = match text[at] {
            b'>' => return Ok(at),
            b'"' => string_end(text, at + 1)?,
            _ => skip_trivia(text, at).max(at + 1),
        };
    }
    Err(error_at(text.len(), "expected '>'").with_help(CUT_SHORT))
}

/// What is between the brackets of the first `dense<...>` in `line`, if that is only numbers.
#[inline]
pub(crate) fn dense_numbers(line: &[u8]) -> Option<Range<usize>> {
    let start = 1 + memchr::memchr_iter(b'<', line).find(|&at| line[..at].ends_with(b"dense"))?;
    let end = start + numbers_end(&line[start..])?;
    (matches!(line[start], b'0'..=b'9' | b'-' | b'[') && line[end] == b'>').then_some(start..end)
}

/// The offset after the sizes from `at` on, each with its `x`.
pub(crate) fn dimensions_end(text: &[u8], start: usize) -> usize {
    let mut end = start;
    loop {
        let at = skip_trivia(text, end);
        let size = match text.get(at) {
            Some(b'?' | b'*') => 1,
            Some(b'[') => memchr(b']', &text[at..]).map_or(0, |close| close + 1),
            _ => text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count(),
        };
        let after = skip_trivia(text, at + size);
        if size == 0 || text.get(after) != Some(&b'x') {
            return end;
        }
        end = after + 1;
    }
}

/// The length of the start of `window` that ends with the `>` of its first `<`.
#[inline]
pub(crate) fn angled_len(window: &[u8]) -> Option<usize> {
    const MAX_DEPTH: i32 = 8;
    let mut depth = 0;
    for at in memchr::memchr2_iter(b'<', b'>', window) {
        depth += if window[at] == b'<' { 1 } else { -1 };
        match depth {
            ..=0 => return Some(at + 1),
            // A `<` in a string would otherwise send every search to the end of the window.
            MAX_DEPTH.. => return None,
            _ => {}
        }
    }
    None
}

/// The first line of `window`, without a trailing `loc(...)`.
#[inline]
pub(crate) fn line_before_location(window: &[u8]) -> Option<&[u8]> {
    let line = window[..memchr(b'\n', window)?].trim_ascii_end();
    if line.last() != Some(&b')') {
        return Some(line);
    }
    let location = memchr::memchr_iter(b'(', line).find(|&at| line[..at].ends_with(b" loc"));
    Some(location.map_or(line, |at| &line[..at - " loc".len()]))
}

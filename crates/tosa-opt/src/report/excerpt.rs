//! Users' text, cut to a readable size and made harmless to a terminal.

use std::ops::Range;

const ELLIPSIS: &str = "...";

/// The part of a line around a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` that hold the word at the position.
    pub word: Range<usize>,
}

impl Excerpt {
    /// Shows about `width` bytes of the line in which `lead` bytes come before `offset`.
    pub fn new(source: &[u8], offset: usize, lead: usize, width: usize) -> Self {
        let is_continuation =
            |index: usize| source.get(index).is_some_and(|byte| byte & 0xC0 == 0x80);
        let boundary =
            |index: usize| (index..index + 3).find(|&i| !is_continuation(i)).unwrap_or(index + 3);

        let shown_lead = if lead <= width * 2 / 3 { lead } else { width / 3 };
        let start = boundary(offset - shown_lead).min(offset);
        let limit = boundary(start + width).min(source.len());
        let is_line_end = |byte: &u8| b"\r\n".contains(byte);
        let line_end = source[offset..limit].iter().position(is_line_end);
        let end = line_end.map_or(limit, |length| offset + length);

        let mut text = String::from(if shown_lead < lead { ELLIPSIS } else { "" });
        push_escaped(&mut text, &source[start..offset]);
        let word_start = text.len();
        push_escaped(&mut text, &source[offset..end]);
        if end == offset {
            // The end of a line needs something to point at.
            text.push(' ');
        }
        let word = word_start..word_start + word_length(&text[word_start..]);
        if source.get(end).is_some_and(|byte| !is_line_end(byte)) {
            text.push_str(ELLIPSIS);
        }
        Excerpt { text, word }
    }
}

/// The length of the name or number that `text` starts with, or else of its first character.
fn word_length(text: &str) -> usize {
    let in_word = |c: char| c.is_ascii_alphanumeric() || "_.$%@#!^\"\\".contains(c);
    match text.find(|c| !in_word(c)) {
        Some(0) => text.chars().next().map_or(0, char::len_utf8),
        Some(length) => length,
        None => text.len(),
    }
}

/// `message` on one line, with its middle left out if it is very long.
pub fn printable(message: &str) -> String {
    const HEAD: usize = 700;
    const TAIL: usize = 200;
    let mut text = String::new();
    let head = &message[..message.floor_char_boundary(HEAD + TAIL)];
    push_escaped(&mut text, head.as_bytes());
    if head.len() < message.len() || text.len() > HEAD + TAIL {
        text.truncate(text.floor_char_boundary(HEAD));
        let tail = &message[message.ceil_char_boundary(message.len().saturating_sub(TAIL))..];
        let mut escaped = String::new();
        push_escaped(&mut escaped, tail.as_bytes());
        text.push_str(ELLIPSIS);
        text.push_str(&escaped[escaped.ceil_char_boundary(escaped.len().saturating_sub(TAIL))..]);
    }
    text
}

/// `text`, in which a terminal finds nothing to obey.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    push_escaped(&mut escaped, text.as_bytes());
    escaped
}

/// Appends `bytes`, spelling out what a terminal would obey or would not show.
fn push_escaped(text: &mut String, bytes: &[u8]) {
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\t' => text.push(' '),
                _ if c.is_ascii_control() => text.extend((c as u8).escape_ascii().map(char::from)),
                _ if c.is_ascii() => text.push(c),
                _ => text.extend(c.escape_debug()),
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
}

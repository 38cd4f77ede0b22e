//! Integer sets and strided layouts. No pass looks inside one, so they are kept as text, with
//! MLIR's spacing and names. Their expressions are not simplified.

use foldhash::HashMap;
use logos::Logos;

use crate::lexer::Token;

/// `None` if the text holds something that no layout can.
pub(super) fn normalize(text: &[u8]) -> Option<String> {
    // Tokens that run together without their spaces are no layout.
    let tokens = |text: &[u8]| Token::lexer(text).count();
    respell(text).filter(|out| {
        tokens(out.as_bytes()) == tokens(text) && respell(out.as_bytes()).as_ref() == Some(out)
    })
}

fn respell(text: &[u8]) -> Option<String> {
    let is_affine = text.starts_with(b"affine");
    let mut out = String::new();
    let mut renamed = HashMap::default();
    // The prefix and count of the names that are being declared: dimensions, then symbols.
    let mut declaring = is_affine.then_some(('d', 0));
    let mut after_operand = false;
    let mut tokens = Token::lexer(text).spanned().peekable();
    while let Some((token, span)) = tokens.next() {
        let (token, word) = (token.ok()?, str::from_utf8(&text[span.clone()]).ok()?);
        let is_name =
            span.start > 0 && word.starts_with(|first: char| first.is_alphabetic() || first == '_');
        let is_infix =
            after_operand && (matches!(token, Token::Minus | Token::Plus | Token::Star) || is_name);
        let is_comparison = span.end < text.len() && text[span.end] == b'=';
        match token {
            Token::String | Token::SymbolName => return None,
            _ if is_comparison => {
                tokens.next()?.0.ok()?;
                out.extend([" ", word, "= "]);
            }
            _ if is_infix => out.extend([" ", word, " "]),
            Token::Colon if is_affine => {
                declaring = None;
                out.extend([" ", word, " "]);
            }
            Token::Comma | Token::Colon => out.extend([word, " "]),
            _ if is_name => {
                if let Some((prefix, count)) = &mut declaring {
                    renamed.insert(word, format!("{prefix}{count}"));
                    *count += 1;
                }
                out.push_str(renamed.get(word).map_or(word, String::as_str));
            }
            _ => out.push_str(word),
        }
        if token == Token::OpenSquare && declaring.is_some() {
            declaring = Some(('s', 0));
        }
        after_operand =
            !is_infix && (is_name || matches!(token, Token::Integer | Token::CloseParen));
    }
    Some(out)
}

//! The wording of syntax errors, in LLVM's terms where it has them.

use std::fmt::Display;

use lalrpop_util::ParseError;
use logos::Logos;
use tosa_ir::{Diagnostic, Location};

use crate::lexer::Token;
use crate::lexer::scan::skip_trivia;

/// A name in a message is cut after this many bytes.
const MAX_QUOTED_BYTES: usize = 200;

pub(crate) const CUT_SHORT: &str = "the input ends here; was it cut short?";

#[cold]
pub(crate) fn error_at(offset: usize, message: impl Display) -> Diagnostic {
    Diagnostic::error(Location::at(offset), message)
}

/// Source text, short enough for a message.
pub(crate) fn quoted(text: &[u8]) -> impl Display {
    String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTED_BYTES)])
}

/// Names the character, because the ones that get pasted in by mistake are hard to see.
pub(crate) fn unexpected_character(text: &[u8], offset: usize) -> Diagnostic {
    let bytes = &text[offset..text.len().min(offset + 4)];
    let character = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    let description = match character {
        Some(sigil @ ('^' | '@' | '#' | '!')) => {
            return error_at(offset, format_args!("expected a name after '{sigil}'"));
        }
        Some(visible) if visible.is_ascii_graphic() => format!("'{visible}'"),
        Some(other) => {
            let kind = match other {
                '\0' => " (a null byte)",
                '\x1b' => " (the escape of a terminal colour code)",
                '\u{a0}' | '\u{202f}' => " (a non-breaking space)",
                '\u{2000}'..='\u{200a}' | '\u{3000}' => " (a typographic space)",
                '\u{200b}'..='\u{200d}' | '\u{2060}' => " (a zero-width space)",
                '\u{2010}'..='\u{2015}' | '\u{2212}' => " (a typographic dash)",
                '\u{2018}'..='\u{201f}' => " (a typographic quote)",
                '\u{feff}' => " (a byte-order mark)",
                _ => "",
            };
            format!("U+{:04X}{kind}", u32::from(other))
        }
        None => format!("0x{:02X} (a byte that is not UTF-8)", text[offset]),
    };
    error_at(offset, format_args!("unexpected character {description}"))
}

/// `expectation` is what the op being read would have liked to see, and where, if it has said.
pub(crate) fn explain(
    error: ParseError<usize, Token, Diagnostic>,
    text: &[u8],
    expectation: Option<(usize, &str)>,
) -> Diagnostic {
    let cause = cause(error, text);
    match expectation {
        Some((offset, message)) => error_at(offset, message).caused_by(cause),
        None => cause,
    }
}

fn cause(error: ParseError<usize, Token, Diagnostic>, text: &[u8]) -> Diagnostic {
    let (start, found, expected) = match error {
        ParseError::User { error } => return error,
        ParseError::UnrecognizedToken { token: (end, Token::Pause, _), expected } => {
            let mut expected: Vec<_> = expected.iter().map(|name| name.trim_matches('"')).collect();
            return expected_one_of(&mut expected, text, skip_trivia(text, end));
        }
        ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
            (start, Some((token, &text[start..end])), expected)
        }
        ParseError::UnrecognizedEof { location, expected } => (location, None, expected),
        ParseError::InvalidToken { location }
        | ParseError::ExtraToken { token: (location, ..) } => {
            return error_at(location, "unexpected token");
        }
    };
    let expected: Vec<&str> = expected.iter().map(|name| name.trim_matches('"')).collect();
    let expects_op = expects_op(&expected);
    if let Some((Token::Word | Token::GenericOp(_), name)) = found
        && expects_op
    {
        return unknown_custom_op(start, name, matches!(found, Some((Token::GenericOp(_), _))));
    }
    // What is missing belongs after the last good token, which may be lines above.
    let offset = if expects_op { start } else { end_of_code(text, start) };
    missing(offset, &expected, found.is_none())
}

fn missing(offset: usize, expected: &[&str], at_end: bool) -> Diagnostic {
    let error = error_at(offset, describe(expected, at_end));
    if at_end { error.with_help(CUT_SHORT) } else { error }
}

/// The error for a token at `start` that is none of the terminals that an op's format allows there.
pub(crate) fn expected_one_of(terminals: &mut [&str], text: &[u8], start: usize) -> Diagnostic {
    if let Some(Err(())) = Token::lexer(&text[start..]).next() {
        return unexpected_character(text, start);
    }
    // The order is the grammar's: brackets, other punctuation, operands and keywords.
    let order = ["(", ")", "[", "]", "{", "<", ",", ":", "=", "->", "ValueName"];
    terminals.sort_by_key(|name| order.iter().position(|it| it == name).unwrap_or(order.len()));
    missing(end_of_code(text, start), terminals, start == text.len())
}

/// An op's name can also be a key, but only an op can start without a plain word.
fn expects_op(expected: &[&str]) -> bool {
    expected.contains(&"StandardOp") && !expected.contains(&"Word")
}

fn unknown_custom_op(offset: usize, name: &[u8], is_registered: bool) -> Diagnostic {
    let (tool, name) = (tool_for(name), quoted(name));
    if is_registered {
        return error_at(offset, format_args!("custom op '{name}' has no custom assembly form"))
            .with_help(format_args!("write it in generic form: \"{name}\"(...)"));
    }
    error_at(offset, format_args!("custom op '{name}' is unknown")).with_help(format_args!(
        "an op of another dialect is read in generic form: \
         `{tool} --mlir-print-op-generic FILE | tosa-opt --allow-unregistered-dialect`",
    ))
}

/// The program that knows the dialect of an op.
fn tool_for(op: &[u8]) -> &'static str {
    match op.split(|&byte| byte == b'.').next().unwrap_or_default() {
        b"torch" | b"torch_c" | b"tm_tensor" => "torch-mlir-opt",
        b"util" | b"flow" | b"stream" | b"hal" | b"vm" | b"check" => "iree-opt",
        dialect if dialect.starts_with(b"iree_") => "iree-opt",
        b"stablehlo" | b"chlo" | b"vhlo" => "stablehlo-opt",
        b"tf" | b"tfl" | b"tf_saved_model" | b"tf_executor" | b"quantfork" | b"mhlo" => "tf-opt",
        b"onnx" | b"krnl" => "onnx-mlir-opt",
        _ => "mlir-opt",
    }
}

/// The end of the last token before `offset`.
fn end_of_code(text: &[u8], offset: usize) -> usize {
    let mut before = &text[..offset];
    loop {
        let code = before.trim_ascii_end();
        if !before[code.len()..].contains(&b'\n') {
            return code.len();
        }
        let line = memchr::memrchr(b'\n', code).map_or(0, |newline| newline + 1);
        match memchr::memmem::find(&code[line..], b"//") {
            Some(comment) => before = &code[..line + comment],
            None => return code.len(),
        }
    }
}

/// Words the grammar's list of terminals, which includes some that users never see.
fn describe(expected: &[&str], at_end: bool) -> String {
    let has = |name: &str| expected.contains(&name);
    let by_first_token = [
        ("KnownTail", "':'"),
        ("Word", "attribute name"),
        ("dense", "attribute value"),
        ("tensor", "non-function type"),
        ("callsite", "location instance"),
    ];
    if expects_op(expected) {
        let wanted = if at_end && has("}") { "'}'" } else { "operation name in quotes" };
        return format!("expected {wanted}");
    }
    let is_value = has("Word") && has("Float");
    let construct =
        by_first_token.iter().find(|(first, _)| has(first) && !(is_value && *first == "Word"));
    if let Some((_, construct)) = construct {
        return format!("expected {construct}");
    }
    if has(":") && !has(",") {
        return "expected ':'".into();
    }
    let mut choices: Vec<String> = expected
        .iter()
        .filter_map(|&name| match name {
            "GenericOperands" => Some("'(' to start operand list".into()),
            "AssignedName" if !has("ValueName") => Some("SSA name and '='".into()),
            "ValueName" => Some("SSA operand".into()),
            "BlockName" => Some("block name".into()),
            "SymbolName" => Some("valid '@'-identifier for symbol name".into()),
            "Integer" | "Float" => Some(name.to_lowercase()),
            "PlainString" => Some("string".into()),
            _ if name.starts_with(char::is_uppercase) => None,
            _ => Some(format!("'{name}'")),
        })
        .collect();
    match choices.pop() {
        Some(last) if choices.is_empty() => format!("expected {last}"),
        Some(last) => format!("expected {} or {last}", choices.join(", ")),
        None => "unexpected token".into(),
    }
}

//! Response files: `@FILE` stands for the arguments in `FILE`, as in LLVM's tools.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;

/// More than a build system writes. Files that name each other reach it too.
const MAX_FILES: usize = 1000;
const MAX_BYTES: usize = 16 << 20;

/// Replaces each `@FILE` with what the file holds, which may name more files. If there is no such
/// file, the argument stays as it is.
pub fn expand(arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>, String> {
    let mut pending: Vec<_> = arguments.collect();
    pending.reverse();
    let mut expanded = Vec::from_iter(pending.pop());
    let (mut files, mut size) = (0, 0);
    while let Some(argument) = pending.pop() {
        let Some(path) = argument.to_str().and_then(|text| text.strip_prefix('@')) else {
            expanded.push(argument);
            continue;
        };
        let refuse = |cause: &dyn std::fmt::Display| {
            Err(format!("cannot read arguments from file '{path}': {cause}"))
        };
        let bytes = match read(path, MAX_BYTES + 1 - size) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                expanded.push(argument);
                continue;
            }
            Err(error) => return refuse(&error),
        };
        (files, size) = (files + 1, size + bytes.len());
        if files > MAX_FILES {
            return refuse(&format_args!(
                "the expansion is recursive, or takes over {MAX_FILES} files"
            ));
        }
        if size > MAX_BYTES {
            return refuse(&format_args!("the arguments take over {} MiB", MAX_BYTES >> 20));
        }
        let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        if is_malformed {
            return refuse(&format_args!("it is not valid {}", encoding.name()));
        }
        pending.extend(split(&text).into_iter().rev().map(OsString::from));
    }
    Ok(expanded)
}

fn read(path: &str, limit: usize) -> std::io::Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Splits at white space outside quotes. Unlike in a shell, a backslash escapes within either kind of
/// quotes, and there are no comments and no empty arguments.
fn split(text: &str) -> Vec<String> {
    // Windows has backslashes in its paths.
    let is_escapable = |&next: &char| !cfg!(windows) || next == '"';
    let (mut arguments, mut current, mut quote) = (Vec::new(), String::new(), None);
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\\', _) => current.push(characters.next_if(is_escapable).unwrap_or('\\')),
            ('"' | '\'', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            (' ' | '\t' | '\r' | '\n', None) => arguments.push(std::mem::take(&mut current)),
            _ => current.push(character),
        }
    }
    arguments.push(current);
    arguments.retain(|argument| !argument.is_empty());
    arguments
}

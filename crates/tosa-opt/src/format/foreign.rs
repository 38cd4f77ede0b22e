//! Files that are no model of ours, and what to do with them.

use tosa_ir::{Diagnostic, Location};

/// Fails, with the way to convert them, if `bytes` are one of the things that get mistaken for a model.
pub(super) fn refuse(bytes: &[u8]) -> Result<(), Diagnostic> {
    let convert = |command| format!("convert it with `{command} FILE | tosa-opt`");
    let (what, advice) = match bytes {
        _ if is_flatbuffer(bytes, b"TFL3") => {
            ("a TFLite model", "convert it with `tosa-converter-for-tflite` first".into())
        }
        [0x1F, 0x8B, ..] => ("a gzip file", convert("gzip -dc")),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("a Zstandard file", convert("zstd -dc")),
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => ("an xz file", convert("xz -dc")),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => ("a bzip2 file", convert("bzip2 -dc")),
        [b'P', b'K', 3, 4, ..] => ("a zip archive", "unpack it first".into()),
        _ if bytes.starts_with(b"version https://git-lfs.github.com/spec/") => {
            ("a Git LFS pointer", "fetch the file itself with `git lfs pull`".into())
        }
        [1..0x80, 0, 1..0x80, 0, ..] => {
            ("UTF-16 without a byte-order mark", convert("iconv -f UTF-16LE -t UTF-8"))
        }
        [0, 1..0x80, 0, 1..0x80, ..] => {
            ("UTF-16 without a byte-order mark", convert("iconv -f UTF-16BE -t UTF-8"))
        }
        _ => return Ok(()),
    };
    Err(Diagnostic::error(Location::UNKNOWN, format_args!("the input is {what}; {advice}")))
}

/// A flatbuffer names its kind after its root offset. That is small, so it has a null byte, which text
/// has not.
fn is_flatbuffer(bytes: &[u8], identifier: &[u8; 4]) -> bool {
    let parts = bytes.split_first_chunk::<4>();
    parts.is_some_and(|(offset, rest)| offset.contains(&0) && rest.starts_with(identifier))
}

//! Telling what a file holds from its first bytes.

use tosa_ir::{Diagnostic, Location, Source};

/// Fails, with the way to convert it, if `source` is one of the things that get mistaken for MLIR text.
pub fn refuse_foreign(source: &Source) -> Result<(), Diagnostic> {
    let bytes = source.bytes();
    let convert = |command| format!("convert it with `{command} FILE | tosa-opt`");
    let (what, advice) = match bytes {
        [b'M', b'L', 0xEF, b'R', header @ ..] => {
            let release = writer_release(header).map(|release| format!(" from LLVM {release}"));
            let what = format!("MLIR bytecode{}, not text", release.unwrap_or_default());
            (what, convert("mlir-opt --mlir-print-op-generic"))
        }
        _ if is_flatbuffer(bytes, b"TOSA") => {
            ("a TOSA flatbuffer, not text".into(), convert("tosa-translate --deserialize"))
        }
        _ if is_flatbuffer(bytes, b"TFL3") => {
            ("a TFLite model".into(), "convert it with `tosa-converter-for-tflite` first".into())
        }
        [0x1F, 0x8B, ..] => ("a gzip file".into(), convert("gzip -dc")),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => ("a Zstandard file".into(), convert("zstd -dc")),
        [0xFD, b'7', b'z', b'X', b'Z', 0, ..] => ("an xz file".into(), convert("xz -dc")),
        [b'B', b'Z', b'h', b'1'..=b'9', ..] => ("a bzip2 file".into(), convert("bzip2 -dc")),
        [b'P', b'K', 3, 4, ..] => ("a zip archive".into(), "unpack it first".into()),
        _ if bytes.starts_with(b"version https://git-lfs.github.com/spec/") => {
            ("a Git LFS pointer".into(), "fetch the file itself with `git lfs pull`".into())
        }
        [1..0x80, 0, 1..0x80, 0, ..] => {
            ("UTF-16 without a byte-order mark".into(), convert("iconv -f UTF-16LE -t UTF-8"))
        }
        [0, 1..0x80, 0, 1..0x80, ..] => {
            ("UTF-16 without a byte-order mark".into(), convert("iconv -f UTF-16BE -t UTF-8"))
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

/// The major version in the producer's name, such as `MLIR19.1.7`, which follows a one-byte version.
/// Only that release is sure to have the bytecode's generation of TOSA.
fn writer_release(header: &[u8]) -> Option<u8> {
    let version = header.get(1..)?.strip_prefix(b"MLIR")?;
    let digits = version.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&version[..digits]).ok()?.parse().ok()
}

//! Numbers, names and strings.

/// Appends an integer in decimal.
#[inline]
pub fn write_integer(value: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

/// Appends two upper-case hex digits per byte.
pub fn write_hex(bytes: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + 2 * bytes.len(), 0);
    const_hex::encode_to_slice_upper(bytes, &mut out[start..]).expect("two digits per byte fit");
}

/// Appends a quoted string, in which everything but printable ASCII is escaped.
pub fn write_string(bytes: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    let needs_escape = |byte: &u8| !matches!(byte, b' '..=b'~') || matches!(byte, b'"' | b'\\');
    let mut rest = bytes;
    while let Some(at) = rest.iter().position(needs_escape) {
        out.extend_from_slice(&rest[..at]);
        out.push(b'\\');
        match rest[at] {
            b'\\' => out.push(b'\\'),
            byte => write_hex(&[byte], out),
        }
        rest = &rest[at + 1..];
    }
    out.extend_from_slice(rest);
    out.push(b'"');
}

/// Appends a key or a symbol's name, quoted unless it is a bare identifier.
pub fn write_name(name: impl AsRef<[u8]>, out: &mut Vec<u8>) {
    let name = name.as_ref();
    let is_bare = name.first().is_some_and(|first| first.is_ascii_alphabetic() || *first == b'_')
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_$.".contains(byte));
    if is_bare {
        out.extend_from_slice(name);
    } else {
        write_string(name, out);
    }
}

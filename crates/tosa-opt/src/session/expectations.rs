//! `--verify-diagnostics`: matching diagnostics with comments such as
//! `// expected-error @+1 {{part of the message}}`.

use std::collections::HashMap;
use std::ops::Range;

use memchr::{memchr, memmem};
use regex_lite::Regex;
use tosa_ir::{Diagnostic, Location, Severity, Source};

use super::Strictness;

const KEYWORD: &str = "expected-";
const KINDS: [&str; 4] = ["error", "warning", "note", "remark"];

/// One `expected-*` comment.
struct Expectation<'a> {
    /// Where the comment is.
    at: Location,
    line: usize,
    /// One of [`KINDS`].
    kind: &'static str,
    text: &'a str,
    is_regex: bool,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    Relative(isize),
    /// The nearest line before, or after, that has no such comment.
    Above,
    Below,
    /// A diagnostic that has no location.
    Unknown,
}

/// The faults in how `diagnostics` compare with the comments in `chunk` of `source`.
pub fn mismatches(
    source: &Source,
    chunk: Range<usize>,
    diagnostics: &[Diagnostic],
    strictness: Strictness,
) -> Vec<Diagnostic> {
    let expected = scan(source, chunk);
    let by_line = index_by_target(&expected);
    let mut faults = Vec::new();
    let mut compile = |expectation: &Expectation<'_>| {
        let regex = expectation.is_regex.then(|| regex_of(expectation.text))?;
        regex.map_err(|message| faults.push(Diagnostic::error(expectation.at, message))).ok()
    };
    let regexes: Vec<_> = expected.iter().map(&mut compile).collect();
    let mut met = vec![false; expected.len()];

    for (kind, offset, message) in diagnostics.iter().flat_map(with_notes) {
        let line = offset.map(|offset| source.position(offset).line as usize);
        let candidates = by_line.get(&line).into_iter().flatten().copied();
        let matching = candidates.filter(|&index| match &regexes[index] {
            Some(regex) => regex.is_match(message),
            None => message.contains(expected[index].text),
        });
        let (right, wrong): (Vec<_>, Vec<_>) =
            matching.partition(|&index| expected[index].kind == kind);
        if let Some(&first) = right.first() {
            let index = right.iter().copied().find(|&index| !met[index]).unwrap_or(first);
            met[index] = true;
        } else if strictness == Strictness::All {
            faults.push(match wrong.last().map(|&index| &expected[index]) {
                Some(near) => {
                    let message =
                        format!("'{kind}' diagnostic emitted when expecting a '{}'", near.kind);
                    Diagnostic::error(near.at, message)
                }
                None => Diagnostic::error(
                    offset.map_or(Location::UNKNOWN, Location::at),
                    format!("unexpected {kind}: {message}"),
                ),
            });
        }
    }

    let unmet = expected.iter().zip(met).filter(|&(_, met)| !met);
    faults.extend(unmet.map(|(Expectation { kind, text, at, .. }, _)| {
        Diagnostic::error(*at, format!("expected {kind} \"{text}\" was not produced"))
    }));
    faults
}

/// A diagnostic and its notes, each of which needs a comment.
fn with_notes(diagnostic: &Diagnostic) -> impl Iterator<Item = (&str, Option<usize>, &str)> {
    let kind = match diagnostic.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Remark => "remark",
    };
    let notes = diagnostic.notes().iter();
    let notes =
        notes.map(|note| ("note", note.offset.or(diagnostic.offset()), note.message.as_str()));
    std::iter::once((kind, diagnostic.offset(), diagnostic.message())).chain(notes)
}

/// The first expectation of each line in `chunk`.
fn scan(source: &Source, chunk: Range<usize>) -> Vec<Expectation<'_>> {
    let text = &source.bytes()[..chunk.end];
    let finder = memmem::Finder::new(KEYWORD);
    let mut found = Vec::new();
    let mut end = chunk.start;
    while let Some(start) = finder.find(&text[end..]).map(|at| end + at) {
        end = memchr(b'\n', &text[start..]).map_or(text.len(), |length| start + length);
        let comment = str::from_utf8(&text[start..end]).unwrap_or("").trim_end();
        let line = source.position(start).line as usize;
        let mut candidates = comment.match_indices(KEYWORD).map(|(at, _)| at);
        found
            .extend(candidates.find_map(|at| read(&comment[at..], Location::at(start + at), line)));
    }
    found
}

/// Reads `expected-KIND[-re] [@TARGET] {{TEXT}}`, which must end its line.
fn read(comment: &str, at: Location, line: usize) -> Option<Expectation<'_>> {
    let rest = comment.strip_prefix(KEYWORD)?.strip_suffix("}}")?;
    let (kind, rest) = KINDS.into_iter().find_map(|kind| Some((kind, rest.strip_prefix(kind)?)))?;
    let (is_regex, rest) = rest.strip_prefix("-re").map_or((false, rest), |rest| (true, rest));
    let rest = rest.trim_start();
    let (target, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && !"@+-".contains(c))?);
    let target = match target {
        "" => Target::Relative(0),
        "@above" => Target::Above,
        "@below" => Target::Below,
        "@unknown" => Target::Unknown,
        _ if target.starts_with("@+") || target.starts_with("@-") => {
            Target::Relative(target[1..].parse().ok()?)
        }
        _ => return None,
    };
    let text = rest.trim_start().strip_prefix("{{")?;
    Some(Expectation { at, line, kind, text, is_regex, target })
}

/// The indices of the expectations that each line must meet.
fn index_by_target(expected: &[Expectation<'_>]) -> HashMap<Option<usize>, Vec<usize>> {
    let runs = expected.chunk_by(|this, next| this.line + 1 == next.line);
    let targets = runs.flat_map(|run| {
        run.iter().map(|expectation| match expectation.target {
            Target::Relative(distance) => Some(expectation.line.saturating_add_signed(distance)),
            Target::Above => Some(run[0].line - 1),
            Target::Below => Some(run[0].line + run.len()),
            Target::Unknown => None,
        })
    });
    let mut by_line = HashMap::<_, Vec<_>>::new();
    for (index, target) in targets.enumerate() {
        by_line.entry(target).or_default().push(index);
    }
    by_line
}

/// Compiles the text of an `-re` comment, where only what is in `{{...}}` is a pattern.
fn regex_of(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((literal, rest)) = text.split_once("{{") {
        let (inner, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}({inner})", regex_lite::escape(literal));
        text = rest;
    }
    pattern += &regex_lite::escape(text);
    Regex::new(&pattern).map_err(|error| format!("invalid regex: {error}"))
}

//! A result as text for people to read.

use std::io::{self, Write};

use tosa_kernels::{Tensor, coordinates};
use tosa_passes::Returned;

use crate::report::printable;

/// A result is printed whole if it has no more elements and no more rows than this.
const MAX_ELEMENTS: usize = 256;
const MAX_ROWS: usize = 36;
/// Of a larger one, at most so many entries at each end of an axis are.
const EDGE: usize = 3;
const ELEMENTS_PER_LINE: usize = 8;

pub(super) fn print(
    Returned { name, ty, tensor }: &Returned,
    output: &mut dyn Write,
) -> io::Result<()> {
    writeln!(output, "{}: {}", printable(name), printable(ty))?;
    if tensor.is_empty() {
        return writeln!(output, "[]");
    }
    let outer = &tensor.shape()[..tensor.rank().saturating_sub(1)];
    let fits = |edge: &usize| {
        outer.iter().map(|&size| size.min(edge.saturating_mul(2))).product::<usize>() <= MAX_ROWS
    };
    let is_whole = tensor.len() <= MAX_ELEMENTS && fits(&usize::MAX);
    let mut text = String::new();
    match (1..=EDGE).rev().find(fits) {
        _ if is_whole => spell(tensor, tensor.shape(), 0, usize::MAX, 0, &mut text),
        Some(edge) => spell(tensor, tensor.shape(), 0, edge, 0, &mut text),
        None => spell(tensor, &[tensor.len()], 0, EDGE, 0, &mut text),
    }
    writeln!(output, "{text}")?;
    if is_whole { Ok(()) } else { writeln!(output, "{}", extremes(tensor)) }
}

/// Appends the part of `shape` that starts at element `first`, inside `depth` brackets. Of each outer
/// axis it shows `edge` entries at either end.
fn spell(
    tensor: &Tensor,
    shape: &[usize],
    first: usize,
    edge: usize,
    depth: usize,
    text: &mut String,
) {
    let Some((&size, inner)) = shape.split_first() else {
        return text.push_str(&tensor.spell(first));
    };
    let own = if inner.is_empty() { edge.max(EDGE) } else { edge };
    let (head, stride) = (own.min(size), inner.iter().product::<usize>());
    let tail = (size - head).max(head);
    let entries =
        (0..head).map(Some).chain((head < tail).then_some(None)).chain((tail..size).map(Some));
    text.push('[');
    for (count, entry) in entries.enumerate() {
        match count {
            0 => {}
            _ if inner.is_empty() && count % ELEMENTS_PER_LINE != 0 => text.push_str(", "),
            _ => text.extend([",\n ", &" ".repeat(depth)]),
        }
        match entry {
            Some(index) => spell(tensor, inner, first + index * stride, edge, depth + 1, text),
            None => text.push_str("..."),
        }
    }
    text.push(']');
}

/// What clipping would hide: the least and the greatest element, and any NaN.
fn extremes(tensor: &Tensor) -> String {
    let numbers = || tensor.stored_floats().enumerate().filter(|(_, value)| !value.is_nan());
    let least = numbers().reduce(|best, next| if next.1 < best.1 { next } else { best });
    let greatest = numbers().reduce(|best, next| if next.1 > best.1 { next } else { best });
    let nan = tensor.stored_floats().enumerate().find(|(_, value)| value.is_nan());
    let parts =
        [("min ", least), ("max ", greatest), ("", nan)].into_iter().filter_map(|(what, found)| {
            let (index, _) = found?;
            Some(format!(
                "{what}{} at {:?}",
                tensor.spell(index),
                coordinates(tensor.shape(), index)
            ))
        });
    parts.collect::<Vec<_>>().join(", ")
}

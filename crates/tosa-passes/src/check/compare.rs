//! Whether two runs of a function agree.

use tosa_dialects::evaluate::accuracy::fast_math_tolerance;
use tosa_kernels::{ElementType, Tensor, coordinates};

use super::machine::Outputs;

/// The number of elements that a message shows.
const EXCERPT_LEN: usize = 8;

/// A few perturbed runs fall short of the worst case, so their deviations count this many times.
const MARGIN: f64 = 2.0;

/// An element that differs between the versions.
struct Mismatch {
    output: usize,
    index: usize,
    distance: f64,
}

/// The elements in which two runs differ by more than is excused so far.
pub(super) struct Mismatches {
    before: Outputs,
    after: Outputs,
    open: Vec<Mismatch>,
    /// What a message calls the two runs.
    words: [&'static str; 2],
}

impl Mismatches {
    /// Fails with a description if the outputs cannot be compared element by element.
    pub fn between(
        before: Outputs,
        mut after: Outputs,
        fast_math: bool,
        words: [&'static str; 2],
    ) -> Result<Self, String> {
        let [first, second] = words;
        if !before.iter().map(|(name, _)| name).eq(after.iter().map(|(name, _)| name)) {
            return Err("it writes other variables".to_owned());
        }
        let mut open = Vec::new();
        for (output, ((name, before), (_, after))) in before.iter().zip(&mut after).enumerate() {
            if before.shape() != after.shape() {
                let (before, after) = (before.shape(), after.shape());
                return Err(format!("{name} has shape {before:?} {first} and {after:?} {second}"));
            }
            *after = read_like(after, before);
            if before.bytes() == after.bytes() {
                continue;
            }
            let share = match before.element() {
                ElementType::Float(format) if fast_math => fast_math_tolerance(format),
                _ => 0.0,
            };
            for index in 0..before.stored_len().max(after.stored_len()) {
                let distance = distance(before, after, index);
                let magnitude = before.float_at(index).filter(|value| value.is_finite());
                if distance > share * magnitude.unwrap_or_default().abs() {
                    open.push(Mismatch { output, index, distance });
                }
            }
        }
        Ok(Self { before, after, open, words })
    }

    pub fn len(&self) -> usize {
        self.open.len()
    }

    /// Excuses the elements that rounding errors move as far. `perturbed` is a run with such errors,
    /// of the version after the passes if `is_after`.
    pub fn excuse(&mut self, perturbed: &Outputs, is_after: bool) {
        let exact = if is_after { &self.after } else { &self.before };
        let pair = |(name, exact): &(String, Tensor)| {
            let same = |(own, moved): &&(String, Tensor)| own == name && moved.len() == exact.len();
            perturbed.iter().find(same).map(|(_, moved)| read_like(moved, exact))
        };
        let moved: Vec<_> = exact.iter().map(pair).collect();
        self.open.retain(|each| match &moved[each.output] {
            Some(moved) => {
                each.distance > MARGIN * distance(&exact[each.output].1, moved, each.index)
            }
            None => true,
        });
    }

    /// Describes the first element that still differs.
    pub fn first(&self) -> Option<String> {
        let &Mismatch { output, index, .. } = self.open.first()?;
        let [first, second] = self.words;
        let ((name, before), (_, after)) = (&self.before[output], &self.after[output]);
        let (position, before, after) =
            (coordinates(before.shape(), index), before.spell(index), after.spell(index));
        Some(format!("{name} at {position:?} is {before} {first} and {after} {second}"))
    }
}

/// A pass may have changed the signedness of a value.
fn read_like(tensor: &Tensor, model: &Tensor) -> Tensor {
    tensor.bitcast(model.element()).unwrap_or_else(|_| tensor.clone())
}

/// Any NaN equals any other and is infinitely far from all else. -0 equals +0.
fn distance(a: &Tensor, b: &Tensor, index: usize) -> f64 {
    if let Some((a, b)) = a.integer_at(index).zip(b.integer_at(index)) {
        return a.abs_diff(b) as f64;
    }
    let [a, b] = [a, b].map(|tensor| tensor.float_at(index).unwrap_or_default());
    match (a - b).abs() {
        _ if a == b || a.is_nan() && b.is_nan() => 0.0,
        distance if distance.is_nan() => f64::INFINITY,
        distance => distance,
    }
}

/// The first elements, for a message.
pub(super) fn excerpt(tensor: &Tensor) -> String {
    let shown: Vec<_> =
        (0..tensor.len().min(EXCERPT_LEN)).map(|index| tensor.spell(index)).collect();
    format!("[{}{}]", shown.join(", "), if tensor.len() > EXCERPT_LEN { ", ..." } else { "" })
}

//! Sequences of transposes and reshapes, kept as short as they can be.

use smallvec::SmallVec;
use tosa_dialects::sizes::{invert, keeps_order, permute};
use tosa_dialects::{Sizes, tosa};

use super::axes::{as_permutation, carry};

/// A move of a tensor's elements.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Transpose(Sizes),
    /// The new shape, which has at most one dynamic size.
    Reshape(Sizes),
}

impl Step {
    /// What the step makes of `shape`.
    pub fn shape_from(&self, shape: &[i64]) -> Sizes {
        match self {
            Step::Transpose(perms) => permute(shape, perms),
            Step::Reshape(to) => to.clone(),
        }
    }

    /// The step that undoes this one, which started from `shape`.
    pub fn inverse(&self, shape: &[i64]) -> Step {
        match self {
            Step::Transpose(perms) => Step::Transpose(invert(perms)),
            Step::Reshape(_) => Step::Reshape(shape.into()),
        }
    }
}

/// The steps from a tensor of some shape to another view of its elements.
#[derive(Clone, Debug)]
pub(super) struct Route {
    start: Sizes,
    pub steps: SmallVec<[Step; 3]>,
}

impl Route {
    /// The shortest known route that does what `steps` do to a tensor of shape `start`.
    pub fn new(start: &[i64], steps: impl IntoIterator<Item = Step>) -> Self {
        let mut route = Self { start: start.into(), steps: SmallVec::new() };
        steps.into_iter().for_each(|step| route.push(step));
        route
    }

    /// The shape after the first `count` steps.
    pub fn shape_after(&self, count: usize) -> Sizes {
        self.steps[..count].iter().fold(self.start.clone(), |shape, step| step.shape_from(&shape))
    }

    fn push(&mut self, step: Step) {
        let count = self.steps.len();
        let shape = self.shape_after(count);
        if let Some(last) = self.steps.last()
            && let Some(merged) = merge(&self.shape_after(count - 1), last, &step)
        {
            self.steps.pop();
            return self.push(merged);
        }
        let target = step.shape_from(&shape);
        match step {
            Step::Transpose(perms) if perms.is_sorted() => {}
            Step::Transpose(perms)
                if keeps_order(&shape, &perms) && tosa::reshape_entries(&target).is_some() =>
            {
                self.push(Step::Reshape(target));
            }
            Step::Reshape(_) if target == shape => {}
            step => {
                self.steps.push(step);
                self.reorder();
            }
        }
    }

    /// Steps alternate in kind, so exchanging two of the last three lets two of them merge.
    fn reorder(&mut self) {
        let [.., a, b, c] = &self.steps[..] else { return };
        let kept = self.steps.len() - 3;
        let shapes = [kept, kept + 1].map(|count| self.shape_after(count));
        let early = || {
            let [first, second] = exchange(&shapes[0], a, b)?;
            let rest = merge(&first.shape_from(&shapes[0]), &second, c)?;
            Some([first, rest])
        };
        let late = || {
            let [second, third] = exchange(&shapes[1], b, c)?;
            Some([merge(&shapes[0], a, &second)?, third])
        };
        if let Some(pair) = early().or_else(late) {
            self.steps.truncate(kept);
            pair.into_iter().for_each(|step| self.push(step));
        }
    }
}

/// One step that does what two do to a tensor of `shape`.
fn merge(shape: &[i64], first: &Step, second: &Step) -> Option<Step> {
    let perms = |step: &Step, shape: &[i64]| match step {
        Step::Transpose(perms) => Some(perms.clone()),
        Step::Reshape(to) => as_permutation(shape, to),
    };
    if let (Step::Reshape(_), Step::Reshape(_)) = (first, second) {
        return Some(second.clone());
    }
    let composed = permute(&perms(first, shape)?, &perms(second, &first.shape_from(shape))?);
    Some(Step::Transpose(composed))
}

/// A transpose and a reshape that do the same in the other order.
fn exchange(shape: &[i64], first: &Step, second: &Step) -> Option<[Step; 2]> {
    match (first, second) {
        (Step::Transpose(perms), Step::Reshape(to)) => {
            let back = carry(&invert(perms), &permute(shape, perms), to)?;
            Some([Step::Reshape(permute(to, &back)), Step::Transpose(invert(&back))])
        }
        (Step::Reshape(middle), Step::Transpose(perms)) => {
            let carried = carry(perms, middle, shape)?;
            Some([Step::Transpose(carried), Step::Reshape(permute(middle, perms))])
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn transpose(perms: &[i64]) -> Step {
        Step::Transpose(perms.into())
    }

    fn reshape(shape: &[i64]) -> Step {
        Step::Reshape(shape.into())
    }

    #[test]
    fn transposes_cancel_across_a_reshape() {
        let steps = [transpose(&[2, 0, 1]), reshape(&[4, 6]), transpose(&[1, 0])];
        assert_eq!(Route::new(&[2, 3, 4], steps).steps[..], [reshape(&[6, 4])]);
    }

    #[test]
    fn reshapes_merge_across_a_transpose() {
        let steps = [reshape(&[1, 2, 3, 4]), transpose(&[0, 2, 1, 3]), reshape(&[3, 8])];
        assert_eq!(
            Route::new(&[2, 3, 4], steps).steps[..],
            [transpose(&[1, 0, 2]), reshape(&[3, 8])]
        );
    }
}

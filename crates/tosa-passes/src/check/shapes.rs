//! Real sizes for dynamic ones. Only a run shows which sizes a function accepts, so they are tried.

use std::collections::VecDeque;

use fastrand::Rng;
use tosa_ir::{DYNAMIC, OpRef};

use super::inputs::Parameter;

/// The search ends when the function has accepted this many sets of shapes.
const ENOUGH: usize = 5;
/// Once it has accepted one, the search also ends after this many refusals.
const PATIENCE: usize = 8;
/// Sizes that windows, strides and blocks tend to suit.
const COMMON_SIZES: [usize; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 32, 64, 224];
/// The most sizes that are taken from the function's own types.
const MAX_OWN_SIZES: usize = 16;
const RANDOM_CANDIDATES: usize = 256;
/// The ranks that an unranked argument is given.
const RANKS: [usize; 7] = [2, 4, 3, 1, 0, 5, 6];
/// No candidate but the smallest has an argument of more elements.
const MAX_LEN: usize = 1 << 22;

/// A shape for each argument.
pub(super) type Shapes = Vec<Vec<usize>>;

/// The shapes on which a function is run, trial by trial.
pub(super) struct ShapeSearch {
    candidates: VecDeque<Shapes>,
    accepted: VecDeque<Shapes>,
    refusals: usize,
}

impl ShapeSearch {
    pub fn new(function: OpRef<'_>, parameters: &[Parameter], seed: u64) -> Self {
        let candidates = match parameters.iter().all(Parameter::is_static) {
            true => [assign(parameters, 0, &mut |_, _| 1)].into(),
            false => candidates(function, parameters, seed),
        };
        Self { candidates, accepted: VecDeque::new(), refusals: 0 }
    }

    /// The shapes to try next. They come again only if they are accepted.
    pub fn next(&mut self) -> Option<Shapes> {
        self.candidates.pop_front().or_else(|| self.accepted.pop_front())
    }

    pub fn accept(&mut self, shapes: Shapes) {
        self.accepted.push_back(shapes);
        if self.accepted.len() == ENOUGH {
            self.candidates.clear();
        }
    }

    pub fn refuse(&mut self) {
        self.refusals += usize::from(!self.accepted.is_empty());
        if self.refusals == PATIENCE {
            self.candidates.clear();
        }
    }
}

/// Small sizes first: all alike, all different, and such that arguments broadcast.
fn candidates(function: OpRef<'_>, parameters: &[Parameter], seed: u64) -> VecDeque<Shapes> {
    let has_ranks = parameters.iter().all(|parameter| parameter.shape.is_some());
    let ranks = &RANKS[..if has_ranks { 1 } else { RANKS.len() }];
    let sizes = likely_sizes(function);
    let smallest = assign(parameters, ranks[0], &mut |_, _| 1);
    let mut candidates = VecDeque::new();
    let mut add = |size: &mut dyn FnMut(usize, usize) -> usize| {
        for &rank in ranks {
            let shapes = assign(parameters, rank, size);
            let len = |shape: &Vec<usize>| shape.iter().fold(1, |a, b| b.saturating_mul(a));
            let is_small = shapes == smallest || shapes.iter().all(|shape| len(shape) <= MAX_LEN);
            if is_small && !candidates.contains(&shapes) {
                candidates.push_back(shapes);
            }
        }
    };
    add(&mut |_, _| 2);
    add(&mut |_, _| 1);
    add(&mut |_, axis| 3 + axis);
    add(&mut |argument, _| if argument == 0 { 1 } else { 2 });
    add(&mut |argument, _| if argument == 0 { 2 } else { 1 });
    for &size in &sizes {
        add(&mut |_, _| size);
        add(&mut |_, axis| if axis == 0 { 1 } else { size });
    }
    let mut rng = Rng::with_seed(seed);
    for _ in 0..RANDOM_CANDIDATES / ranks.len() {
        // Two sizes at a time, as many axes must agree.
        let pair = [(); 2].map(|()| sizes[rng.u32(..sizes.len() as u32) as usize]);
        add(&mut |_, axis| if axis == 0 && rng.bool() { 1 } else { pair[usize::from(rng.bool())] });
    }
    candidates
}

/// A dynamic size often has to equal a static one, such as the depth of a weight.
fn likely_sizes(function: OpRef<'_>) -> Vec<usize> {
    let mut sizes = COMMON_SIZES.to_vec();
    let values = function.walk().flat_map(|op| op.operands().chain(op.results()));
    let own = values.flat_map(|value| value.ty().shape().unwrap_or_default());
    for size in own.filter_map(|&size| usize::try_from(size).ok()) {
        if sizes.len() == COMMON_SIZES.len() + MAX_OWN_SIZES {
            break;
        }
        if size > 0 && !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes.sort_unstable();
    sizes
}

/// Gives unranked arguments `rank`, and each dynamic axis the `size` for its argument and axis.
fn assign(
    parameters: &[Parameter],
    rank: usize,
    size: &mut dyn FnMut(usize, usize) -> usize,
) -> Shapes {
    let unranked = vec![DYNAMIC; rank];
    let shape = |(argument, parameter): (usize, &Parameter)| {
        let declared = parameter.shape.as_deref().unwrap_or(&unranked).iter().enumerate();
        declared
            .map(|(axis, &own)| own.try_into().unwrap_or_else(|_| size(argument, axis)))
            .collect()
    };
    parameters.iter().enumerate().map(shape).collect()
}

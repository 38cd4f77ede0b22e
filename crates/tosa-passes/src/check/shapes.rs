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
/// The most sizes, and the most shapes, that are taken from the function's own types.
const MAX_OWN_SIZES: usize = 16;
const MAX_OWN_SHAPES: usize = 32;
/// Where no candidate is accepted, the one that came furthest is varied this many times.
const MAX_VARIATIONS: usize = 2000;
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
    /// There are none for static arguments.
    variations: Option<Variations>,
}

impl ShapeSearch {
    pub fn new(function: OpRef<'_>, parameters: &[Parameter], seed: u64) -> Self {
        let (candidates, variations) = if parameters.iter().all(Parameter::is_static) {
            ([assign(parameters, 0, &mut |_, _| 1)].into(), None)
        } else {
            let variations = Variations::new(function, parameters, seed);
            (candidates(parameters, &variations.sizes), Some(variations))
        };
        Self { candidates, accepted: VecDeque::new(), refusals: 0, variations }
    }

    /// The shapes to try next. They come again only if they are accepted.
    pub fn next(&mut self) -> Option<Shapes> {
        let known = self.candidates.pop_front().or_else(|| self.accepted.pop_front());
        known.or_else(|| self.variations.as_mut()?.next())
    }

    pub fn accept(&mut self, shapes: Shapes) {
        self.accepted.push_back(shapes);
        if self.accepted.len() == ENOUGH {
            self.candidates.clear();
        }
    }

    /// The function has refused `shapes` after so many `ops`.
    pub fn refuse(&mut self, shapes: Shapes, ops: u64) {
        if let Some(variations) = self.variations.as_mut().filter(|it| ops >= it.furthest.1) {
            variations.furthest = (shapes, ops);
        }
        self.refusals += usize::from(!self.accepted.is_empty());
        if self.refusals == PATIENCE {
            self.candidates.clear();
        }
    }
}

/// Random changes to the shapes with which a function has run furthest.
struct Variations {
    furthest: (Shapes, u64),
    parameters: Vec<Parameter>,
    sizes: Vec<usize>,
    /// A dynamic shape often has to equal a static one, or share sizes with it.
    own_shapes: Vec<Vec<usize>>,
    rng: Rng,
    left: usize,
}

impl Variations {
    fn new(function: OpRef<'_>, parameters: &[Parameter], seed: u64) -> Self {
        let (mut sizes, mut own_shapes) = (COMMON_SIZES.to_vec(), Vec::new());
        let values = function.walk().flat_map(|op| op.operands().chain(op.results()));
        for shape in values.filter_map(|value| value.ty().shape()) {
            let shape: Vec<_> = shape.iter().map(|&size| size.max(1) as usize).collect();
            for &size in &shape {
                if sizes.len() < COMMON_SIZES.len() + MAX_OWN_SIZES && !sizes.contains(&size) {
                    sizes.push(size);
                }
            }
            if own_shapes.len() < MAX_OWN_SHAPES && !own_shapes.contains(&shape) {
                own_shapes.push(shape);
            }
        }
        sizes.sort_unstable();
        let furthest = (assign(parameters, RANKS[0], &mut |_, _| 1), 0);
        let (parameters, rng) = (parameters.to_vec(), Rng::with_seed(seed));
        Self { furthest, parameters, sizes, own_shapes, rng, left: MAX_VARIATIONS }
    }

    fn next(&mut self) -> Option<Shapes> {
        loop {
            self.left = self.left.checked_sub(1)?;
            let mut shapes = self.furthest.0.clone();
            // One op may need two changes at once.
            for _ in 0..self.rng.u32(1..=3) {
                let argument = self.below(shapes.len());
                shapes[argument] = self.vary(argument, &shapes[argument]);
            }
            if shapes != self.furthest.0 && is_small(&shapes) {
                return Some(shapes);
            }
        }
    }

    fn vary(&mut self, argument: usize, shape: &[usize]) -> Vec<usize> {
        let mut wanted = shape.to_vec();
        if !self.own_shapes.is_empty() && self.rng.u32(..3) == 0 {
            let own = self.below(self.own_shapes.len());
            wanted.clone_from(&self.own_shapes[own]);
        } else if !wanted.is_empty() {
            // Small sizes are the likelier ones.
            let bound = self.below(self.sizes.len()) + 1;
            let (axis, size) = (self.below(wanted.len()), self.below(bound));
            wanted[axis] = self.sizes[size];
        }
        let size = &mut |_, axis: usize| wanted.get(axis).copied().unwrap_or(1);
        assign(&self.parameters[argument..=argument], wanted.len(), size).remove(0)
    }

    /// The same numbers on every machine, whatever its word size.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}

fn is_small(shapes: &Shapes) -> bool {
    let len = |shape: &Vec<usize>| shape.iter().fold(1, |a, b| b.saturating_mul(a));
    shapes.iter().all(|shape| len(shape) <= MAX_LEN)
}

/// Small sizes first: all alike, all different, and such that arguments broadcast.
fn candidates(parameters: &[Parameter], sizes: &[usize]) -> VecDeque<Shapes> {
    let has_ranks = parameters.iter().all(|parameter| parameter.shape.is_some());
    let ranks = &RANKS[..if has_ranks { 1 } else { RANKS.len() }];
    let smallest = assign(parameters, ranks[0], &mut |_, _| 1);
    let mut candidates = VecDeque::new();
    let mut add = |size: &mut dyn FnMut(usize, usize) -> usize| {
        for &rank in ranks {
            let shapes = assign(parameters, rank, size);
            if (shapes == smallest || is_small(&shapes)) && !candidates.contains(&shapes) {
                candidates.push_back(shapes);
            }
        }
    };
    add(&mut |_, _| 2);
    add(&mut |_, _| 1);
    add(&mut |_, axis| 3 + axis);
    add(&mut |argument, _| if argument == 0 { 1 } else { 2 });
    add(&mut |argument, _| if argument == 0 { 2 } else { 1 });
    for &size in sizes {
        add(&mut |_, _| size);
        add(&mut |_, axis| if axis == 0 { 1 } else { size });
    }
    candidates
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

//! The least targets that can run some ops.
//!
//! A target that has more accepts more. So an op suits every target that a module suits just if it
//! suits the least of them, of which there are seldom more than two.

use tosa_ir::OpRef;

use super::{Features, Level, Strictness, Target, Validator, Version};
use crate::{OpExt, Trait};

/// How much of validation an op passes. More is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Conformance {
    Invalid,
    /// It passes `--tosa-validate`, but not its `strict-op-spec-alignment`.
    Lenient,
    Strict,
}

/// The validators of one target.
struct Judge {
    target: Target,
    strict: Validator,
    lenient: Validator,
}

impl Judge {
    fn new(target: Target) -> Self {
        let [strict, lenient] =
            [true, false].map(|is_strict| validator(target, is_strict).judging_storage());
        Self { target, strict, lenient }
    }

    fn conformance(&mut self, op: OpRef<'_>) -> Conformance {
        if self.strict.accepts(op) {
            Conformance::Strict
        } else if self.lenient.accepts(op) {
            Conformance::Lenient
        } else {
            Conformance::Invalid
        }
    }
}

pub(super) fn validator(target: Target, follows_specification: bool) -> Validator {
    let strictness =
        Strictness { follows_specification, checks_combinations: true, checks_signatures: false };
    Validator::new(target, strictness)
}

/// The targets that a module must go on suiting.
pub(crate) struct LeastTargets {
    /// None of them has all that another has.
    least: Vec<Judge>,
    /// The target that has everything. With an attached target, which cannot grow, it is absent.
    greatest: Option<Judge>,
}

impl LeastTargets {
    /// Just the `attached` target, or else the least of all targets, to be raised by [`Self::admit`].
    pub fn new(attached: Option<Target>) -> Self {
        if let Some(target) = attached {
            return Self { least: vec![Judge::new(target)], greatest: None };
        }
        let with_profile = |features| Judge::new(Target { features, ..Target::default() });
        let greatest = bases().last().map(|base| Judge::new(fully_extended(base)));
        Self { least: Features::PROFILES.members().map(with_profile).collect(), greatest }
    }

    /// Whether admitting more ops can make a difference.
    pub fn can_grow(&self) -> bool {
        self.greatest.is_some()
    }

    /// How well `op` suits the worst of the targets.
    pub fn conformance(&mut self, op: OpRef<'_>) -> Conformance {
        let each = self.least.iter_mut().filter(|_| op.has(Trait::Tosa));
        each.map(|judge| judge.conformance(op)).min().unwrap_or(Conformance::Strict)
    }

    /// Raises the targets until `op` suits them as well as it suits any, and says how well that is.
    pub fn admit(&mut self, op: OpRef<'_>) -> Conformance {
        let now = self.conformance(op);
        let best = match &mut self.greatest {
            Some(greatest) if now < Conformance::Strict => greatest.conformance(op),
            _ => now,
        };
        if best <= now {
            return now;
        }
        let suits =
            |target| validator(target, best == Conformance::Strict).judging_storage().accepts(op);
        let mut raised = Vec::new();
        for judge in &self.least {
            for base in bases().filter(|&base| has_all(fully_extended(base), judge.target)) {
                let floor = Target { features: base.features | judge.target.features, ..base };
                if !raised.iter().any(|&known| has_all(floor, known)) {
                    add_least_between(floor, fully_extended(base), &suits, &mut raised);
                }
            }
        }
        let mut least: Vec<Target> = Vec::new();
        for target in raised {
            if !least.iter().any(|&known| has_all(target, known)) {
                least.retain(|&known| !has_all(known, target));
                least.push(target);
            }
        }
        self.least = least.into_iter().map(Judge::new).collect();
        best
    }
}

/// Whether `target` has all that `other` has.
fn has_all(target: Target, other: Target) -> bool {
    target.version >= other.version
        && (target.level == Level::None || other.level == Level::EightK)
        && target.features.has_all(other.features)
}

/// Every target without extensions, each before those that have all that it has.
fn bases() -> impl Iterator<Item = Target> {
    [Version::V1_0, Version::V1_1].into_iter().flat_map(|version| {
        [Level::EightK, Level::None].into_iter().flat_map(move |level| {
            let profiles = [Features::INT, Features::FP, Features::PROFILES];
            profiles.map(|features| Target { version, level, features })
        })
    })
}

/// `base` with every extension that its version and profiles allow.
pub(super) fn fully_extended(base: Target) -> Target {
    let is_allowed = |&extension: &Features| {
        Version::of(extension) <= base.version && base.features.has_any(extension.base_profiles())
    };
    let extensions = super::EXTENSION_NAMES.iter().filter_map(|name| Features::named(name));
    Target { features: extensions.filter(is_allowed).fold(base.features, Features::and), ..base }
}

/// Adds to `found` the least targets that pass `suits`, of those from `floor` to `ceiling`, which
/// differ only in extensions.
fn add_least_between(
    floor: Target,
    ceiling: Target,
    suits: &dyn Fn(Target) -> bool,
    found: &mut Vec<Target>,
) {
    if !suits(ceiling) {
        return;
    }
    if suits(floor) {
        return found.push(floor);
    }
    let added = |target: Target| target.features.without(floor.features).members();
    let without = |target: Target, extension| Target {
        features: target.features.without(extension),
        ..target
    };
    let least = added(ceiling).fold(ceiling, |target, extension| {
        Some(without(target, extension)).filter(|&fewer| suits(fewer)).unwrap_or(target)
    });
    found.push(least);
    // Another extension may do in the place of one of these.
    for extension in added(least) {
        add_least_between(floor, without(ceiling, extension), suits, found);
    }
}

impl Target {
    /// A least target that all ops under `root` suit, if each is valid for some target.
    pub fn least_for(root: OpRef<'_>) -> Option<Self> {
        let mut targets = LeastTargets::new(None);
        let is_quantized = |op: OpRef<'_>| {
            let mut values = op.operands().chain(op.results());
            op.has(Trait::Tosa) && values.any(|value| value.ty().element().as_quantized().is_some())
        };
        if root.walk().any(|op| is_quantized(op) || targets.admit(op) == Conformance::Invalid) {
            return None;
        }
        let size = |target: &Target| {
            (target.version, target.level == Level::None, target.features.members().count())
        };
        targets.least.iter().map(|judge| judge.target).min_by_key(size)
    }
}

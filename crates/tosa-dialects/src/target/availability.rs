//! What an op asks of a target, as data.
//!
//! The supported types of an op are a table. Its columns are the element types that can differ, and
//! each [`Row`] allows a set of types in each column. A row names its profiles; the extensions follow
//! from the types, as they do in the specification, so that `bf16` needs the extension `bf16`.

use smallvec::SmallVec;
use tosa_ir::OpRef;

use super::elements::sets::{F32, SCALED};
use super::elements::{self, Types};
use super::{Features, Level, Target, Version};
use crate::verify::Check;

/// The element types of an op's tensor operands, its type properties and its tensor results.
pub(super) type Combination = SmallVec<[Types; 8]>;

/// What decides one element type of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// The first column, and so on.
    A,
    B,
    C,
    D,
    /// The type of the zero points of a column: its own, or `f32` for a block-scaled type.
    ZeroOf(&'static Slot),
    /// The verifier alone.
    Free,
}

impl Slot {
    fn pick(self, columns: &[Types]) -> Option<Types> {
        match self {
            Slot::A => Some(columns[0]),
            Slot::B => Some(columns[1]),
            Slot::C => Some(columns[2]),
            Slot::D => Some(columns[3]),
            Slot::ZeroOf(of) => of.pick(columns).map(|ty| if ty & SCALED == 0 { ty } else { F32 }),
            Slot::Free => None,
        }
    }
}

pub(crate) const INT: Features = Features::INT;
pub(crate) const FP: Features = Features::FP;
pub(crate) const EITHER: Features = Features::PROFILES;
/// In place of a profile: the row has only the combinations that need some extension.
pub(crate) const EXTENDED: Features = Features::NONE;

/// Combinations of types that need the same of a target, apart from their types' extensions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    columns: &'static [Types],
    /// Any one of the profiles, and all of the extensions.
    features: Features,
    waived: Features,
    since: Version,
}

/// Every combination of one type from each of `columns`, under any one of `profiles`.
pub(crate) const fn row(profiles: Features, columns: &'static [Types]) -> Row {
    Row { columns, features: profiles, waived: Features::NONE, since: Version::V1_0 }
}

/// What a target needs for one row's sake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Requirement {
    /// Any one of the profiles, and all of the extensions.
    pub features: Features,
    pub since: Version,
    /// The extensions that the specification has in place of LLVM's `mxfp`.
    instead_of_mxfp: Features,
}

impl Requirement {
    pub fn is_met_by(self, target: Target) -> bool {
        let (profiles, extensions) = (self.features.profiles(), self.features.extensions());
        let as_specified = extensions.without(Features::MXFP) | self.instead_of_mxfp;
        target.version >= self.since
            && (profiles.is_empty() || target.features.has_any(profiles))
            && (target.features.has_all(extensions) || target.features.has_all(as_specified))
    }
}

impl Row {
    /// Asks for an extension that does not follow from the types.
    pub(crate) const fn with(mut self, extension: Features) -> Self {
        self.features = self.features.and(extension);
        self
    }

    /// Does without an extension that follows from the types.
    pub(crate) const fn waiving(mut self, extension: Features) -> Self {
        self.waived = extension;
        self
    }

    pub(crate) const fn since_1_1(mut self) -> Self {
        self.since = Version::V1_1;
        self
    }

    /// What the row asks for one type per column, if it has that combination.
    fn requirement(&self, columns: &[Types]) -> Option<Requirement> {
        if !self.columns.iter().zip(columns).all(|(allowed, ty)| allowed & ty != 0) {
            return None;
        }
        let types = columns.iter().fold(0, |all, ty| all | ty);
        let features = self.features | elements::extensions(types).without(self.waived);
        let since = self.since.max(Version::of(elements::extensions(types)));
        if features.is_empty() {
            return None;
        }
        let instead_of_mxfp = elements::microscaling_extensions(types);
        Some(Requirement { features, since, instead_of_mxfp })
    }

    /// Each choice of one type per column, where a column offers its first type and those of `near`.
    fn choices(&self, near: Types) -> Vec<Combination> {
        self.columns.iter().fold(vec![Combination::new()], |prefixes, &column| {
            let column = column & near | elements::members(column).next().unwrap_or_default();
            let extend = |prefix: Combination| {
                elements::members(column).map(move |ty| [&prefix[..], &[ty]].concat().into())
            };
            prefixes.into_iter().flat_map(extend).collect()
        })
    }
}

/// What an op asks of a target.
#[derive(Clone, Copy, Debug)]
pub struct Availability {
    /// A slot for each type of a [`Combination`]. Without any, all are the first column.
    slots: &'static [Slot],
    rows: &'static [Row],
    /// The table for another number of operands.
    other_form: Option<&'static Availability>,
    since: Version,
    /// Whether the op may have unsigned types, unless validation is strict.
    pub(super) takes_unsigned: bool,
    /// How many of the first operands, and then of the results, have a bounded rank.
    pub(super) ranked_values: usize,
    /// The op's own conditions of the level.
    pub(super) limits: Option<fn(OpRef<'_>, Level) -> Check>,
    /// Checks the properties and shapes that only some targets have.
    pub(super) options: Option<fn(OpRef<'_>, Target) -> Check>,
    /// The `ERROR_IF` and `REQUIRE` conditions that the verifier lets through.
    pub(super) error_if: Option<fn(OpRef<'_>) -> Check>,
}

impl Availability {
    /// For an op whose tensors have one element type. Rows without columns allow any types.
    pub(crate) const fn uniform(rows: &'static [Row]) -> Self {
        Self::of(&[], rows)
    }

    /// For an op whose tensor operands, type properties and tensor results have these `slots`.
    pub(crate) const fn of(slots: &'static [Slot], rows: &'static [Row]) -> Self {
        Self {
            slots,
            rows,
            other_form: None,
            since: Version::V1_0,
            takes_unsigned: false,
            ranked_values: usize::MAX,
            limits: None,
            options: None,
            error_if: None,
        }
    }

    pub(crate) const fn or(mut self, other_form: &'static Availability) -> Self {
        self.other_form = Some(other_form);
        self
    }

    pub(crate) const fn since_1_1(mut self) -> Self {
        self.since = Version::V1_1;
        self
    }

    pub(crate) const fn or_unsigned(mut self) -> Self {
        self.takes_unsigned = true;
        self
    }

    pub(crate) const fn bounding_ranks_of(mut self, values: usize) -> Self {
        self.ranked_values = values;
        self
    }

    pub(crate) const fn limits(mut self, check: fn(OpRef<'_>, Level) -> Check) -> Self {
        self.limits = Some(check);
        self
    }

    pub(crate) const fn options(mut self, check: fn(OpRef<'_>, Target) -> Check) -> Self {
        self.options = Some(check);
        self
    }

    pub(crate) const fn error_if(mut self, check: fn(OpRef<'_>) -> Check) -> Self {
        self.error_if = Some(check);
        self
    }

    /// The table for `op`.
    pub(super) fn form_of(&self, op: OpRef<'_>) -> &Self {
        if self.other_form.is_none() {
            return self;
        }
        self.form(op.operands().filter(|it| it.ty().is_tensor()).count() + op.result_count())
    }

    /// The table for an op with this many types.
    pub(super) fn form(&self, len: usize) -> &Self {
        self.other_form.filter(|other| other.slots.len() == len).unwrap_or(self)
    }

    /// Whether the types of the op matter.
    pub(super) fn has_columns(&self) -> bool {
        self.rows.iter().any(|row| !row.columns.is_empty())
    }

    fn slot(&self, position: usize) -> Slot {
        self.slots.get(position).copied().unwrap_or(Slot::A)
    }

    /// The types of `combination` that the table decides.
    pub(super) fn decided(&self, combination: &[Types]) -> Combination {
        let numbered = combination.iter().enumerate();
        numbered.filter(|&(at, _)| self.slot(at) != Slot::Free).map(|(_, &ty)| ty).collect()
    }

    /// The decided types of an op of `len` types, given a type per column.
    fn expand(&self, columns: &[Types], len: usize) -> Combination {
        (0..len).filter_map(|position| self.slot(position).pick(columns)).collect()
    }

    /// What each row that has `combination` asks.
    pub(super) fn requirements(&self, combination: &[Types]) -> SmallVec<[Requirement; 2]> {
        let mut found = SmallVec::<[Requirement; 2]>::new();
        let first = |slot| (0..combination.len()).find(|&at| self.slot(at) == slot);
        let firsts = [Slot::A, Slot::B, Slot::C, Slot::D].into_iter().filter_map(first);
        let columns: Combination =
            firsts.filter(|_| self.has_columns()).map(|at| combination[at]).collect();
        if self.has_columns()
            && self.expand(&columns, combination.len()) != self.decided(combination)
        {
            return found;
        }
        for next in self.rows.iter().filter_map(|row| row.requirement(&columns)) {
            // Rows of a later version may overlap those before them.
            if found.iter().all(|earlier| earlier.features != next.features) {
                found.push(Requirement { since: next.since.max(self.since), ..next });
            }
        }
        found
    }

    /// The supported combination that has the most in common with `combination`. Those of a profile
    /// come before those of extensions alone.
    pub(super) fn nearest(&self, combination: &[Types]) -> Combination {
        let own = self.decided(combination);
        let choices = self.rows.iter().flat_map(|row| {
            let choices = row.choices(own.iter().fold(0, |all, ty| all | ty)).into_iter();
            choices.filter_map(|columns| Some((row.requirement(&columns)?, columns)))
        });
        let candidates = choices.map(|(requirement, columns)| {
            (self.expand(&columns, combination.len()), requirement.features.profiles().is_empty())
        });
        let nearest = candidates.min_by_key(|(types, needs_no_profile)| {
            (types.iter().zip(&own).filter(|(a, b)| a != b).count(), *needs_no_profile)
        });
        nearest.map(|(types, _)| types).unwrap_or_default()
    }
}

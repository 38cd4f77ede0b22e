//! The boundary between the generations of TOSA text and the one form that passes see.
//!
//! Each entry of the op table has a [`History`]. On the way in, [`VersionDetector`] brings older ops up to
//! date and finds out which generation the text was in. On the way out, [`conform`] checks that the
//! module's target version has all that it uses. The spellings are the readers' and the writers'.

mod conform;
mod detector;
pub(crate) mod needs;
pub(crate) mod old_forms;
mod storage;
mod structure;
pub(crate) mod upgrade;
mod written;

use tosa_ir::{Generation, Module, OpRef};

pub use conform::conform;
pub use detector::VersionDetector;
pub use upgrade::fit_windows;
pub use written::{attributes_as_written, entries_as_written};

use crate::{OpDef, PropertyKind};
use old_forms::Sign;
use upgrade::{Fit, UpgradeFn};

/// How an op differs between generations.
#[derive(Clone, Copy)]
pub struct History {
    /// The first generation that has the op.
    pub since: Generation,
    /// The first in which it has a custom form.
    pub custom_since: Generation,
    /// Whether its dictionary spells enums as `#tosa.name<CASE>`, where most have the bare case.
    pub has_long_enums: bool,
    /// Finds a use of the op that came later than the op did.
    pub(crate) needs: Option<fn(OpRef<'_>) -> Option<Need>>,
    /// The latest generation that `needs` can name.
    pub(crate) last_extended: Generation,
    /// How to tell the op's form from before TOSA 1.0, and bring it up to date.
    pub(crate) upgrade: Option<(Sign, UpgradeFn)>,
    /// How to make a window of that time, which could stop short, end flush with its input.
    pub(crate) fit_window: Option<Fit>,
    /// Whether it then took a tensor of rank 0 too, and gave it back unchanged.
    pub(crate) copied_scalars: bool,
    /// Whether the op may tell of a generation by more than its attributes and its operand count,
    /// so that the parser shows each one to [`VersionDetector`].
    pub(crate) is_watched: bool,
}

impl History {
    pub(crate) const UNEVENTFUL: Self = Self {
        since: Generation::OLDEST,
        custom_since: Generation::OLDEST,
        has_long_enums: false,
        needs: None,
        last_extended: Generation::OLDEST,
        upgrade: None,
        fit_window: None,
        copied_scalars: false,
        is_watched: false,
    };
}

/// Something that older generations lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Need {
    /// The first generation that has it.
    pub since: Generation,
    /// How a message calls it.
    pub what: &'static str,
}

impl OpDef {
    pub const fn since(mut self, generation: Generation) -> Self {
        self.history.since = generation;
        self.watched()
    }

    pub const fn custom_since(mut self, generation: Generation) -> Self {
        self.history.custom_since = generation;
        self
    }

    pub const fn long_enums(mut self) -> Self {
        self.history.has_long_enums = true;
        self
    }

    /// Generations up to `last` have added the uses of the op that `needs` finds.
    pub const fn extended(
        mut self,
        last: Generation,
        needs: fn(OpRef<'_>) -> Option<Need>,
    ) -> Self {
        self.history.last_extended = last;
        self.history.needs = Some(needs);
        self.watched()
    }

    pub(crate) const fn upgrades(mut self, sign: Sign, step: UpgradeFn) -> Self {
        self.history.upgrade = Some((sign, step));
        if matches!(sign, Sign::Other(_)) { self.watched() } else { self }
    }

    pub(crate) const fn fits_window(mut self, fit: Fit) -> Self {
        self.history.fit_window = Some(fit);
        self
    }

    pub(crate) const fn copied_scalars(mut self) -> Self {
        self.history.copied_scalars = true;
        self
    }

    const fn watched(mut self) -> Self {
        self.history.is_watched = true;
        self
    }

    /// Whether a pass may add this op to `module`: every generation that is to read it must have it.
    pub fn is_available(&self, module: &Module) -> bool {
        self.history.since <= module.target_version().oldest
    }

    /// Whether `llvm22` and `llvm23` write the op's enums as bare cases.
    pub fn has_bare_enums(&self) -> bool {
        !self.history.has_long_enums
            && self.properties.iter().any(|known| matches!(known.kind, PropertyKind::Enum(_)))
    }
}

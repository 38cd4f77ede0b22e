//! Which rewrites may apply in a run of a pass, and which did.

use tosa_ir::Location;

use super::Rewrite;

/// What the user has switched off, and what has been applied.
#[derive(Default)]
pub struct Ledger {
    pub disabled: Vec<&'static Rewrite>,
    /// How many more rewrites may apply, if there is a limit.
    pub remaining: Option<u64>,
    /// How often each has applied, if that is wanted.
    pub counts: Option<Vec<(&'static Rewrite, usize)>>,
    /// The last that applied, and where.
    pub last: Option<(&'static Rewrite, Location)>,
}

impl Ledger {
    #[inline]
    pub fn permits(&self, rewrite: &'static Rewrite) -> bool {
        self.remaining != Some(0) && !self.disabled.contains(&rewrite)
    }

    /// Notes that `rewrite` has been applied to the op at `location`.
    pub fn record(&mut self, rewrite: &'static Rewrite, location: Location) {
        self.last = Some((rewrite, location));
        self.remaining = self.remaining.map(|remaining| remaining.saturating_sub(1));
        let Some(counts) = &mut self.counts else { return };
        match counts.iter_mut().find(|(known, _)| *known == rewrite) {
            Some((_, count)) => *count += 1,
            None => counts.push((rewrite, 1)),
        }
    }
}

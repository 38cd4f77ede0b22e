//! The options that switch off passes and named rewrites.

use tosa_dialects::rewrite::{Action, Rewrite};

use super::{OptionValue, Pass, PassOption, PipelineError};

/// For a pass that stands for others.
pub(crate) const DISABLE: PassOption<Vec<String>> =
    PassOption::list("disable", &[], "The passes and the named rewrites to leave out");

/// For a pass that has rewrites.
pub(crate) const DISABLE_PATTERNS: PassOption<Vec<String>> =
    PassOption::list("disable-patterns", &[], "The named rewrites to leave out");
pub(crate) const ENABLE_PATTERNS: PassOption<Vec<String>> =
    PassOption::list("enable-patterns", &[], "The only patterns to apply. Folds still apply");

/// The items that `values`, which are those of the options of `pass`, have for a list `option`.
pub(super) fn items<'v>(
    pass: &Pass,
    values: &'v mut [OptionValue],
    option: &PassOption<Vec<String>>,
) -> Option<&'v mut Vec<String>> {
    let index = pass.options.iter().position(|own| own.name == option.spec.name)?;
    match &mut values[index] {
        OptionValue::List(items) => Some(items),
        _ => None,
    }
}

/// The rewrites of `pass` that the `values` of its options switch off.
pub(super) fn disabled_rewrites(
    pass: &'static Pass,
    values: &mut [OptionValue],
) -> Result<Vec<&'static Rewrite>, PipelineError> {
    let [disabled, enabled] = [&DISABLE_PATTERNS, &ENABLE_PATTERNS]
        .map(|option| items(pass, values, option).cloned().unwrap_or_default());
    if disabled.is_empty() && enabled.is_empty() {
        return Ok(Vec::new());
    }
    let mut rewrites = pass.all_rewrites();
    // LLVM's labels are class names. One that is unknown may be of a dialect that we leave alone.
    let is_misspelt = |name: &&String| {
        !name.contains(char::is_uppercase) && !rewrites.iter().any(|it| it.is_named(name))
    };
    if let Some(name) = disabled.iter().chain(&enabled).find(is_misspelt) {
        return Err(PipelineError::UnknownRewrite { pass: pass.name, name: name.clone() });
    }
    rewrites.retain(|rewrite| {
        let is_in = |names: &[String]| names.iter().any(|name| rewrite.is_named(name));
        let is_pattern = matches!(rewrite.action, Action::Pattern(_));
        is_in(&disabled) || is_pattern && !enabled.is_empty() && !is_in(&enabled)
    });
    Ok(rewrites)
}

/// The names that [`DISABLE`] gives, while the passes that it applies to are scheduled.
#[derive(Debug, Default)]
pub(super) struct Exclusions(Vec<Exclusion>);

#[derive(Debug)]
struct Exclusion {
    name: String,
    has_matched: bool,
}

impl Exclusions {
    /// Adds `names`, and returns what [`Self::leave`] needs to remove them.
    pub fn enter(&mut self, names: &[String]) -> usize {
        let before = self.0.len();
        self.0
            .extend(names.iter().map(|name| Exclusion { name: name.clone(), has_matched: false }));
        before
    }

    /// Removes the names that `pass` added. Each must have named something.
    pub fn leave(&mut self, pass: &'static Pass, before: usize) -> Result<(), PipelineError> {
        match self.0.drain(before..).find(|exclusion| !exclusion.has_matched) {
            Some(Exclusion { name, .. }) => {
                Err(PipelineError::UnknownPart { pass: pass.name, name })
            }
            None => Ok(()),
        }
    }

    /// The names that pass `test`.
    fn matching(&mut self, test: impl Fn(&str) -> bool) -> Vec<String> {
        let matches = self.0.iter_mut().filter(|exclusion| test(&exclusion.name));
        let note = |exclusion: &mut Exclusion| {
            exclusion.has_matched = true;
            exclusion.name.clone()
        };
        matches.map(note).collect()
    }

    pub fn excludes(&mut self, pass: &Pass) -> bool {
        !self.matching(|name| pass.is_named(name)).is_empty()
    }

    /// Adds the names of rewrites that `pass` has to the `values` of its options.
    pub fn pass_on(&mut self, pass: &Pass, values: &mut [OptionValue]) {
        let names = self.matching(|name| pass.all_rewrites().iter().any(|it| it.is_named(name)));
        if let Some(disabled) = items(pass, values, &DISABLE_PATTERNS) {
            disabled.extend(names);
        }
    }
}

//! Targets, and what each op asks of one.
//!
//! A [`Target`] is a version of the specification, a level, and a set of profiles and extensions. An
//! op's [`Availability`] is in the `availability.rs` of its family, and a [`Validator`] holds one
//! against the other.

mod availability;
mod conditions;
mod elements;
mod features;
mod first_version;
pub(crate) mod least;
pub mod level;
pub mod mend;
pub mod retyping;
mod validator;

use std::fmt::{self, Display};

use tosa_ir::{Attr, AttrData, AttrRef, Context, Diagnostic, OpRef};

pub use availability::Availability;
pub use features::{EXTENSION_NAMES, Features, PROFILE_NAMES};
pub use first_version::first_version;
pub use level::Level;
pub use validator::{Cause, Strictness, Validator, Violation};

/// The module attribute that holds the target.
pub const TARGET_ENV: &str = "tosa.target_env";

pub const VERSION_NAMES: &[&str] = &["1.0", "1.1.draft"];
pub const LEVEL_NAMES: &[&str] = &["8k", "none"];

/// A version of the TOSA specification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V1_0,
    V1_1,
}

impl Version {
    /// The first version that has all of `features`.
    fn of(features: Features) -> Self {
        if features.has_any(Features::SINCE_1_1) { Self::V1_1 } else { Self::V1_0 }
    }
}

impl Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(VERSION_NAMES[*self as usize])
    }
}

/// What an implementation of TOSA supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub version: Version,
    pub level: Level,
    pub features: Features,
}

/// The target of a module that names none.
impl Default for Target {
    fn default() -> Self {
        Self { version: Version::V1_0, level: Level::EightK, features: Features::PROFILES }
    }
}

impl Target {
    /// The `#tosa.target_env` of the nearest module that has one, at or around `op`.
    pub fn attribute_of(op: OpRef<'_>) -> Option<AttrRef<'_>> {
        let scopes = std::iter::once(op).chain(op.ancestors());
        scopes.filter_map(|scope| scope.attr(TARGET_ENV)).find(|attr| attr.get("level").is_some())
    }

    /// A `#tosa.target_env` with these fields, which [`Self::read`] checks.
    pub fn attribute(
        context: &Context,
        version: &str,
        level: &str,
        profiles: &[String],
        extensions: &[String],
    ) -> Attr {
        // A case that cannot be a bare word is written as a string.
        let case = |name: &str| match name.starts_with(char::is_numeric) {
            true => context.string_attr(name),
            false => context.intern_attr(AttrData::Keyword(context.ident(name))),
        };
        let list = |names: &[String]| {
            context.array_attr(&names.iter().map(|name| case(name)).collect::<Vec<_>>())
        };
        let fields = [
            context.named("specification_version", case(version)),
            context.named("level", case(level)),
            context.named("profiles", list(profiles)),
            context.named("extensions", list(extensions)),
        ];
        let kind = context.ident("target_env");
        context.intern_attr(AttrData::Record { kind, fields: fields.into() })
    }

    /// The target that a `#tosa.target_env` describes, or why there is no such target.
    pub fn read(attr: AttrRef<'_>) -> Result<Self, String> {
        let field = |name| attr.get(name).ok_or_else(|| format!("the target has no '{name}'"));
        let list = |name, what, known| -> Result<Vec<Features>, String> {
            let list = field(name)?.as_array().ok_or_else(|| format!("'{name}' is not a list"))?;
            let cases = list.iter().map(|&item| case(attr.context().attr(item), what, known));
            cases.map(|name| Ok(Features::named(name?).unwrap_or_default())).collect()
        };
        let version = match case(field("specification_version")?, "versions", VERSION_NAMES)? {
            "1.0" => Version::V1_0,
            _ => Version::V1_1,
        };
        let level = match case(field("level")?, "levels", LEVEL_NAMES)? {
            "none" => Level::None,
            _ => Level::EightK,
        };
        let profiles = list("profiles", "profiles", PROFILE_NAMES)?;
        let mut features = profiles.into_iter().fold(Features::NONE, Features::and);
        for extension in list("extensions", "extensions", EXTENSION_NAMES)? {
            let (since, bases) = (Version::of(extension), extension.base_profiles());
            if version < since {
                return Err(format!(
                    "extension '{extension}' is not compatible with the target version {version}, \
                     minimum required version is {since}"
                ));
            }
            if !features.has_any(bases) {
                let bases = bases.names().rev().collect::<Vec<_>>().join(", ");
                return Err(format!(
                    "use of extension '{extension}' requires any of profiles: [{bases}] to be \
                     enabled in the target"
                ));
            }
            features = features | extension;
        }
        Ok(Self { version, level, features })
    }

    /// The target of the nearest module that names one, at or around `op`, or else the default.
    pub fn of(op: OpRef<'_>) -> Result<Self, Diagnostic> {
        let target = Self::attribute_of(op).map_or(Ok(Self::default()), Self::read);
        target.map_err(|why| Diagnostic::error(op.location(), why))
    }

    /// The flag that attaches this target, grown to have `wanted` in at least `version`.
    pub(crate) fn flag_with(self, wanted: Features, version: Version) -> String {
        let mut features = self.features | wanted;
        for extension in wanted.extensions().members() {
            if !features.has_any(extension.base_profiles()) {
                features = features | extension.base_profiles();
            }
        }
        let mut options = Vec::new();
        if self.version.max(version).max(Version::of(features)) == Version::V1_1 {
            options.push(format!("specification_version={}", Version::V1_1));
        }
        if self.level == Level::None {
            options.push("level=none".into());
        }
        for (name, set) in
            [("profiles", features.profiles()), ("extensions", features.extensions())]
        {
            if !set.is_empty() {
                options.push(format!("{name}={}", set.names().collect::<Vec<_>>().join(",")));
            }
        }
        format!("--tosa-attach-target='{}'", options.join(" "))
    }

    /// The help for an op that needs `wanted` in at least `version`.
    pub(crate) fn help(self, wanted: Features, version: Version) -> String {
        format!("if the back end allows, first run {}", self.flag_with(wanted, version))
    }
}

/// The one of `known` that a bare word or a string spells.
fn case(attr: AttrRef<'_>, what: &str, known: &[&'static str]) -> Result<&'static str, String> {
    let spelled = match attr.data() {
        AttrData::Keyword(word) => Some(attr.context().text(*word)),
        _ => attr.as_str(),
    };
    known.iter().copied().find(|&name| Some(name) == spelled).ok_or_else(|| {
        format!("expected one of [{}] for supported TOSA {what}, got: {attr}", known.join(", "))
    })
}

/// The vocabulary that availability is written in.
pub(crate) mod prelude {
    pub(crate) use super::availability::Slot::*;
    pub(crate) use super::availability::{EITHER, EXTENDED, FP, INT, Row, Slot, row};
    pub(crate) use super::conditions::*;
    pub(crate) use super::elements::Types;
    pub(crate) use super::elements::sets::*;
    pub(crate) use super::level::{self, Level, MAX_KERNEL, MAX_STRIDE};
    pub(crate) use super::{Availability, Features, Target, Version};
    pub(crate) use crate::checking::*;
}

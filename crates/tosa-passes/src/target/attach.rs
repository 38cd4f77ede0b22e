//! `--tosa-attach-target`.

use tosa_dialects::target::{
    EXTENSION_NAMES, LEVEL_NAMES, PROFILE_NAMES, TARGET_ENV, Target, VERSION_NAMES,
};
use tosa_ir::{Attr, Diagnostic, Module, Op};

use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption};

pub(super) const VERSION: PassOption<String> = PassOption::text(
    "specification_version",
    "1.0",
    VERSION_NAMES,
    "The version of the TOSA specification",
);
pub(super) const LEVEL: PassOption<String> =
    PassOption::text("level", "8k", LEVEL_NAMES, "The bounds on ranks, sizes and windows");
pub(super) const PROFILES: PassOption<Vec<String>> =
    PassOption::list("profiles", PROFILE_NAMES, "The profiles that the target has");
pub(super) const EXTENSIONS: PassOption<Vec<String>> =
    PassOption::list("extensions", EXTENSION_NAMES, "The extensions that the target has");

pub(crate) static PASS: Pass = Pass {
    name: "tosa-attach-target",
    title: Some("TosaAttachTarget"),
    summary: "Record the target that the module is meant for",
    details: "Sets the module's `tosa.target_env`, which `--tosa-validate` reads. See \
        [Validation](validation.md).",
    anchor: Anchor::Module,
    options: &[EXTENSIONS.spec, LEVEL.spec, PROFILES.spec, VERSION.spec],
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let (version, level) = (context.option(&VERSION), context.option(&LEVEL));
    let (profiles, extensions) = (context.option(&PROFILES), context.option(&EXTENSIONS));
    Ok(attach(module, root, Target::attribute(module, &version, &level, &profiles, &extensions))?)
}

/// Sets the module's target, if there is such a target.
pub(super) fn attach(module: &mut Module, root: Op, target: Attr) -> Result<(), Diagnostic> {
    Target::read(module.attr(target))
        .map_err(|why| Diagnostic::error(module.op(root).location(), why))?;
    module.set_attribute(root, TARGET_ENV, target);
    Ok(())
}

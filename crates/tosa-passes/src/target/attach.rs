//! `--tosa-attach-target`.

use tosa_dialects::target::{
    EXTENSION_NAMES, LEVEL_NAMES, PROFILE_NAMES, TARGET_ENV, Target, VERSION_NAMES,
};
use tosa_ir::{Diagnostic, Module, Op};

use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption};

const VERSION: PassOption<String> = PassOption::text(
    "specification_version",
    "1.0",
    VERSION_NAMES,
    "The version of the TOSA specification",
);
const LEVEL: PassOption<String> =
    PassOption::text("level", "8k", LEVEL_NAMES, "The bounds on ranks, sizes and windows");
const PROFILES: PassOption<Vec<String>> =
    PassOption::list("profiles", PROFILE_NAMES, "The profiles that the target has");
const EXTENSIONS: PassOption<Vec<String>> =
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
    let target = Target::attribute(module, &version, &level, &profiles, &extensions);
    Target::read(module.attr(target))
        .map_err(|why| Diagnostic::error(module.op(root).location(), why))?;
    module.set_attribute(root, TARGET_ENV, target);
    Ok(())
}

//! `--tosa-validate`.

use tosa_dialects::target::{
    EXTENSION_NAMES, Features, LEVEL_NAMES, Level, Strictness, Target, Validator,
};
use tosa_ir::{Diagnostic, Module, Op};

use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption, Role};

const STRICT: PassOption<bool> = PassOption::flag(
    "strict-op-spec-alignment",
    false,
    "Also check profiles, extensions and the ERROR_IF conditions",
);
const ANY_COMBINATION: PassOption<bool> = PassOption::flag(
    "allow-invalid-op-datatype-combinations",
    false,
    "Let through combinations of types that no target supports",
);
const SIGNATURES: PassOption<bool> = PassOption::flag(
    "validate-function-signature",
    true,
    "Check the arguments and results of functions",
);

// Up to LLVM 21, the target is given to the pass. `bi`, `mi` and `mt` are the profiles of TOSA 0.80.
const PROFILE: PassOption<Vec<String>> = PassOption::list(
    "profile",
    &["pro_int", "pro_fp", "none", "bi", "mi", "mt", "undefined"],
    "Use these profiles in place of the target's, as up to LLVM 21",
);
const EXTENSION: PassOption<Vec<String>> =
    PassOption::list("extension", &[], "Use these extensions in place of the target's");
const LEVEL: PassOption<String> =
    PassOption::text("level", "", LEVEL_NAMES, "Use this level in place of the target's");

pub(crate) static PASS: Pass = Pass {
    name: "tosa-validate",
    title: Some("TosaValidation"),
    summary: "Report all that the module's target cannot run",
    details: "Without an attached target, this is version 1.0 at level 8K, with both profiles and \
        no extension. See [Validation](validation.md).",
    anchor: Anchor::Module,
    options: &[
        ANY_COMBINATION.spec,
        EXTENSION.spec,
        LEVEL.spec,
        PROFILE.spec,
        STRICT.spec,
        SIGNATURES.spec,
    ],
    role: Role::Verifies,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let root = module.op(root);
    let target = with_options(Target::of(root)?, context);
    let target = target.map_err(|why| Diagnostic::error(root.location(), why))?;
    let strictness = Strictness {
        follows_specification: context.option(&STRICT),
        checks_combinations: !context.option(&ANY_COMBINATION),
        checks_signatures: context.option(&SIGNATURES),
    };
    let violations = Validator::new(target, strictness).validate(root);
    if violations.is_empty() { Ok(()) } else { Err(violations.into()) }
}

/// `target` with the parts that the pass's options replace.
fn with_options(mut target: Target, context: &PassContext<'_>) -> Result<Target, String> {
    match context.option(&LEVEL).as_str() {
        "8k" => target.level = Level::EightK,
        "none" => target.level = Level::None,
        _ => {}
    }
    let profiles = context.option(&PROFILE).into_iter().map(|name| match name.as_str() {
        "bi" => Features::INT,
        "mi" | "mt" | "undefined" => Features::PROFILES,
        name => Features::named(name).unwrap_or_default(),
    });
    let profiles = profiles.reduce(Features::and).unwrap_or(target.features.profiles());
    let mut extensions = None;
    for name in context.option(&EXTENSION) {
        if name != "none" && !EXTENSION_NAMES.contains(&name.as_str()) {
            let known = EXTENSION_NAMES.join(", ");
            return Err(format!("unknown TOSA extension '{name}', expected one of [{known}]"));
        }
        let named = Features::named(&name).unwrap_or_default();
        extensions = Some(extensions.unwrap_or(Features::NONE) | named);
    }
    target.features = profiles | extensions.unwrap_or(target.features.extensions());
    Ok(target)
}

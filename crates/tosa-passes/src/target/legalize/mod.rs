//! `--legalize`, which applies the mends that a module's violations call for.

mod mends;

use foldhash::HashMap;
use tosa_dialects::target::mend::MENDS as REWRITES;
use tosa_dialects::target::{Cause, Strictness, Target, Validator, Violation};
use tosa_dialects::target::{LEVEL_NAMES, PROFILE_NAMES, VERSION_NAMES};
use tosa_dialects::{OpExt, Trait, builtin, func};
use tosa_ir::{Diagnostic, Module, Op, OpRef, Type};

use self::mends::{MENDS, Mend};
use super::attach::{self, EXTENSIONS, PROFILES};
use crate::manager::DISABLE_PATTERNS;
use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption, Pipeline, Role};

// An empty default tells that the option was not given.
const VERSION: PassOption<String> = attach::VERSION.without_default();
const LEVEL: PassOption<String> = attach::LEVEL.without_default();

/// One mend can make work for another, but not for long.
const MAX_ROUNDS: usize = 8;

pub(crate) static PASS: Pass = Pass {
    name: "legalize",
    summary: "Make the model valid for a target",
    details: "The target is the one that the options describe, or else the module's, or else that of \
        `--tosa-validate`. The pass mends only what that target lacks, and ends with strict \
        validation. See [Validation](validation.md#legalizing).",
    anchor: Anchor::Module,
    options: &[EXTENSIONS.spec, LEVEL.spec, PROFILES.spec, VERSION.spec, DISABLE_PATTERNS.spec],
    rewrites: &REWRITES,
    role: Role::EqualizesRanks,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    attach_requested_target(module, root, context)?;
    let target = Target::of(module.op(root))?;
    let signatures = signatures(module.op(root));
    let mut legalizer = Legalizer { module, root, context, target };
    legalizer.run("equalize-ranks")?;

    let mut violations = legalizer.violations();
    let mut obstacles: [Option<Diagnostic>; MENDS.len()] = std::array::from_fn(|_| None);
    for _ in 0..MAX_ROUNDS {
        let start = legalizer.module.revision();
        for (mend, obstacle) in MENDS.iter().zip(&mut obstacles) {
            let module = &*legalizer.module;
            let own = violations.iter().filter(|violation| mend.is_for(module, violation));
            let mut ops: Vec<Op> = own.map(|violation| violation.op).collect();
            ops.dedup();
            if ops.is_empty() {
                continue;
            }
            let revision = module.revision();
            *obstacle =
                (mend.apply)(&mut legalizer, &ops).err().and_then(|it| it.0.into_iter().next());
            if legalizer.module.revision() != revision {
                legalizer.context.count(format_args!("mends of {}", mend.subject), 1);
                violations = legalizer.violations();
            }
        }
        if legalizer.module.revision() == start {
            break;
        }
    }
    if !violations.is_empty() {
        let explained = violations.into_iter().map(|it| explain(module, it, &obstacles));
        return Err(explained.collect::<Vec<_>>().into());
    }
    report_signatures(module.op(root), &signatures, context);
    Ok(())
}

/// Attaches the target that the options describe, if any is given.
fn attach_requested_target(
    module: &mut Module,
    root: Op,
    context: &PassContext<'_>,
) -> Result<(), Diagnostic> {
    let (version, level) = (context.option(&VERSION), context.option(&LEVEL));
    let (mut profiles, extensions) = (context.option(&PROFILES), context.option(&EXTENSIONS));
    if version.is_empty() && level.is_empty() && profiles.is_empty() && extensions.is_empty() {
        return Ok(());
    }
    // Nothing is valid for a target without a profile.
    if profiles.is_empty() {
        profiles = PROFILE_NAMES.iter().map(|&name| name.to_owned()).collect();
    }
    let version = if version.is_empty() { VERSION_NAMES[0] } else { &version };
    let level = if level.is_empty() { LEVEL_NAMES[0] } else { &level };
    attach::attach(module, root, Target::attribute(module, version, level, &profiles, &extensions))
}

/// What the mends work on.
struct Legalizer<'a, 'c> {
    module: &'a mut Module,
    root: Op,
    context: &'a mut PassContext<'c>,
    target: Target,
}

impl Legalizer<'_, '_> {
    fn validator(&self) -> Validator {
        Validator::new(self.target, Strictness::STRICT)
    }

    /// What validation finds, and the ops of other dialects, which it lets through.
    fn violations(&self) -> Vec<Violation> {
        let root = self.module.op(self.root);
        let is_structure =
            |op: OpRef<'_>| op.is_any(&[&builtin::MODULE, &func::FUNC, &func::RETURN]);
        let foreign = root.walk().filter(|&op| !op.has(Trait::Tosa) && !is_structure(op));
        let foreign = foreign.map(|op| Violation {
            op: op.id(),
            cause: Cause::Dialect,
            error: op.error("is not an operator of TOSA"),
        });
        foreign.chain(self.validator().violations(root)).collect()
    }

    /// Runs other passes on the whole module.
    fn run(&mut self, passes: &str) -> Result<(), Failure> {
        self.run_on(self.root, passes)
    }

    fn run_on(&mut self, op: Op, passes: &str) -> Result<(), Failure> {
        let pipeline = Pipeline::parse(passes).expect("the mends name passes of the table");
        self.context.run_nested(&pipeline, self.module, op)
    }
}

/// The error for a violation that is left, with the reason as its help.
fn explain(module: &Module, violation: Violation, obstacles: &[Option<Diagnostic>]) -> Diagnostic {
    let mut own = MENDS.iter().zip(obstacles).filter(|(mend, _)| mend.is_for(module, &violation));
    let reason = own.rfind(|(mend, obstacle)| obstacle.is_some() || !mend.excuse.is_empty());
    let why = match (reason, violation.error.help()) {
        (Some((_, Some(obstacle))), _) => match obstacle.help() {
            Some(help) => format!("a pass {}: {help}", obstacle.message()),
            None => obstacle.message().to_owned(),
        },
        (Some((Mend { excuse, .. }, None)), _) => (*excuse).to_owned(),
        (None, Some(help)) => {
            // This pass takes the same options.
            let help = help.replace("first run --tosa-attach-target", "use --legalize");
            format!("no exact rewrite does without it; {help}")
        }
        (None, None) if violation.cause == Cause::Condition => {
            "the op is an error on every target".into()
        }
        (None, None) => "no exact rewrite does without it".into(),
    };
    violation.error.with_help(format_args!("not mended, as {why}"))
}

fn signatures(root: OpRef<'_>) -> HashMap<Op, Type> {
    root.walk().filter_map(|op| Some((op.id(), function_type(op)?))).collect()
}

fn function_type(op: OpRef<'_>) -> Option<Type> {
    let (inputs, results) = func::signature(Some(op).filter(|op| op.is(&func::FUNC))?)?;
    Some(op.module().function_type(inputs, results))
}

fn report_signatures(root: OpRef<'_>, before: &HashMap<Op, Type>, context: &mut PassContext<'_>) {
    for op in root.walk() {
        if let Some((new, &old)) = function_type(op).zip(before.get(&op.id()))
            && new != old
        {
            let [old, new] = [old, new].map(|ty| root.module().ty(ty));
            let message = format_args!("the signature changes from '{old}' to '{new}'");
            context.warn(Diagnostic::warning(op.location(), message));
        }
    }
}

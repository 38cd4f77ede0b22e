//! What is wrong with an op's element types, and what would mend it.

use tosa_ir::{Diagnostic, FloatFormat, OpRef, TypeData, TypeRef};

use super::Strictness;
use crate::target::availability::{Combination, Requirement};
use crate::target::elements::{self, Types};
use crate::target::{Availability, Features, Target};
use crate::{OpDef, OpExt, func};

const NARROW_I64: &str = "--tosa-narrow-i64-to-i32";

/// A message and its help.
pub(super) type Fault = (String, String);

pub(super) fn illegal_element(op: OpRef<'_>, ty: TypeRef<'_>) -> Diagnostic {
    let element = ty.element();
    let error =
        op.error(format_args!("is not profile-aligned: element type '{element}' is not legal"));
    let boundaries = if op.is(&func::FUNC) { "=convert-function-boundaries" } else { "" };
    match element.data() {
        TypeData::Float(FloatFormat::F64) => {
            error.with_help(format_args!("--tosa-narrow-f64-to-f32{boundaries} makes it f32"))
        }
        TypeData::Integer(_) if elements::classify(element).is_some() => {
            error.with_help("--tosa-convert-integer-type-to-signless drops the sign from the type")
        }
        TypeData::Quantized(_) => error.with_help(format_args!(
            "TOSA keeps scales and zero points in its ops: export the tensor as its storage type, {}",
            element.storage()
        )),
        _ => error.with_help("no profile or extension has this type"),
    }
}

/// What is wrong with an op of these element types, if anything.
pub(super) fn combination_fault(
    def: &OpDef,
    table: &Availability,
    types: &[Types],
    target: Target,
    strictness: Strictness,
) -> Option<Fault> {
    let requirements = table.requirements(types);
    let has_i64 = types.contains(&elements::sets::I64);
    if requirements.is_empty() {
        if !strictness.checks_combinations || !table.has_columns() {
            return None;
        }
        let spell = |types: Combination| {
            types.into_iter().map(elements::name).collect::<Vec<_>>().join(",")
        };
        let message = format!(
            "illegal: operation operand/result data types did not align with any profile or \
             extension, got ({}), did you mean ({})? Otherwise, please refer to the 'supported data \
             types' for '{}' in the specification.",
            spell(table.decided(types)),
            spell(table.nearest(types)),
            def.name
        );
        let help = match has_i64 {
            true => format!("{NARROW_I64} turns i64 into i32"),
            false => "no target has these types: cast the operands to some that one has".into(),
        };
        return Some((message, help));
    }
    if !strictness.follows_specification || requirements.iter().any(|it| it.is_met_by(target)) {
        return None;
    }
    let message = unmet(&requirements, Features::profiles, Features::has_any, target)
        .or_else(|| unmet(&requirements, Features::extensions, Features::has_all, target))
        .unwrap_or_else(|| "illegal: no profile or extension of the target has these types".into());
    let mut help = remedy(&requirements, target);
    if has_i64 && !target.features.has_any(Features::INT64) {
        help = format!("{NARROW_I64} turns i64 into i32; or, {help}");
    }
    Some((message, help))
}

/// The message for a target that meets none of `requirements` in one `part`: their profiles, or
/// their extensions.
fn unmet(
    requirements: &[Requirement],
    part: fn(Features) -> Features,
    has: fn(Features, Features) -> bool,
    target: Target,
) -> Option<String> {
    let mut alternatives = Vec::new();
    for (at, &Requirement { features, since, .. }) in requirements.iter().enumerate() {
        let (wanted, version) = (part(features), target.version);
        if wanted.is_empty() || requirements[..at].iter().any(|it| part(it.features) == wanted) {
            continue;
        }
        let mut lacks = Vec::new();
        if version < since {
            lacks.push(format!(
                "requires specification version compatible with {since} (got {version})"
            ));
        }
        if !has(target.features, wanted) {
            let how = if wanted.extensions().members().count() > 1 { "all" } else { "any" };
            lacks.push(format!("requires {how} of [{wanted}] profiles/extensions"));
        }
        if lacks.is_empty() {
            return None;
        }
        alternatives.push(lacks.join(" and "));
    }
    (!alternatives.is_empty()).then(|| {
        format!("illegal: {} to be specified in the target environment", alternatives.join(" OR "))
    })
}

/// The help that names the least change to `target` that meets `requirements`.
fn remedy(requirements: &[Requirement], target: Target) -> String {
    let changes = requirements.iter().map(|&Requirement { features, since, .. }| {
        let profiles = features.profiles();
        let profile = profiles.members().next().filter(|_| !target.features.has_any(profiles));
        let extensions = features.extensions().without(target.features);
        (since.max(target.version), profile.unwrap_or_default() | extensions)
    });
    let least = changes.min_by_key(|(since, added)| (*since, added.members().count()));
    let (version, added) = least.unwrap_or((target.version, Features::NONE));
    target.help(added, version)
}

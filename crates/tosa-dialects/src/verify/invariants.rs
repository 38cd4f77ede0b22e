//! Checks that an op has the operands, results, regions and properties that its entry declares.
//! Later checks rely on them.

use std::iter::repeat_n;

use tosa_ir::{Diagnostic, List, OpRef, TypeRef, ValueRef};

use super::{Check, ensure};
use crate::def::constraint::{block_scaling_fault, declarations_of, suits};
use crate::def::{Aspect, Constraint, Matching, SEGMENT_SIZES, TypeRule, ValueDecl};
use crate::{OpDef, Presence, Trait};

pub(super) fn check(op: OpRef<'_>, def: &OpDef) -> Check {
    counts(op, def)?;
    if def.has(Trait::SingleBlock) {
        single_blocks(op, def)?;
    }
    if def.has_segments() {
        segments(op, def)?;
        properties(op, def)?;
        let sizes = SEGMENT_SIZES.integers(op).iter();
        let each = def.operands.iter().zip(sizes).flat_map(|(it, &len)| repeat_n(it, len as usize));
        types(op, "operand", each, op.operands())?;
    } else {
        properties(op, def)?;
        types(op, "operand", declarations_of(def.operands, op.operand_count()), op.operands())?;
    }
    types(op, "result", declarations_of(def.results, op.result_count()), op.results())?;
    if let Some(matching) = def.matching {
        all_match(op, def, matching)?;
    }
    for rule in def.type_rules {
        follows(op, def, rule)?;
    }
    if def.has(Trait::SingleBlock) {
        for (number, (region, name)) in op.regions().zip(def.regions).enumerate() {
            ensure!(
                op,
                region.entry().is_some(),
                "region #{number} ('{name}') failed to verify constraint: region with 1 blocks"
            );
        }
    }
    Ok(())
}

fn counts(op: OpRef<'_>, def: &OpDef) -> Check {
    if op.regions().len() != def.regions.len() {
        return Err(match def.regions.len() {
            0 => op.error("requires zero regions"),
            1 => op.error("requires one region"),
            expected => op.error(format_args!("expected {expected} regions")),
        });
    }
    if !suits(def.results, op.results().len()) {
        return Err(match def.results.len() {
            0 => op.error("requires zero results"),
            1 => op.error("requires one result"),
            expected => op.error(format_args!("expected {expected} results")),
        });
    }
    let successors = op.successors().len();
    ensure!(op, successors == 0, "requires 0 successors but found {successors}");
    let found = op.operands().len();
    if !suits(def.operands, found) {
        let single = def.operands.iter().filter(|declared| !declared.variadic).count();
        return Err(match def.operands.len() {
            declared if declared > single => {
                op.error(format_args!("expected {single} or more operands, but found {found}"))
            }
            0 => op.error("requires zero operands"),
            1 => op.error("requires a single operand"),
            expected => op.error(format_args!("expected {expected} operands, but found {found}")),
        });
    }
    Ok(())
}

/// Whether [`OpDef::values`] can tell the operands of `op` apart.
pub(crate) fn has_declared_operands(op: OpRef<'_>, def: &OpDef) -> bool {
    suits(def.operands, op.operand_count()) && (!def.has_segments() || segments(op, def).is_ok())
}

fn segments(op: OpRef<'_>, def: &OpDef) -> Check {
    let name = SEGMENT_SIZES.name;
    let Some(stated) = SEGMENT_SIZES.of(op) else { return Err(segments_mismatch(op, 0)) };
    let sizes = SEGMENT_SIZES.integers(op);
    let (found, declared) = (sizes.len(), def.operands.len());
    let is_array = SEGMENT_SIZES.kind.accepts(stated);
    ensure!(op, is_array, "requires dense i32 array attribute '{name}'");
    ensure!(
        op,
        found == declared,
        "'{name}' attribute for specifying operand segments must have {declared} elements, but got \
         {found}"
    );
    let are_lengths = sizes.iter().all(|&size| size >= 0);
    ensure!(op, are_lengths, "'{name}' attribute cannot have negative elements");
    let total = sizes.iter().sum::<i64>();
    if total != op.operand_count() as i64 {
        return Err(segments_mismatch(op, total));
    }
    for (operand, size) in def.operands.iter().zip(sizes) {
        let holds = operand.variadic || *size == 1;
        ensure!(op, holds, "requires one operand '{}', but '{name}' has {size}", operand.name);
    }
    Ok(())
}

fn segments_mismatch(op: OpRef<'_>, total: i64) -> Diagnostic {
    op.error(format_args!(
        "operand count ({}) does not match with the total size ({total}) specified in attribute '{}'",
        op.operand_count(),
        SEGMENT_SIZES.name
    ))
}

fn single_blocks(op: OpRef<'_>, def: &OpDef) -> Check {
    for (number, region) in op.regions().enumerate() {
        ensure!(op, region.blocks().len() <= 1, "expects region #{number} to have 0 or 1 blocks");
        let is_filled = region.blocks().all(|block| block.first_op().is_some());
        ensure!(op, is_filled || def.has(Trait::GraphRegion), "expects a non-empty block");
    }
    Ok(())
}

fn properties(op: OpRef<'_>, def: &OpDef) -> Check {
    let mut missing = None;
    for property in def.properties {
        let (name, kind) = (property.name, property.kind);
        match op.attr(name) {
            Some(attr) => {
                ensure!(
                    op,
                    kind.accepts(attr),
                    "attribute '{name}' failed to satisfy constraint: {kind}"
                );
            }
            // LLVM looks for them in alphabetical order.
            None if property.presence == Presence::Required => {
                missing = Some(missing.map_or(name, |other| name.min(other)));
            }
            None => {}
        }
    }
    missing.map_or(Ok(()), |name| Err(op.error(format_args!("requires attribute '{name}'"))))
}

#[inline]
fn types<'m>(
    op: OpRef<'m>,
    role: &str,
    declarations: impl Iterator<Item = &'static ValueDecl>,
    values: impl List<ValueRef<'m>>,
) -> Check {
    for (number, (declared, value)) in declarations.zip(values).enumerate() {
        let (constraint, ty) = (declared.constraint, value.ty());
        if !constraint.accepts(ty) {
            let variadic = if declared.variadic { "variadic of " } else { "" };
            let detail = block_scaling_fault(ty, false)
                .filter(|_| matches!(constraint, Constraint::Tensor(..)))
                .map_or(String::new(), |fault| format!(": {fault}"));
            return Err(op.error(format_args!(
                "{role} #{number} must be {variadic}{constraint}{detail}, but got '{ty}'"
            )));
        }
    }
    Ok(())
}

fn all_match(op: OpRef<'_>, def: &OpDef, Matching { aspect, names }: Matching) -> Check {
    let first = type_named(op, def, names[0]);
    let matches = |name: &&str| {
        let Some((a, b)) = first.zip(type_named(op, def, name)) else { return false };
        match aspect {
            Aspect::Type => a == b,
            Aspect::ElementType => a.element() == b.element(),
            Aspect::Rank => a.rank() == b.rank(),
            Aspect::Shape => a.shape() == b.shape(),
            Aspect::ElementCount => a.element_count() == b.element_count(),
        }
    };
    let holds = names[1..].iter().all(matches);
    ensure!(op, holds, "failed to verify that all of {{{}}} have same {aspect}", names.join(", "));
    Ok(())
}

fn follows(op: OpRef<'_>, def: &OpDef, rule: &TypeRule) -> Check {
    let expected = type_named(op, def, rule.from).map(|from| rule.relation.apply(from));
    let mut values = def.group(rule.of).into_iter().flat_map(|group| def.values(op, group));
    let holds = values.all(|value| Some(value.type_id()) == expected);
    ensure!(op, holds, "failed to verify that {}", rule.summary);
    Ok(())
}

/// The type of the operand, result or property with this name.
fn type_named<'m>(op: OpRef<'m>, def: &OpDef, name: &str) -> Option<TypeRef<'m>> {
    match def.group(name) {
        Some(group) => Some(def.values(op, group).next()?.ty()),
        None => op.attr(name)?.ty(),
    }
}

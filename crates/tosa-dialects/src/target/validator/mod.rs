//! Holding ops against a target.

mod computed;
mod sizes;
mod types;

use foldhash::HashMap;
use tosa_ir::{Diagnostic, Op, OpName, OpRef, Type, TypeRef};

use self::computed::ComputedShapes;
use self::sizes::{rank_excess, size_excess, sizes};
use self::types::{Fault, combination_fault, illegal_element};
use super::availability::Combination;
use super::elements::{self, Types};
use super::{Features, Target, Version};
use crate::verify::Check;
use crate::{OpDef, OpExt, Trait, ValueExt, func, tosa};

/// Which checks to make.
#[derive(Clone, Copy, Debug)]
pub struct Strictness {
    /// Check profiles, extensions and `ERROR_IF` conditions, and refuse unsigned types everywhere.
    pub follows_specification: bool,
    /// Refuse combinations of types that no target supports.
    pub checks_combinations: bool,
    /// Check the arguments and results of functions.
    pub checks_signatures: bool,
}

impl Strictness {
    pub const STRICT: Self =
        Self { follows_specification: true, checks_combinations: true, checks_signatures: true };
}

/// One thing that keeps an op from running on a target.
#[derive(Debug)]
pub struct Violation {
    pub op: Op,
    pub cause: Cause,
    pub error: Diagnostic,
}

/// The kind of a [`Violation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The op is not TOSA's. Validation lets that through, as LLVM's does.
    Dialect,
    /// The target lacks the op for these element types.
    Types,
    /// It lacks the op for these properties or ranks.
    Form,
    NotConstant,
    UnknownSize,
    Rank,
    /// Another bound of the level.
    Limit,
    /// An `ERROR_IF`.
    Condition,
}

/// The outcome of a check that can fail for several causes.
type Finding = Result<(), (Cause, Diagnostic)>;

/// Finds what keeps verified ops from running on a target.
pub struct Validator {
    target: Target,
    strictness: Strictness,
    judges_storage: bool,
    /// By type, filled as types are met.
    facts: Vec<Option<Facts>>,
    /// What is wrong with each op and combination of types met so far.
    faults: HashMap<(OpName, Combination), Option<Fault>>,
    violations: Vec<Violation>,
}

/// What the checks need to know of a type.
#[derive(Clone, Copy)]
struct Facts {
    /// The element type, if the specification knows it. A `!tosa.shape` has the empty set.
    element: Option<Types>,
    is_unsigned: bool,
    is_within_level: bool,
}

impl Facts {
    fn of(ty: TypeRef<'_>, target: Target) -> Self {
        Self {
            element: ty.as_tosa_shape().map(|_| 0).or_else(|| elements::classify(ty.element())),
            is_unsigned: ty.element().as_integer().is_some_and(|integer| integer.is_unsigned()),
            is_within_level: rank_excess(ty, target).or(size_excess(ty, target)).is_none(),
        }
    }
}

impl Validator {
    pub fn new(target: Target, strictness: Strictness) -> Self {
        let (facts, faults, violations) = Default::default();
        Self { target, strictness, judges_storage: false, facts, faults, violations }
    }

    /// Takes a quantized type for the integer that stores it, as a back end does.
    pub(super) fn judging_storage(self) -> Self {
        Self { judges_storage: true, ..self }
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// The errors of `root` and of every op in it, in the order of the text.
    pub fn validate(self, root: OpRef<'_>) -> Vec<Diagnostic> {
        self.violations(root).into_iter().map(|violation| violation.error).collect()
    }

    /// As [`Self::validate`], with the op and the cause of each.
    pub fn violations(mut self, root: OpRef<'_>) -> Vec<Violation> {
        self.facts = vec![None; root.module().type_capacity()];
        let mut shapes = ComputedShapes::default();
        for op in root.walk() {
            let Some(def) = op.def() else { continue };
            if def.has(Trait::Tosa) {
                match shapes.resolve(op, def) {
                    Some(resolved) => {
                        let known = self.violations.len();
                        self.resolved_op(resolved, def);
                        self.violations[known..].iter_mut().for_each(|it| it.op = op.id());
                    }
                    None => self.op(op, def),
                }
                let computes = def.has(Trait::ShapeOperator) && !def.has(Trait::Constant);
                if computes && self.strictness.follows_specification {
                    self.report(op, Cause::Condition, shapes.compute(op));
                }
            } else if def == &func::FUNC && self.strictness.checks_signatures {
                self.record(op, self.signature(op));
            }
        }
        self.violations
    }

    /// Whether a TOSA op passes by itself, whatever is in its regions.
    pub(super) fn accepts(&mut self, op: OpRef<'_>) -> bool {
        self.violations.clear();
        op.def().inspect(|def| self.op(op, def));
        self.violations.is_empty()
    }

    #[inline]
    fn report(&mut self, op: OpRef<'_>, cause: Cause, check: Check) {
        self.record(op, check.map_err(|error| (cause, error)));
    }

    #[inline]
    fn record(&mut self, op: OpRef<'_>, finding: Finding) {
        if let Err((cause, error)) = finding {
            self.violations.push(Violation { op: op.id(), cause, error });
        }
    }

    #[inline]
    fn facts(&mut self, ty: TypeRef<'_>) -> Facts {
        let work_out = || {
            let (facts, element) = (Facts::of(ty, self.target), ty.element());
            match self.judges_storage && element.as_quantized().is_some() {
                true => Facts { element: elements::classify_storage(element), ..facts },
                false => facts,
            }
        };
        match self.facts.get_mut(ty.id().index()) {
            Some(facts) => *facts.get_or_insert_with(work_out),
            None => work_out(),
        }
    }

    /// Checks an op whose shapes the verifier has not seen as constants.
    fn resolved_op(&mut self, op: OpRef<'_>, def: &OpDef) {
        match def.verify.map_or(Ok(()), |verify| verify(op)) {
            Ok(()) => self.op(op, def),
            error => self.report(op, Cause::Condition, error),
        }
    }

    fn op(&mut self, op: OpRef<'_>, def: &OpDef) {
        let availability = def.availability.form_of(op);
        let is_within_level = match self.types(op, def) {
            Ok(is_within_level) => is_within_level,
            // The other checks would only repeat that in other words.
            Err(error) => return self.report(op, Cause::Types, Err(error)),
        };
        let Self { target, strictness, .. } = *self;
        if !target.features.has_any(Features::DYNAMIC) {
            self.report(op, Cause::NotConstant, constant_operands(op, def, target));
        }
        let sizes = if is_within_level { Ok(()) } else { sizes(op, def, target) };
        let limits = || availability.limits.map_or(Ok(()), |check| check(op, target.level));
        self.record(op, sizes.and_then(|()| limits().map_err(|error| (Cause::Limit, error))));
        if let Some(check) = availability.options {
            self.report(op, Cause::Form, check(op, target));
        }
        if let Some(check) = availability.error_if.filter(|_| strictness.follows_specification) {
            self.report(op, Cause::Condition, check(op));
        }
    }

    /// Checks the element types of `op`, and returns whether all its types are within the level.
    fn types(&mut self, op: OpRef<'_>, def: &OpDef) -> Result<bool, Diagnostic> {
        let takes_unsigned =
            def.availability.takes_unsigned && !self.strictness.follows_specification;
        let (mut combination, mut is_within_level) = (Combination::new(), true);
        let mut add = |ty: Type| {
            let ty = op.module().ty(ty);
            let facts = self.facts(ty);
            is_within_level &= facts.is_within_level;
            match facts.element.filter(|_| takes_unsigned || !facts.is_unsigned) {
                Some(0) => {}
                Some(element) => combination.push(element),
                None => return Err(illegal_element(op, ty)),
            }
            Ok(())
        };
        op.operand_types().try_for_each(&mut add)?;
        type_property(op, def).into_iter().chain(op.result_types()).try_for_each(&mut add)?;
        if matches!(def.operands, [list] if list.variadic) && combination.len() > 2 {
            // The verifier gives a list of any length one element type.
            combination.drain(1..combination.len() - 1);
        }
        let Self { target, strictness, .. } = *self;
        let fault =
            self.faults.entry((op.name_id(), combination)).or_insert_with_key(|(_, types)| {
                combination_fault(
                    def,
                    def.availability.form(types.len()),
                    types,
                    target,
                    strictness,
                )
            });
        match fault {
            Some((message, help)) => Err(op.error(message).with_help(help)),
            None => Ok(is_within_level),
        }
    }

    fn signature(&self, function: OpRef<'_>) -> Finding {
        let (inputs, results) = func::signature(function).unwrap_or_default();
        let sides = [(inputs, "argument", "input argument"), (results, "return", "return value")];
        let view = |&ty: &Type| function.module().ty(ty);
        for (types, side, _) in sides {
            // LLVM blames a shape, whatever the type is.
            if !types.iter().map(view).all(TypeRef::is_tensor) {
                let message = format_args!(
                    "Function {side} types must be a tensor type to be TOSA compliant, got \
                     !tosa.shape type"
                );
                return Err((Cause::Types, function.error(message)));
            }
        }
        let all = inputs.iter().chain(results).map(view);
        for ty in all.clone() {
            let Facts { element, is_unsigned, .. } = Facts::of(ty, self.target);
            if element.is_none() || is_unsigned && self.strictness.follows_specification {
                return Err((Cause::Types, illegal_element(function, ty)));
            }
        }
        for (types, _, role) in sides {
            for (position, ty) in types.iter().map(view).enumerate() {
                if let Some(excess) = rank_excess(ty, self.target).or(size_excess(ty, self.target))
                {
                    return Err(excess.at(function, format_args!("{role} {position}"), ty));
                }
            }
        }
        if all.filter_map(TypeRef::shape).any(|shape| shape.contains(&0)) {
            let message = "Function argument or return types must not have zero dimensions";
            return Err((Cause::Condition, function.error(message)));
        }
        Ok(())
    }
}

/// The type that a property of `op` holds: that of an accumulator, or of a variable.
fn type_property(op: OpRef<'_>, def: &OpDef) -> Option<Type> {
    if def == &tosa::VARIABLE { tosa::variable_type(op) } else { Some(op.accumulator()?.id()) }
}

fn constant_operands(op: OpRef<'_>, def: &OpDef, target: Target) -> Check {
    let Some(position) =
        def.constant_operands(op).find(|&position| !op.operand(position).is_constant())
    else {
        return Ok(());
    };
    let message = format_args!(
        "expected compile time resolvable constant, but got variable value for operand #{position}"
    );
    Err(op.error(message).with_help(format_args!(
        "--constant-fold computes it if only constants feed it; or, {}",
        target.help(Features::DYNAMIC, Version::V1_0)
    )))
}

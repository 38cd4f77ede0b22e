//! `--tosa-narrow-i64-to-i32`, `--tosa-narrow-f64-to-f32` and `--tosa-narrow-f32-to-f16`.

use std::cell::RefCell;

use foldhash::HashMap;
use tosa_dialects::target::retyping::narrows_safely;
use tosa_dialects::{OpExt, Trait, evaluate, func};
use tosa_ir::{Attr, AttrData, AttrRef, Blob, Diagnostic, Module, Op, OpRef, ResourceBlob};
use tosa_ir::{Resource, Type, TypeRef};
use tosa_kernels::Tensor;

use super::retype::{Conversion, refusal, retype};
use crate::{Anchor, Body, Failure, Pass, PassContext, PassOption};

const AGGRESSIVE: PassOption<bool> = PassOption::flag(
    "aggressive-rewrite",
    false,
    "Narrow arithmetic too, and saturate or round the constants that do not fit",
);
const BOUNDARIES: PassOption<bool> = PassOption::flag(
    "convert-function-boundaries",
    false,
    "Narrow the arguments and results of functions, and do not cast them",
);

const ACCUMULATORS: PassOption<bool> =
    PassOption::flag("convert-accumulator-type", false, "Narrow each `acc_type` of f32 too");

const NARROWING: Pass = Pass {
    details: "The function's arguments must fit the narrow type. Without `aggressive-rewrite`, an \
        op whose result might not fit is an error, as is a constant that does not. See \
        [Validation](validation.md#narrowing).",
    anchor: Anchor::Function,
    options: &[AGGRESSIVE.spec, BOUNDARIES.spec],
    ..Pass::DEFAULT
};

pub(crate) static INTEGERS: Pass = Pass {
    name: "tosa-narrow-i64-to-i32",
    title: Some("TosaNarrowI64ToI32Pass"),
    summary: "Turn i64 into i32",
    body: Body::Run(|module, function, context| run(module, function, context, Type::I32)),
    ..NARROWING
};

pub(crate) static FLOATS: Pass = Pass {
    name: "tosa-narrow-f64-to-f32",
    title: Some("TosaNarrowF64ToF32Pass"),
    summary: "Turn f64 into f32",
    body: Body::Run(|module, function, context| run(module, function, context, Type::F32)),
    ..NARROWING
};

pub(crate) static HALVES: Pass = Pass {
    name: "tosa-narrow-f32-to-f16",
    title: Some("TosaNarrowF32ToF16Pass"),
    summary: "Turn f32 into f16",
    options: &[AGGRESSIVE.spec, ACCUMULATORS.spec, BOUNDARIES.spec],
    body: Body::Run(|module, function, context| run(module, function, context, Type::F16)),
    ..NARROWING
};

fn run(
    module: &mut Module,
    function: Op,
    context: &mut PassContext<'_>,
    to: Type,
) -> Result<(), Failure> {
    let rules = context.llvm_rules();
    let narrowing = Narrowing {
        to,
        allows_loss: context.option(&AGGRESSIVE),
        changes_signature: context.option(&BOUNDARIES),
        narrows_accumulators: to != Type::F16 || context.option(&ACCUMULATORS),
        narrowed: context.state(),
    };
    retype(module, function, &narrowing, rules)
}

/// The resource that stands for each wide one, by its element type and whether loss was allowed.
#[derive(Default)]
struct NarrowedResources(RefCell<HashMap<(Resource, Type, bool), Resource>>);

struct Narrowing<'a> {
    /// `i32`, `f32` or `f16`.
    to: Type,
    allows_loss: bool,
    changes_signature: bool,
    narrows_accumulators: bool,
    narrowed: &'a NarrowedResources,
}

impl Conversion for Narrowing<'_> {
    fn ty(&self, ty: TypeRef<'_>) -> Option<Type> {
        let element = if ty.is_tensor() { ty.element() } else { ty };
        let is_wide = match self.to {
            Type::F16 => element.id() == Type::F32,
            Type::F32 => element.id() == Type::F64,
            _ => element.as_integer().is_some_and(|integer| integer.width == 64),
        };
        is_wide.then(|| if ty.is_tensor() { ty.with_element(self.to) } else { self.to })
    }

    fn changes_signature(&self) -> bool {
        self.changes_signature
    }

    fn changes_accumulators(&self) -> bool {
        self.narrows_accumulators
    }

    fn admit(&self, op: OpRef<'_>) -> Result<(), Diagnostic> {
        let why = if op.is(&func::CALL) {
            "only TOSA ops are narrowed: run --inline first"
        } else if op.has(Trait::Constant) && !op.has(Trait::Tosa) {
            "only TOSA ops are narrowed: run --tosa-arith-const-to-tosa-const first"
        } else if !op.has(Trait::Tosa) {
            "only TOSA ops are narrowed"
        } else if !self.allows_loss && !narrows_safely(op, self.to) {
            let bits = op.module().ty(self.to).bit_width().unwrap_or(0);
            &format!(
                "its result may differ in {bits} bits: the option aggressive-rewrite accepts that"
            )
        } else {
            return Ok(());
        };
        Err(refusal(op, why))
    }

    fn attribute(&self, attr: AttrRef<'_>) -> Result<Attr, String> {
        let context = attr.context();
        let Some((wide, narrow)) =
            attr.ty().or(attr.as_type()).and_then(|ty| Some((ty, self.ty(ty)?)))
        else {
            return Ok(attr.id());
        };
        if attr.as_type().is_some() {
            return Ok(context.type_attr(narrow));
        }
        if let Some(origin) = attr.as_resource() {
            let resource = self.narrow_resource(attr, wide, origin)?;
            return Ok(context.intern_attr(AttrData::DenseResource { ty: narrow, resource }));
        }
        if let AttrData::Sparse { indices, values, .. } = *attr.data() {
            let values = self.attribute(context.attr(values))?;
            return Ok(context.intern_attr(AttrData::Sparse { ty: narrow, indices, values }));
        }
        let data = self.narrow(attr, wide)?;
        Ok(match attr.data() {
            AttrData::Integer { .. } => {
                context.integer_attr(narrow, data.integer_at(0).unwrap_or_default())
            }
            AttrData::Float { .. } => {
                context.float_attr(narrow, data.float_at(0).unwrap_or_default())
            }
            _ => evaluate::dense_attr(&data, context.ty(narrow)),
        })
    }
}

impl Narrowing<'_> {
    fn check(&self, is_exact: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
        match is_exact || self.allows_loss {
            true => Ok(()),
            false => Err(format!("{}: the option aggressive-rewrite accepts the loss", fault())),
        }
    }

    /// The nearest values of the narrow type.
    fn narrow(&self, attr: AttrRef<'_>, ty: TypeRef<'_>) -> Result<Tensor, String> {
        let to = attr.context().ty(self.to);
        let narrowed = evaluate::to_tensor(attr, ty).and_then(|wide| {
            Ok((tosa_kernels::saturating_cast(&wide, evaluate::element_type(to)?)?, wide))
        });
        let (narrow, wide) = narrowed.map_err(|error| error.to_string())?;
        for at in (0..wide.stored_len()).take_while(|_| !self.allows_loss) {
            if let Some((old, new)) = wide.integer_at(at).zip(narrow.integer_at(at)) {
                self.check(old == new, || format!("{old} does not fit {to}"))?;
            } else if let Some((old, new)) = wide.float_at(at).zip(narrow.float_at(at)) {
                self.check(old == new || old.is_nan(), || format!("{old:?} is not exact in {to}"))?;
            }
        }
        Ok(narrow)
    }

    /// The resource with the narrowed data of `attr`, named after its `origin`. Constants that shared
    /// one blob still do, and only the first of them reads it.
    fn narrow_resource(
        &self,
        attr: AttrRef<'_>,
        ty: TypeRef<'_>,
        origin: Resource,
    ) -> Result<Resource, String> {
        let context = attr.context();
        if context.resource_blob(origin).is_none() {
            self.check(false, || "the data is elided, so it may not fit".into())?;
            return Ok(origin);
        }
        let key = (origin, ty.element().id(), self.allows_loss);
        if let Some(&known) = self.narrowed.0.borrow().get(&key) {
            return Ok(known);
        }
        let data = self.narrow(attr, ty)?;
        let alignment = data.element().size() as _;
        // A resource spells out every element, even if they are all equal.
        let copies = if data.is_splat() { data.len() } else { 1 };
        let data = Blob::new(data.bytes().repeat(copies));
        let mut name = context.resource_name(origin).to_owned();
        loop {
            // Other data may have taken the name.
            name += "_narrowed";
            let resource = context.resource(&name);
            context.define_resource(resource, ResourceBlob { alignment, data: data.clone() });
            if context.resource_blob(resource).is_some_and(|held| held.data == data) {
                self.narrowed.0.borrow_mut().insert(key, resource);
                return Ok(resource);
            }
        }
    }
}

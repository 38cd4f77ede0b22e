//! `--tosa-convert-integer-type-to-signless`.

use tosa_dialects::rewrite::{Rewriter, Rules};
use tosa_dialects::target::retyping::{depends_on_unsigned, spell_out_unsigned};
use tosa_dialects::{OpExt, Trait, tensor};
use tosa_ir::{Attr, AttrData, AttrRef, Diagnostic, Module, Op, OpRef, Signedness, Type, TypeRef};

use super::retype::{Conversion, refusal, retype};
use crate::{Anchor, Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "tosa-convert-integer-type-to-signless",
    title: Some("TosaConvertIntegerTypeToSignless"),
    summary: "Turn tensors of uiN and siN into tensors of iN",
    details: "Function signatures change too, and every tensor keeps its bits. A `cast`, \
        `add`, `sub` or `reduce_sum` that depends on an unsigned type is spelled out in a wider \
        one. Any other op that does, such as `greater`, is an error.",
    anchor: Anchor::Function,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

const READS_SIGN: &str =
    "it would read its unsigned values as signed: cast or rescale them to a wider type first";

fn run(module: &mut Module, function: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    let rules = context.llvm_rules();
    for op in module.op(function).walk().map(OpRef::id).collect::<Vec<_>>() {
        if !spell_out_unsigned(&mut Rewriter::before(op, module, rules, &mut ()), op) {
            return Err(refusal(module.op(op), "no type is wide enough to hold ui64").into());
        }
    }
    retype(module, function, &SameBits::Signless, rules)
}

/// Gives quantized tensors their storage types. TOSA's ops hold the scales and zero points themselves.
pub(super) fn to_storage(module: &mut Module, function: Op, rules: Rules) -> Result<(), Failure> {
    retype(module, function, &SameBits::Storage, rules)
}

/// The conversions after which every tensor has the same bits.
#[derive(PartialEq)]
enum SameBits {
    Signless,
    Storage,
}

impl Conversion for SameBits {
    fn ty(&self, ty: TypeRef<'_>) -> Option<Type> {
        let element = Some(ty).filter(|ty| ty.is_tensor())?.element();
        let new = match self {
            Self::Signless => {
                ty.context().integer_type(element.as_integer()?.width, Signedness::Signless)
            }
            Self::Storage => element.as_quantized().map(|_| element.storage().id())?,
        };
        if new == element.id() { None } else { Some(ty.with_element(new)) }
    }

    fn changes_signature(&self) -> bool {
        true
    }

    fn admit(&self, op: OpRef<'_>) -> Result<(), Diagnostic> {
        if *self == Self::Storage {
            let why = "an op of another dialect reads the scale of the quantized type";
            return if op.has(Trait::Tosa) { Ok(()) } else { Err(refusal(op, why)) };
        }
        if op.is(&tensor::EXTRACT) {
            return Err(refusal(op, "its result is no tensor, so it would keep its sign"));
        }
        if depends_on_unsigned(op) { Err(refusal(op, READS_SIGN)) } else { Ok(()) }
    }

    /// Constants keep their bytes, so weights are not decoded.
    fn attribute(&self, attr: AttrRef<'_>) -> Result<Attr, String> {
        let Some(ty) = attr.ty().and_then(|ty| self.ty(ty)) else { return Ok(attr.id()) };
        let context = attr.context();
        if let AttrData::Sparse { indices, values, .. } = *attr.data() {
            let values = self.attribute(context.attr(values))?;
            return Ok(context.intern_attr(AttrData::Sparse { ty, indices, values }));
        }
        attr.reinterpreted(ty).ok_or_else(|| "its data is not made of numbers".into())
    }
}

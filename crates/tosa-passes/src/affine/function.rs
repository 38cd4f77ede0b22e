//! A scale and a shift: composing them, rounding them, and building their ops.

use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::{Build, evaluate, tosa};
use tosa_ir::{Attr, InsertPoint, Location, Use, Value, ValueRef};
use tosa_kernels::{self as kernels, BinaryOp, Budget, ElementType, Tensor};

use super::link::{Kind, Link};
use crate::constants;

/// `x * scale + shift`. Floats are held as `f64`.
#[derive(Clone, Default)]
pub(super) struct Affine {
    pub scale: Option<Tensor>,
    pub shift: Option<Tensor>,
}

impl Affine {
    /// The product with one `factor`, for a tensor of this rank.
    pub fn scaling(factor: f64, rank: usize) -> Option<Self> {
        let scale = Tensor::from_floats(ElementType::F64, &vec![1; rank], &[factor]).ok()?;
        Some(Self { scale: Some(scale), shift: None })
    }

    /// This function followed by `link`, unless its constants would be larger than those it has.
    pub fn then(&self, link: Link<'_>) -> Option<Self> {
        let mut constant = evaluate::constant_tensor(link.constant).ok()?;
        if constant.element().is_float() {
            constant = kernels::cast(&constant, ElementType::F64).ok()?;
        }
        let sizes = self.scale.iter().chain(&self.shift).chain([&constant]);
        let budget = Budget::of_bytes(sizes.map(|part| part.bytes().len()).max()?);
        let next = match link.kind {
            Kind::Plus => self.shifted(BinaryOp::Add, &constant, budget)?,
            Kind::Minus => self.shifted(BinaryOp::Sub, &constant, budget)?,
            Kind::From => {
                let negated = self.scaled(&number_like(&constant, -1)?, budget)?;
                negated.shifted(BinaryOp::Add, &constant, budget)?
            }
            Kind::Times => self.scaled(&constant, budget)?,
        };
        // Multiplying out an integer sum could make it overflow.
        (constant.element().is_float() || next.op_count() == 1).then_some(next)
    }

    /// `(x * scale + shift) * factor`.
    fn scaled(&self, factor: &Tensor, budget: Budget) -> Option<Self> {
        let times = |part: &Tensor| kernels::mul(part, factor, 0, factor.element(), budget);
        let scale = self.scale.as_ref().map_or_else(|| Ok(factor.clone()), times).ok()?;
        let shift = self.shift.as_ref().map(times).transpose().ok()?;
        Some(Self { scale: Some(scale), shift })
    }

    /// `x * scale + shift`, plus or minus `term`.
    fn shifted(&self, op: BinaryOp, term: &Tensor, budget: Budget) -> Option<Self> {
        let old = self.shift.clone().or_else(|| number_like(term, 0))?;
        let shift = kernels::binary(op, &old, term, budget).ok()?;
        Some(Self { scale: self.scale.clone(), shift: Some(shift) })
    }

    pub fn op_count(&self) -> usize {
        usize::from(self.scale.is_some()) + usize::from(self.shift.is_some())
    }

    /// This function in the element type of `like`, if that can hold it.
    pub fn narrowed(&self, like: ValueRef<'_>) -> Option<Self> {
        let element = evaluate::element_type(like.ty()).ok()?;
        let mut narrowed = Self::default();
        if let Some(scale) = &self.scale {
            narrowed.scale = Some(narrow_scale(scale, element)?);
        }
        if let Some(shift) = &self.shift {
            narrowed.shift = Some(narrow_finite(shift, element)?);
        }
        Some(narrowed)
    }

    /// Builds this function of `value`, with constants that are held as the constant `like` is.
    pub fn build(
        &self,
        rewriter: &mut Rewriter<'_>,
        mut value: Value,
        like: Value,
        location: Location,
    ) -> Value {
        let (ty, none) = (rewriter.value(value).type_id(), Attr::EMPTY_DICTIONARY);
        if let Some(scale) = &self.scale {
            let scale = constants::build_like(rewriter, scale, like, location);
            let unshifted = tosa::no_shift(rewriter, location);
            value =
                rewriter.create_value(&tosa::MUL, location, &[value, scale, unshifted], none, ty);
        }
        if let Some(shift) = &self.shift {
            let shift = constants::build_like(rewriter, shift, like, location);
            value = rewriter.create_value(&tosa::ADD, location, &[value, shift], none, ty);
        }
        value
    }

    /// Gives all users of `value` this function of it instead, which is returned.
    pub fn insert_after(
        &self,
        rewriter: &mut Rewriter<'_>,
        value: Value,
        like: Value,
    ) -> Option<Value> {
        let old = rewriter.value(value);
        let (narrowed, location) = (self.narrowed(old)?, old.location());
        let uses: Vec<Use> = old.uses().map(|slot| slot.id()).collect();
        rewriter.point = InsertPoint::after_definition(old);
        let new = narrowed.build(rewriter, value, like, location);
        uses.into_iter().for_each(|slot| rewriter.set_use(slot, new));
        Some(new)
    }
}

/// One number, with the element type and the rank of `like`.
fn number_like(like: &Tensor, value: i64) -> Option<Tensor> {
    Tensor::from_integers(like.element(), &vec![1; like.rank()], &[value]).ok()
}

/// `tensor` as `element`, unless that overflows.
pub(super) fn narrow_finite(tensor: &Tensor, element: ElementType) -> Option<Tensor> {
    kernels::cast(tensor, element).ok().filter(Tensor::is_finite)
}

/// As [`narrow_finite`], and unless a factor loses precision because it is too small.
pub(super) fn narrow_scale(scale: &Tensor, element: ElementType) -> Option<Tensor> {
    if let ElementType::Float(format) = element {
        let least = 2_f64.powi(format.min_exponent());
        if scale.stored_floats().any(|factor| factor != 0.0 && factor.abs() < least) {
            return None;
        }
    }
    narrow_finite(scale, element)
}

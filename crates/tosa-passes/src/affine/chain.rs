//! Chains of `add`, `sub` and `mul` by constants, as one scale and one shift.

use tosa_dialects::rewrite::Rewriter;
use tosa_dialects::tosa::{Binary, Mul};
use tosa_dialects::{Build, OpExt, ValueExt, evaluate, tosa};
use tosa_ir::{Attr, InsertPoint, Location, Op, OpRef, Type, Use, Value, ValueRef};
use tosa_kernels::{self as kernels, BinaryOp, Budget, ElementType, Tensor};

use crate::constants::{self, Copies};

/// A longer chain is merged piece by piece, so that one that cannot be merged costs linear time.
const MAX_LINKS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plus,
    Minus,
    /// The constant minus the input.
    From,
    Times,
}

/// An op that combines its input with a constant, and keeps its type.
#[derive(Clone, Copy)]
pub(super) struct Link<'m> {
    kind: Kind,
    pub input: ValueRef<'m>,
    pub constant: ValueRef<'m>,
}

impl<'m> Link<'m> {
    pub fn of(op: OpRef<'m>) -> Option<Self> {
        let kinds =
            [(&tosa::ADD, Kind::Plus), (&tosa::SUB, Kind::Minus), (&tosa::MUL, Kind::Times)];
        let (_, kind) = kinds.into_iter().find(|(def, _)| op.is(def))?;
        let (lhs, rhs) = (Binary::new(op).input1(), Binary::new(op).input2());
        let link = match (lhs.is_constant(), rhs.is_constant(), kind) {
            (false, true, _) => Self { kind, input: lhs, constant: rhs },
            (true, false, Kind::Minus) => Self { kind: Kind::From, input: rhs, constant: lhs },
            (true, false, _) => Self { kind, input: rhs, constant: lhs },
            _ => return None,
        };
        let (ty, sizes) = (link.input.ty(), link.constant.ty().shape()?);
        let shape = ty.shape().filter(|shape| shape.len() == sizes.len())?;
        let is_unshifted =
            || Mul::new(op).shift().elements().is_some_and(|shift| shift.bits(0) == Some(0));
        let is_linear = match ty.element().as_float() {
            Some(format) => (16..=64).contains(&format.width()),
            None => {
                ty.element().id() == Type::I32
                    && link.kind != Kind::From
                    && (kind != Kind::Times || is_unshifted())
            }
        };
        let keeps_shape = sizes.iter().zip(shape).all(|(&size, &own)| size == 1 || size == own);
        (is_linear && keeps_shape && op.result(0).ty() == ty).then_some(link)
    }

    /// Whether it adds or subtracts its constant.
    pub fn is_shift(&self) -> bool {
        matches!(self.kind, Kind::Plus | Kind::Minus)
    }

    /// The float by which it multiplies every element, if that is all it does.
    pub fn factor(&self) -> Option<f64> {
        let elements = self.constant.elements().filter(|_| self.kind == Kind::Times)?;
        if elements.is_splat() || elements.len() == 1 { elements.float(0) } else { None }
    }
}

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
    fn then(&self, link: Link<'_>) -> Option<Self> {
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
    fn build(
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

/// Links of which each is the only user of the one before.
pub(super) struct Chain {
    pub input: Value,
    pub ops: Vec<Op>,
    pub affine: Affine,
}

impl Chain {
    /// The longest chain from `first` whose links all pass `test`.
    pub fn from(
        first: OpRef<'_>,
        copies: &Copies,
        test: impl Fn(Link<'_>) -> bool,
    ) -> Option<Self> {
        let input = Link::of(first)?.input.id();
        let mut chain = Self { input, ops: Vec::new(), affine: Affine::default() };
        let mut next = Some(first);
        while chain.ops.len() < MAX_LINKS
            && let Some(op) = next.filter(|op| op.block() == first.block())
            && let Some(link) = Link::of(op).filter(|&link| test(link))
            && copies.allows_replacing(link.constant)
            && let Some(affine) = chain.affine.then(link)
        {
            chain.affine = affine;
            chain.ops.push(op.id());
            next = op.result(0).only_user();
        }
        (!chain.ops.is_empty()).then_some(chain)
    }

    pub fn last(&self) -> Op {
        self.ops[self.ops.len() - 1]
    }

    /// Replaces the chain with at most a `mul` and an `add`, if that is fewer ops.
    pub fn merge(&self, rewriter: &mut Rewriter<'_>) -> Option<()> {
        if self.affine.op_count() >= self.ops.len() {
            return None;
        }
        let rest = self.affine.narrowed(rewriter.value(self.input))?;
        self.replace(rewriter, &rest);
        Some(())
    }

    /// Replaces the chain with `rest` of its input.
    pub fn replace(&self, rewriter: &mut Rewriter<'_>, rest: &Affine) {
        let last = self.last();
        rewriter.fuse_locations_into(last, &self.ops);
        rewriter.point = InsertPoint::Before(last);
        let location = rewriter.op(last).location();
        let like = Link::of(rewriter.op(last)).map_or(self.input, |link| link.constant.id());
        let value = rest.build(rewriter, self.input, like, location);
        if value != self.input {
            rewriter.inherit_attributes(value, last);
        }
        rewriter.replace_and_prune(last, value);
    }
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

//! The types that operands and results may have.

use std::fmt::{self, Display};

use tosa_ir::{DYNAMIC, FloatFormat, Signedness, Type, TypeData, TypeRef};

/// An operand or a result in an op's entry.
#[derive(Clone, Copy, Debug)]
pub struct ValueDecl {
    pub name: &'static str,
    pub constraint: Constraint,
    /// Whether it stands for any number of values.
    pub variadic: bool,
    /// Whether it must be a constant, on a target without the extension `dynamic`.
    pub is_constant: bool,
}

impl ValueDecl {
    pub const fn constant(self) -> Self {
        Self { is_constant: true, ..self }
    }
}

/// Declares one value.
pub const fn one(name: &'static str, constraint: Constraint) -> ValueDecl {
    ValueDecl { name, constraint, variadic: false, is_constant: false }
}

/// Declares any number of values.
pub const fn many(name: &'static str, constraint: Constraint) -> ValueDecl {
    ValueDecl { variadic: true, ..one(name, constraint) }
}

/// Whether `declarations` can stand for `count` values.
#[inline]
pub fn suits(declarations: &[ValueDecl], count: usize) -> bool {
    let variadic = || declarations.iter().filter(|declared| declared.variadic).count();
    count == declarations.len() || variadic() > 0 && count + variadic() >= declarations.len()
}

pub(super) const fn any_is_parameter(declarations: &[ValueDecl]) -> bool {
    match declarations {
        [first, rest @ ..] => first.constraint.is_parameter() || any_is_parameter(rest),
        [] => false,
    }
}

/// The declaration of each of `count` values, where `count` suits `declarations` and at most one is variadic.
pub fn declarations_of(
    declarations: &[ValueDecl],
    count: usize,
) -> impl Iterator<Item = &ValueDecl> {
    let repeats = (count + 1).saturating_sub(declarations.len());
    declarations.iter().flat_map(move |declared| {
        std::iter::repeat_n(declared, if declared.variadic { repeats } else { 1 })
    })
}

/// A set of types. It displays as LLVM describes it.
#[derive(Clone, Copy, Debug)]
pub enum Constraint {
    /// A tensor with no dimension of size 0. An unranked one passes for any rank.
    Tensor(Rank, Element),
    /// A `!tosa.shape`, of this length if one is given.
    Shape(Option<usize>),
    Index,
    /// The types that a function accepts, and their description.
    Other(&'static str, fn(TypeRef<'_>) -> bool),
}

/// The ranks that a TOSA tensor may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Any,
    Exactly(usize),
    AtLeast(usize),
    /// The shape `[1]`.
    Scalar,
}

/// The element types that a TOSA tensor may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Number,
    /// Signless integers of these widths.
    Signless(&'static [u32]),
    Float,
    /// Signless or unsigned integers.
    Integer,
    IntegerOrFloat,
    /// The values of a micro-scaling format.
    MxValue,
    /// The scales of a micro-scaling format.
    MxScale,
}

/// Operands, results or properties, by name, whose types agree in one respect.
#[derive(Clone, Copy, Debug)]
pub struct Matching {
    pub aspect: Aspect,
    pub names: &'static [&'static str],
}

/// An operand or a result, by name, whose type follows from another's.
#[derive(Clone, Copy, Debug)]
pub struct TypeRule {
    pub of: &'static str,
    pub relation: Relation,
    pub from: &'static str,
    /// How LLVM's message states the rule.
    pub summary: &'static str,
}

pub const fn rule(
    of: &'static str,
    relation: Relation,
    from: &'static str,
    summary: &'static str,
) -> TypeRule {
    TypeRule { of, relation, from, summary }
}

/// How one type follows from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    ElementOf,
    /// The same shape, with elements of `i1`.
    BoolsLike,
}

impl Relation {
    pub fn apply(self, from: TypeRef<'_>) -> Type {
        match self {
            Self::Same => from.id(),
            Self::ElementOf => from.element().id(),
            Self::BoolsLike => match from.data().clone() {
                TypeData::Tensor { shape, encoding, .. } => from
                    .context()
                    .intern_type(TypeData::Tensor { shape, element: Type::I1, encoding }),
                TypeData::Vector { shape, scalable, .. } => from
                    .context()
                    .intern_type(TypeData::Vector { shape, scalable, element: Type::I1 }),
                _ => Type::I1,
            },
        }
    }
}

/// A respect in which types may agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Type,
    ElementType,
    Rank,
    Shape,
    ElementCount,
}

pub const ANY: Constraint = Constraint::Other("any type", |_| true);
pub const INDEX: Constraint = Constraint::Index;
pub const TENSOR: Constraint = Constraint::Tensor(Rank::Any, Element::Number);
pub const TENSOR_WITH_AXES: Constraint = Constraint::Tensor(Rank::AtLeast(1), Element::Number);
pub const BOOL_TENSOR: Constraint = Constraint::Tensor(Rank::Any, Element::Signless(&[1]));
pub const FLOAT_TENSOR: Constraint = Constraint::Tensor(Rank::Any, Element::Float);
pub const I32_SCALAR: Constraint = Constraint::Tensor(Rank::Scalar, Element::Signless(&[32]));
pub const ZERO_POINT: Constraint = Constraint::Tensor(Rank::Scalar, Element::IntegerOrFloat);
pub const SHAPE: Constraint = Constraint::Shape(None);

/// A tensor of numbers with this rank.
pub const fn tensor(rank: usize) -> Constraint {
    Constraint::Tensor(Rank::Exactly(rank), Element::Number)
}

/// A `!tosa.shape` of this length.
pub const fn shape(len: usize) -> Constraint {
    Constraint::Shape(Some(len))
}

impl Constraint {
    pub fn accepts(self, ty: TypeRef<'_>) -> bool {
        match self {
            Self::Tensor(rank, element) => {
                ty.is_tensor()
                    && ty.shape().is_none_or(|shape| rank.accepts(shape))
                    && element.accepts(ty.element())
                    && block_scaling_fault(ty, false).is_none()
            }
            Self::Shape(len) => {
                ty.as_tosa_shape().is_some_and(|actual| len.is_none_or(|len| len == actual))
            }
            Self::Index => ty.id() == Type::INDEX,
            Self::Other(_, accepts) => accepts(ty),
        }
    }

    /// Whether such an operand is a parameter, such as a shape or a zero point. Verifiers and shape
    /// functions read the constant value of no other operand.
    #[inline]
    pub const fn is_parameter(self) -> bool {
        matches!(self, Self::Shape(_) | Self::Tensor(Rank::Scalar, _))
    }
}

impl Rank {
    fn accepts(self, shape: &[i64]) -> bool {
        !shape.contains(&0)
            && match self {
                Self::Any => true,
                Self::Exactly(rank) => shape.len() == rank,
                Self::AtLeast(rank) => shape.len() >= rank,
                Self::Scalar => shape == [1],
            }
    }
}

impl Element {
    pub fn accepts(self, ty: TypeRef<'_>) -> bool {
        use FloatFormat::*;
        match (self, ty.data()) {
            (Self::Signless(widths), TypeData::Integer(integer)) => {
                integer.signedness == Signedness::Signless && widths.contains(&integer.width)
            }
            (Self::Number | Self::Integer | Self::IntegerOrFloat, TypeData::Integer(integer)) => {
                integer.signedness != Signedness::Signed
            }
            (Self::Number, TypeData::Quantized(_)) => {
                matches!(ty.bit_width(), Some(4 | 8 | 16 | 32))
            }
            (Self::Number | Self::Float | Self::IntegerOrFloat, TypeData::Float(_))
            | (Self::Number, TypeData::BlockScaled(_))
            | (Self::Number | Self::MxValue, TypeData::MxInt8)
            | (
                Self::MxValue,
                TypeData::Float(F8E4M3FN | F8E5M2 | F6E2M3FN | F6E3M2FN | F4E2M1FN),
            )
            | (Self::MxScale, TypeData::Float(F8E8M0FNU)) => true,
            _ => false,
        }
    }
}

/// What is wrong with a tensor of block-scaled elements. Only a constant's data holds its scales.
pub(crate) fn block_scaling_fault(ty: TypeRef<'_>, may_hold_scales: bool) -> Option<String> {
    let scaled = ty.element().as_block_scaled()?;
    let (block_size, scales) = (i64::from(scaled.block_size), scaled.scales.len() as i64);
    if scales > 0 && !may_hold_scales {
        return Some("block scaled tensor type with scale values is not allowed".into());
    }
    let Some(&last) = ty.shape()?.last() else {
        return Some("block scaled tensor type must have rank greater than zero".into());
    };
    match ty.element_count().map(|count| count / block_size) {
        Some(blocks) if scales > 0 && scales != blocks => Some(format!(
            "block scaled tensor type with scale values must have scale values for each block, \
             expected {blocks}, got {scales}"
        )),
        _ => (last != DYNAMIC && last % block_size != 0).then(|| {
            format!(
                "last dimension of block scaled tensor type ({last}) must be divisible by block \
                 size ({block_size})"
            )
        }),
    }
}

impl Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tensor(rank, element) => {
                match rank {
                    Rank::Any => write!(f, "tosa-conformant tensor"),
                    Rank::Exactly(rank) => write!(f, "{rank}D tosa-conformant tensor"),
                    Rank::AtLeast(n) => write!(f, "tosa-conformant tensor of at least rank {n}"),
                    Rank::Scalar => write!(f, "tosa-conformant scalar tensor"),
                }?;
                write!(f, " of {element} values")
            }
            Self::Shape(None) => f.write_str("Shape with static rank and Index element type"),
            Self::Shape(Some(len)) => write!(f, "Tosa shape type of rank {len}"),
            Self::Index => f.write_str("index"),
            Self::Other(description, _) => f.write_str(description),
        }
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "number",
            Self::Signless(widths) => {
                let name = |width| format!("{width}-bit signless integer");
                let names: Vec<String> = widths.iter().map(name).collect();
                return f.write_str(&names.join(" or "));
            }
            Self::Float => "floating-point",
            Self::Integer => "unsigned integer or signless integer",
            Self::IntegerOrFloat => "unsigned integer or signless integer or floating-point",
            Self::MxValue => "micro-scaling format number",
            Self::MxScale => "micro-scaling format scale number",
        })
    }
}

impl Display for Aspect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Type => "type",
            Self::ElementType => "element type",
            Self::Rank => "rank",
            Self::Shape => "shape",
            Self::ElementCount => "element count",
        })
    }
}

//! Facts that hold for whole groups of ops.

/// A fact about an op. Some are rules that the verifier checks, and the rest tell passes what they
/// may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// The op may be erased if unused, and merged with its equal.
    NoSideEffects,
    /// The op has the side effects of the ops in its regions, and no others.
    RecursiveSideEffects,
    /// The op's one result is the value of its first property.
    Constant,
    /// The order of the operands does not matter.
    Commutative,
    /// Each element of the result depends only on the operands' elements at its position.
    Elementwise,
    /// The op combines the elements along its `axis` into one, and the axis stays.
    Reduces,
    /// The op's result is elements of its first operand, in other places.
    Rearranges,
    /// The op computes on no element: its results hold only those of its operands, its regions or
    /// its properties.
    MovesElements,
    /// The op gives the same bits whether its integer types are signed or not.
    IgnoresSign,
    /// The op adds or subtracts integers, which may not overflow. 100 + 100 fits `ui8`, but not `i8`.
    Sums,
    /// An op of the TOSA dialect. Its `!tosa.shape` operands come from shape operators.
    Tosa,
    /// A TOSA op that computes on `!tosa.shape` values.
    ShapeOperator,
    /// An operand may be given a more precise tensor type without a cast. TOSA's ops allow that too.
    AcceptsRefinedOperands,

    /// The op's last operand is where its results go: a tensor gives a result, and a memref is written.
    DestinationStyle,
    /// The op's checks read the op around it.
    ChecksParent,

    /// The op ends its block.
    Terminator,
    /// Each region has one block.
    SingleBlock,
    /// The op's regions end with `tosa.yield`.
    YieldTerminated,
    /// The op's block needs no terminator, and may use a value before it is defined.
    GraphRegion,
    /// The op's regions use no value from outside.
    IsolatedFromAbove,
    /// The op defines the symbol that its `sym_name` holds, if it has one.
    Symbol,
    /// The symbols in the op's block have distinct names, and references resolve to them.
    SymbolTable,

    /// Ranked operands and results have one rank. There is at least one operand.
    SameOperandsAndResultRank,
    /// Operands and results have compatible shapes.
    SameOperandsAndResultShape,
    /// Each result has the first operand's type, and the other operands' types are compatible with it.
    SameOperandsAndResultType,
    SameOperandsAndResultElementType,
    SameOperandsElementType,
    SameTypeOperands,
    /// The op takes scalars, or maps over vectors or tensors of one shape.
    MapsOverElements,
    ResultsAreFloat,
    /// The results have the shape that the operands broadcast to.
    ResultsBroadcastableShape,
    /// All `!tosa.shape` operands and results have one length.
    SameShapeLengths,
    /// The rules of rank and shape that `tosa.mul` has for its first two operands.
    BroadcastsFactors,
    /// The results have the operands' element types.
    InfersElementType,
    /// The results have shapes compatible with those that the shape function gives.
    InfersShape,
}

/// An op's traits, in the order of their checks.
#[derive(Clone, Copy)]
pub struct Traits {
    mask: u64,
    len: usize,
    order: [Trait; 12],
}

impl Traits {
    pub(super) const NONE: Traits = Traits { mask: 0, len: 0, order: [Trait::NoSideEffects; 12] };

    pub(super) const fn and(mut self, mut more: &[Trait]) -> Self {
        while let [first, rest @ ..] = more {
            self.mask |= 1 << *first as u32;
            self.order[self.len] = *first;
            self.len += 1;
            more = rest;
        }
        self
    }

    #[inline]
    pub fn contains(&self, wanted: Trait) -> bool {
        self.mask & 1 << wanted as u32 != 0
    }

    pub fn as_slice(&self) -> &[Trait] {
        &self.order[..self.len]
    }
}

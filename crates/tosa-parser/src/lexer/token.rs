//! The grammar's terminals. A token's text is found through its span.

use logos::{Lexer, Logos};
use tosa_dialects::Syntax;
use tosa_ir::{Attr, OpName, Type};

use super::scan::skip_trivia;
use crate::build::{Signature, TailId};

/// How hex digits are spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u32)]
pub enum Case {
    /// As MLIR prints them.
    Upper,
    Mixed,
}

/// A part of an op with a format, by the rule that reads it. The grammar shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Marker {
    Type,
    Types,
    Results,
    Signature,
    Region,
    Dictionary,
    Properties,
    TypedAttr,
    Array,
    Symbol,
    Name,
    String,
    Case,
    Cases,
    Integer,
    Integers,
    Mixed,
    /// The op is complete.
    End,
}

/// A token. Those without a pattern are made by [`Tokens`](super::Tokens).
///
/// The tag and every payload are one 32-bit word each, so that a token travels in registers. Any
/// other layout makes the parser stall on copies of it.
#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[repr(u32)]
#[logos(utf8 = false)]
#[logos(skip r"[ \t\r\n]+")]
#[logos(skip("//", skip_comments))]
pub enum Token {
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[token("[")]
    OpenSquare,
    #[token("]")]
    CloseSquare,
    #[token("{")]
    OpenBrace,
    #[token("}")]
    CloseBrace,
    #[token("<")]
    OpenAngle,
    #[token(">")]
    CloseAngle,
    #[token("{-#")]
    OpenMetadata,
    #[token("#-}")]
    CloseMetadata,
    #[token(",")]
    Comma,
    #[token(":")]
    Colon,
    #[token("::")]
    DoubleColon,
    #[token("=")]
    Equal,
    #[token("->")]
    Arrow,
    #[token("-")]
    Minus,
    #[token("+")]
    Plus,
    #[token("*")]
    Star,
    #[token("?")]
    Question,

    #[regex("[0-9]+|0x[0-9a-fA-F]+")]
    Integer,
    #[regex(r"[0-9]+\.[0-9]*([eE][-+]?[0-9]+)?")]
    Float,
    /// Only the opening quote is matched here, and the rest is scanned in bulk.
    #[token("\"")]
    String,
    /// Only the sigil is matched here, since lists of these are scanned together.
    #[token("%")]
    ValueName,
    #[regex(r"\^([0-9]+|[a-zA-Z$._\-][a-zA-Z0-9$._\-]*)")]
    BlockName,
    #[regex(r#"@([a-zA-Z_][a-zA-Z0-9$._]*|")"#)]
    SymbolName,
    #[regex(r"#([0-9]+|[a-zA-Z$._\-][a-zA-Z0-9$._\-]*)")]
    AttrAlias,
    #[regex(r"!([0-9]+|[a-zA-Z$._\-][a-zA-Z0-9$._\-]*)")]
    TypeAlias,
    #[regex("[a-zA-Z_][a-zA-Z0-9$._]*")]
    Word,

    #[regex("[su]?i[0-9]+", priority = 5)]
    #[regex("(f|bf|tf)[0-9]+(E[0-9]M[0-9][0-9A-Z]*)?", priority = 5)]
    #[regex("index|none|mxi8", priority = 9)]
    ScalarType,
    #[token("tensor")]
    Tensor,
    #[token("vector")]
    Vector,
    #[token("memref")]
    MemRef,
    #[token("complex")]
    Complex,
    #[token("tuple")]
    Tuple,
    #[token("!tosa.shape")]
    TosaShape,
    #[token("!tosa.mxint8")]
    MxInt8,
    #[token("!tosa.block_scaled")]
    BlockScaled,
    #[token("!quant.uniform")]
    QuantUniform,
    #[token("!quant.any")]
    QuantAny,

    #[token("true")]
    True,
    #[token("false")]
    False,
    #[token("unit")]
    Unit,
    #[token("array")]
    Array,
    #[token("dense")]
    Dense,
    #[token("dense_resource")]
    DenseResource,
    #[token("sparse")]
    Sparse,
    #[token("distinct")]
    Distinct,
    #[token("affine_map")]
    AffineMap,
    #[regex("affine_set|strided", priority = 20)]
    Layout,
    #[token("loc")]
    Loc,
    #[token("unknown")]
    Unknown,
    #[token("callsite")]
    CallSite,
    #[token("fused")]
    Fused,
    #[token("at")]
    At,
    #[token("to")]
    To,
    #[token("attributes")]
    Attributes,
    #[token("else")]
    Else,
    #[token("do")]
    Do,

    /// A string of `0x` and an even number of hex digits.
    Hex(Case),
    /// A value's name and the `=` after it. The span is the name's.
    AssignedName,
    /// The operands of an op in standard form, and their number.
    Operands(u32),
    /// The operands of an op in generic form, and their number. The span leaves out the parentheses.
    GenericOperands(u32),
    /// A whole `tensor<4x?xf32>`, whose element type is one word of this length.
    PlainTensor(u32),
    /// The sizes of a shaped type, such as `4x?x`. It may be empty.
    Dimensions,
    /// `dense<...>` around numbers or lists, which are read once the type that follows is known.
    DenseElements,
    /// The same for `sparse<...>`.
    SparseElements,
    /// Text that is no token. No rule takes it, and the stream holds the reason.
    Error,
    /// `#tosa.name` or `#tosa`, before its parameters.
    TosaAttr,
    /// The name of an enum of a dialect beside TOSA, such as `#arith.fastmath`.
    EnumAttr,
    /// A whole attribute of another dialect.
    OpaqueAttr,
    /// A whole type of another dialect.
    OpaqueType,
    /// `!tosa<` or `!quant<`, around the name and parameters of a type that the grammar knows.
    LongType,

    // The name of an op, by its custom form.
    GenericOp(OpName),
    StandardOp(OpName),
    FormattedOp(OpName),
    ModuleOp(OpName),
    FunctionOp(OpName),
    IfOp(OpName),
    WhileOp(OpName),
    VariableOp(OpName),

    /// No text. It ends the name of an op with a format, and each of its parts.
    Pause,
    /// No text. It says which part of such an op comes next.
    Marker(Marker),

    /// Text that was parsed before as a type other than a function type.
    Type(Type),
    /// Text that was parsed before as `(inputs) -> results`.
    Signature(Signature),
    /// Text that was parsed before as a dictionary.
    Dictionary(Attr),
    /// Text that was parsed before as the rest of an op.
    Tail(TailId),
    /// Text that was parsed before as the rest of a constant, but for its numbers.
    TailTemplate(TailId),
    /// Whole ops that another thread has read.
    Fragment,
}

/// Skips the comments that follow too, because logos takes a stack frame for each skip.
fn skip_comments(lexer: &mut Lexer<'_, Token>) {
    let slashes = lexer.span();
    lexer.bump(skip_trivia(lexer.source(), slashes.start) - slashes.end);
}

impl Token {
    /// Whether this begins a type or a typed attribute that goes on with `<`.
    pub(crate) fn takes_parameters(self) -> bool {
        use Token::*;
        matches!(self, Tensor | Vector | MemRef | Complex | Tuple | Dense | DenseResource)
            || matches!(self, TosaShape | BlockScaled | QuantUniform | QuantAny)
    }

    #[inline]
    pub(super) fn op(syntax: Syntax, name: OpName) -> Self {
        match syntax {
            Syntax::Generic => Self::GenericOp(name),
            Syntax::Standard => Self::StandardOp(name),
            Syntax::Format(_) => Self::FormattedOp(name),
            Syntax::Module => Self::ModuleOp(name),
            Syntax::Function => Self::FunctionOp(name),
            Syntax::If => Self::IfOp(name),
            Syntax::While => Self::WhileOp(name),
            Syntax::Variable => Self::VariableOp(name),
        }
    }
}

//! Affine maps, integer sets and strided layouts, which are binary from `llvm23` on. The IR keeps
//! them as text, so they are spelled here as MLIR spells them.

use tosa_ir::{Attr, DYNAMIC};
use tosa_parser::limits::{MAX_BRACKET_DEPTH, MAX_RANK};

use super::cursor::Cursor;
use super::{Reader, Result};
use crate::format::attr as code;

/// The kinds of map. The first three have no symbols.
const IDENTITY: u64 = 0;
const PERMUTATION: u64 = 1;
const PROJECTION: u64 = 2;

/// The binary operators, in the order of their codes. Dimensions, symbols and constants come first.
const OPERATORS: [&str; 5] = [" + ", " * ", " mod ", " floordiv ", " ceildiv "];
const ADD: usize = 0;
const MUL: usize = 1;

enum Expr {
    Variable(char, usize),
    Constant(i64),
    Binary(usize, Box<[Expr; 2]>),
}

/// How many dimensions and symbols an expression may name.
#[derive(Clone, Copy)]
struct Variables {
    dimensions: usize,
    symbols: usize,
}

impl<'s> Reader<'s> {
    pub(super) fn layout(&mut self, cursor: &mut Cursor<'s>, kind: u64) -> Result<Attr> {
        let text = match kind {
            code::AFFINE_MAP => map(cursor)?,
            code::AFFINE_SET => set(cursor)?,
            _ => strided(cursor)?,
        };
        self.spelled(&text, cursor)
    }

    pub(super) fn identity_map(&mut self, rank: usize, cursor: &Cursor<'s>) -> Result<Attr> {
        self.spelled(&format!("affine_map<({0}) -> ({0})>", names('d', rank)), cursor)
    }

    fn spelled(&mut self, text: &str, cursor: &Cursor<'s>) -> Result<Attr> {
        self.count_bytes(text.len(), cursor)?;
        self.parse(text.as_bytes(), cursor.offset())
    }
}

fn map(cursor: &mut Cursor<'_>) -> Result<String> {
    let header = cursor.number()?;
    let (dimensions, kind) = (variable_count(header >> 2, cursor)?, header & 3);
    let symbols = if kind > PROJECTION { variable_count(cursor.number()?, cursor)? } else { 0 };
    let variables = Variables { dimensions, symbols };
    let count = if kind > PERMUTATION { cursor.count()? } else { dimensions };
    let result = |position| match kind {
        IDENTITY => Ok(Expr::Variable('d', position)),
        PERMUTATION | PROJECTION => Ok(Expr::Variable('d', cursor.index(dimensions, "dimension")?)),
        _ => Expr::read(cursor, variables, 0),
    };
    let results = (0..count).map(result).map(|result| Ok(result?.spelled(false)));
    Ok(format!("affine_map<{variables} -> ({})>", results.collect::<Result<Vec<_>>>()?.join(", ")))
}

fn set(cursor: &mut Cursor<'_>) -> Result<String> {
    let dimensions = variable_count(cursor.number()?, cursor)?;
    let variables = Variables { dimensions, symbols: variable_count(cursor.number()?, cursor)? };
    let sides: Vec<Expr> = cursor.list(|cursor| Expr::read(cursor, variables, 0))?;
    let constraint =
        |side: &Expr| Ok(side.spelled(false) + if cursor.byte()? == 0 { " >= 0" } else { " == 0" });
    let constraints = sides.iter().map(constraint).collect::<Result<Vec<_>>>()?;
    Ok(format!("affine_set<{variables} : ({})>", constraints.join(", ")))
}

fn strided(cursor: &mut Cursor<'_>) -> Result<String> {
    let size = |cursor: &mut Cursor<'_>| {
        cursor.signed().map(|size| if size == DYNAMIC { "?".into() } else { size.to_string() })
    };
    let (offset, strides) = (size(cursor)?, cursor.list::<_, Vec<_>>(size)?.join(", "));
    Ok(match &*offset {
        "0" => format!("strided<[{strides}]>"),
        _ => format!("strided<[{strides}], offset: {offset}>"),
    })
}

fn variable_count(count: u64, cursor: &Cursor<'_>) -> Result<usize> {
    match usize::try_from(count) {
        Ok(count @ ..=MAX_RANK) => Ok(count),
        _ => {
            Err(cursor.error(format_args!("a map has more than {MAX_RANK} dimensions or symbols")))
        }
    }
}

/// `d0, d1` and so on.
fn names(letter: char, count: usize) -> String {
    (0..count).map(|position| format!("{letter}{position}")).collect::<Vec<_>>().join(", ")
}

impl std::fmt::Display for Variables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({})", names('d', self.dimensions))?;
        if self.symbols == 0 { Ok(()) } else { write!(f, "[{}]", names('s', self.symbols)) }
    }
}

impl Expr {
    /// An operator comes before its operands.
    fn read(cursor: &mut Cursor<'_>, variables: Variables, depth: u32) -> Result<Self> {
        if depth == MAX_BRACKET_DEPTH / 2 {
            return Err(cursor.error("an affine expression nests too deep"));
        }
        Ok(match cursor.index(3 + OPERATORS.len(), "kind of affine expression")? {
            0 => Self::Variable('d', cursor.index(variables.dimensions, "dimension")?),
            1 => Self::Variable('s', cursor.index(variables.symbols, "symbol")?),
            2 => Self::Constant(cursor.signed()?),
            kind => {
                let mut operand = || Self::read(cursor, variables, depth + 1);
                Self::Binary(kind - 3, Box::new([operand()?, operand()?]))
            }
        })
    }

    /// The other factor and the constant, if this is a product with a negative one.
    fn as_negative_multiple(&self) -> Option<(&Self, u64)> {
        let Self::Binary(MUL, operands) = self else { return None };
        match &**operands {
            [other, Self::Constant(factor @ ..0)] => Some((other, factor.unsigned_abs())),
            _ => None,
        }
    }

    fn spelled(&self, is_operand_of_product: bool) -> String {
        let (operator, [left, right]) = match self {
            Self::Variable(letter, position) => return format!("{letter}{position}"),
            Self::Constant(value) => return value.to_string(),
            Self::Binary(operator, operands) => (*operator, &**operands),
        };
        let left = left.spelled(operator != ADD);
        let text = match (operator, right, right.as_negative_multiple()) {
            (MUL, Self::Constant(-1), _) => format!("-{left}"),
            (ADD, Self::Constant(term @ ..0), _) => format!("{left} - {}", term.unsigned_abs()),
            (ADD, _, Some((term, 1))) => {
                format!("{left} - {}", term.spelled(matches!(term, Self::Binary(ADD, _))))
            }
            (ADD, _, Some((term, factor))) => format!("{left} - {} * {factor}", term.spelled(true)),
            _ => left + OPERATORS[operator] + &right.spelled(operator != ADD),
        };
        if is_operand_of_product { format!("({text})") } else { text }
    }
}

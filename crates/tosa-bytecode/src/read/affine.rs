//! Affine maps, integer sets and strided layouts, which are binary from `llvm23` on. Each is spelled
//! and then parsed, so that it meets the checks and limits of text.

use tosa_ir::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use tosa_ir::{AffineExpr, AffineOperator, Attr, DYNAMIC};
use tosa_parser::limits::{MAX_BRACKET_DEPTH, MAX_RANK};

use super::cursor::Cursor;
use super::{Reader, Result};
use crate::format::attr as code;

/// The kinds of map. The first three have no symbols.
const IDENTITY: u64 = 0;
const PERMUTATION: u64 = 1;
const PROJECTION: u64 = 2;

/// The binary operators, in the order of their codes. Dimensions, symbols and constants come first.
const OPERATORS: [AffineOperator; 5] = [Add, Mul, Mod, FloorDiv, CeilDiv];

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
        IDENTITY => Ok(AffineExpr::Dim(position as u32)),
        PERMUTATION | PROJECTION => {
            Ok(AffineExpr::Dim(cursor.index(dimensions, "dimension")? as u32))
        }
        _ => expression(cursor, variables, 0),
    };
    let results = (0..count).map(result).map(|result| Ok(result?.to_string()));
    Ok(format!("affine_map<{variables} -> ({})>", results.collect::<Result<Vec<_>>>()?.join(", ")))
}

fn set(cursor: &mut Cursor<'_>) -> Result<String> {
    let dimensions = variable_count(cursor.number()?, cursor)?;
    let variables = Variables { dimensions, symbols: variable_count(cursor.number()?, cursor)? };
    let sides: Vec<AffineExpr> = cursor.list(|cursor| expression(cursor, variables, 0))?;
    let constraint = |side: &AffineExpr| {
        Ok(side.to_string() + if cursor.byte()? == 0 { " >= 0" } else { " == 0" })
    };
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

/// An operator comes before its operands.
fn expression(cursor: &mut Cursor<'_>, variables: Variables, depth: u32) -> Result<AffineExpr> {
    if depth == MAX_BRACKET_DEPTH / 2 {
        return Err(cursor.error("an affine expression nests too deep"));
    }
    Ok(match cursor.index(3 + OPERATORS.len(), "kind of affine expression")? {
        0 => AffineExpr::Dim(cursor.index(variables.dimensions, "dimension")? as u32),
        1 => AffineExpr::Symbol(cursor.index(variables.symbols, "symbol")? as u32),
        2 => AffineExpr::Constant(cursor.signed()?),
        kind => {
            let mut operand = || expression(cursor, variables, depth + 1);
            AffineExpr::Binary(OPERATORS[kind - 3], [operand()?, operand()?].into())
        }
    })
}

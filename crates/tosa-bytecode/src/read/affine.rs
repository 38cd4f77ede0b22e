//! Affine maps, integer sets and strided layouts, which are binary from `llvm23` on. They are few, so
//! each is spelled out for the parser to check.

use std::sync::Arc;

use tosa_ir::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};
use tosa_ir::{AffineExpr, AffineMap, Attr, DYNAMIC};
use tosa_parser::limits::{MAX_AFFINE_OPERATORS, MAX_RANK};

use super::cursor::Cursor;
use super::{Reader, Result};
use crate::format::attr as code;

/// The kinds of map. The first three have no symbols.
const IDENTITY: u64 = 0;
const PERMUTATION: u64 = 1;
const PROJECTION: u64 = 2;

/// In the order of their codes. Dimensions, symbols and constants come first.
const OPERATORS: [AffineOperator; 5] = [Add, Mul, Mod, FloorDiv, CeilDiv];

impl<'s> Reader<'s> {
    pub(super) fn layout(&mut self, cursor: &mut Cursor<'s>, kind: u64) -> Result<Attr> {
        let text = match kind {
            code::AFFINE_MAP => format!("affine_map<{}>", map(cursor)?),
            code::AFFINE_SET => set(cursor)?,
            _ => strided(cursor)?,
        };
        self.count_bytes(text.len(), cursor)?;
        self.parse(text.as_bytes(), cursor.offset())
    }
}

fn map(cursor: &mut Cursor<'_>) -> Result<AffineMap> {
    let header = cursor.number()?;
    let (dims, kind) = (variable_count(header >> 2, cursor)?, header & 3);
    let symbols = if kind > PROJECTION { variable_count(cursor.number()?, cursor)? } else { 0 };
    let count = if kind > PERMUTATION { cursor.count()? } else { dims as usize };
    let result = |position| match kind {
        IDENTITY => Ok(AffineExpr::Dim(position as u32)),
        PERMUTATION | PROJECTION => Ok(AffineExpr::Dim(cursor.small("the dimension")?)),
        _ => expression(cursor, 0),
    };
    Ok(AffineMap { dims, symbols, results: (0..count).map(result).collect::<Result<_>>()? })
}

fn set(cursor: &mut Cursor<'_>) -> Result<String> {
    let dims = variable_count(cursor.number()?, cursor)?;
    let symbols = variable_count(cursor.number()?, cursor)?;
    let sides: Vec<AffineExpr> = cursor.list(|cursor| expression(cursor, 0))?;
    let constraint =
        |side| Ok(format!("{side} {} 0", if cursor.byte()? == 0 { ">=" } else { "==" }));
    let constraints = sides.iter().map(constraint).collect::<Result<Vec<_>>>()?.join(", ");
    // A set declares its variables as a map does.
    let map = AffineMap { dims, symbols, results: Vec::new() }.to_string();
    Ok(format!("affine_set<{} : ({constraints})>", map.trim_end_matches(" -> ()")))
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

fn variable_count(count: u64, cursor: &Cursor<'_>) -> Result<u32> {
    if count > MAX_RANK as u64 {
        return Err(
            cursor.error(format_args!("a map has more than {MAX_RANK} dimensions or symbols"))
        );
    }
    Ok(count as u32)
}

/// An operator comes before its operands.
fn expression(cursor: &mut Cursor<'_>, depth: usize) -> Result<AffineExpr> {
    if depth > MAX_AFFINE_OPERATORS {
        return Err(cursor.error("an affine expression nests too deep"));
    }
    Ok(match cursor.index(3 + OPERATORS.len(), "kind of affine expression")? {
        0 => AffineExpr::Dim(cursor.small("the dimension")?),
        1 => AffineExpr::Symbol(cursor.small("the symbol")?),
        2 => AffineExpr::Constant(cursor.signed()?),
        kind => {
            let sides = [expression(cursor, depth + 1)?, expression(cursor, depth + 1)?];
            AffineExpr::Binary(OPERATORS[kind - 3], Arc::new(sides))
        }
    })
}

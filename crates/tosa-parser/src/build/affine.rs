//! Affine maps.

use foldhash::HashMap;
use tosa_ir::{AffineExpr, AffineMap, AffineOperator, Attr};

use super::{Builder, Literal, LiteralKind, Result, Span, pop};
use crate::errors::{error_at, quoted};
use crate::limits::MAX_AFFINE_OPERATORS;

/// The map that is being read. Maps do not nest.
#[derive(Default)]
pub(super) struct MapInProgress<'s> {
    names: HashMap<&'s [u8], AffineExpr>,
    dims: u32,
    symbols: u32,
    /// The finished results, and then the operands of the operators that are open.
    stack: Vec<AffineExpr>,
    /// How many operators the current result has had.
    operators: usize,
}

impl Builder<'_, '_> {
    pub fn start_affine_map(&mut self) {
        self.affine = MapInProgress::default();
    }

    pub fn declare_affine_name(&mut self, name: Span, is_symbol: bool) -> Result<()> {
        let text = self.text(name);
        let map = &mut self.affine;
        let (count, make): (_, fn(u32) -> AffineExpr) = match is_symbol {
            true => (&mut map.symbols, AffineExpr::Symbol),
            false => (&mut map.dims, AffineExpr::Dim),
        };
        *count += 1;
        match map.names.insert(text, make(*count - 1)) {
            None => Ok(()),
            Some(_) => Err(error_at(
                name.start,
                format_args!("redefinition of identifier '{}'", quoted(text)),
            )),
        }
    }

    pub fn push_affine_name(&mut self, name: Span) -> Result<()> {
        let expr = self.affine.names.get(self.text(name)).cloned();
        self.affine
            .stack
            .push(expr.ok_or_else(|| error_at(name.start, "use of undeclared identifier"))?);
        Ok(())
    }

    pub fn push_affine_constant(&mut self, digits: Span) -> Result<()> {
        let value = self.signed(Literal::new(LiteralKind::Integer, false, digits));
        let value = value.map_err(|_| error_at(digits.start, "constant too large for index"))?;
        self.affine.stack.push(AffineExpr::Constant(value));
        Ok(())
    }

    pub fn negate_affine(&mut self, at: usize) -> Result<()> {
        self.affine.stack.push(AffineExpr::Constant(-1));
        self.apply_affine(AffineOperator::Mul, at)
    }

    /// Applies an operator to the last two expressions.
    pub fn affine_binary(&mut self, operator: Span) -> Result<()> {
        use AffineOperator::*;
        let (text, at) = (self.text(operator), operator.start);
        if text == b"-" {
            self.negate_affine(at)?;
            return self.apply_affine(Add, at);
        }
        let mut known = [Add, Mul, FloorDiv, CeilDiv, Mod].into_iter();
        let operator = known.find(|known| known.spelling().as_bytes() == text);
        self.apply_affine(operator.ok_or_else(|| error_at(at, "expected ',' or ')'"))?, at)
    }

    fn apply_affine(&mut self, operator: AffineOperator, at: usize) -> Result<()> {
        let map = &mut self.affine;
        map.operators += 1;
        if map.operators > MAX_AFFINE_OPERATORS {
            let limit = MAX_AFFINE_OPERATORS;
            return Err(error_at(
                at,
                format_args!("affine expression exceeds the limit of {limit} operators"),
            ));
        }
        let sides = pop(&mut map.stack, 2);
        let (left, right) = (&sides.as_slice()[0], &sides.as_slice()[1]);
        let subject = match operator {
            _ if !right.has_dims() => None,
            AffineOperator::Add => None,
            AffineOperator::Mul => {
                left.has_dims().then(|| "at least one of the multiply operands".into())
            }
            _ => Some(format!("right operand of {}", operator.spelling())),
        };
        if let Some(subject) = subject {
            let rule = "has to be either a constant or symbolic";
            return Err(error_at(at, format_args!("non-affine expression: {subject} {rule}")));
        }
        let result = left.combine(operator, right);
        drop(sides);
        map.stack.push(result);
        Ok(())
    }

    pub fn finish_affine_result(&mut self) {
        self.affine.operators = 0;
    }

    pub fn affine_map(&mut self, results: u32) -> Attr {
        let MapInProgress { dims, symbols, .. } = self.affine;
        let results = pop(&mut self.affine.stack, results).collect();
        self.module.affine_map_attr(AffineMap { dims, symbols, results })
    }
}

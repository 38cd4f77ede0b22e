//! Building expressions. MLIR simplifies each as it is built, and its text shows the result, so the
//! same identities apply here, and no others.

use super::AffineExpr::{self, Binary, Constant, Dim, Symbol};
use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};

impl AffineOperator {
    /// The result for two numbers, if it is defined and fits.
    pub(super) fn apply(self, a: i64, b: i64) -> Option<i64> {
        let rounded = |step: i64, has_sign: bool| {
            let quotient = a.checked_div(b)?;
            Some(if a % b != 0 && has_sign { quotient + step } else { quotient })
        };
        match self {
            Add => a.checked_add(b),
            Mul => a.checked_mul(b),
            FloorDiv => rounded(-1, (a < 0) != (b < 0)),
            CeilDiv => rounded(1, (a < 0) == (b < 0)),
            Mod if b > 0 => Some(a.rem_euclid(b)),
            Mod => None,
        }
    }
}

impl AffineExpr {
    /// `self operator other`.
    pub fn combine(&self, operator: AffineOperator, other: &Self) -> Self {
        self.simplified(operator, other).unwrap_or_else(|| {
            let is_backwards = matches!(operator, Add | Mul)
                && matches!((self, other), (Dim(a), Dim(b)) | (Symbol(a), Symbol(b)) if a > b);
            let sides = if is_backwards { [other, self] } else { [self, other] };
            Binary(operator, sides.map(Self::clone).into())
        })
    }

    /// The same, if some identity applies.
    fn simplified(&self, operator: AffineOperator, other: &Self) -> Option<Self> {
        match (self, operator, other) {
            (&Constant(a), _, &Constant(b)) => operator.apply(a, b).map(Constant),
            (_, Add | Mul, _) if self.goes_after(other) => Some(other.combine(operator, self)),
            (_, Add, _) => sum(self, other),
            (_, Mul, _) => product(self, other),
            (_, Mod, _) if self == other => Some(Constant(0)),
            (_, FloorDiv | CeilDiv, _) if self == other => Some(Constant(1)),
            (_, Mod, &Constant(modulus @ 1..)) => remainder(self, modulus),
            (_, FloorDiv | CeilDiv, &Constant(divisor)) => quotient(self, operator, divisor),
            _ => None,
        }
    }

    fn with(&self, operator: AffineOperator, constant: i64) -> Self {
        self.combine(operator, &Constant(constant))
    }

    /// Dimensions come before symbols, and those before constants.
    fn goes_after(&self, other: &Self) -> bool {
        matches!(self, Constant(_)) || !self.has_dims() && other.has_dims()
    }

    /// The expression and the constant whose product this is.
    fn factored(&self) -> (&Self, i64) {
        self.with_constant(Mul).unwrap_or((self, 1))
    }

    /// The greatest number that is known to divide the value. It is 0 only for the value 0.
    fn known_divisor(&self) -> i64 {
        let Binary(operator, sides) = self else {
            return self.as_constant().map_or(1, |value| value.checked_abs().unwrap_or(1));
        };
        let [mut a, mut b] = sides.each_ref().map(Self::known_divisor);
        match operator {
            Mul => a.checked_mul(b).unwrap_or(1),
            FloorDiv | CeilDiv if sides[1].as_constant().is_some() && b != 0 && a % b == 0 => a / b,
            FloorDiv | CeilDiv => 1,
            Add | Mod => {
                while b != 0 {
                    (a, b) = (b, a % b);
                }
                a
            }
        }
    }

    fn is_multiple_of(&self, divisor: i64) -> bool {
        self.known_divisor().checked_rem(divisor) == Some(0)
    }
}

fn sum(left: &AffineExpr, right: &AffineExpr) -> Option<AffineExpr> {
    let offset = left.with_constant(Add);
    match (offset, right.as_constant()) {
        (_, Some(0)) => return Some(left.clone()),
        (Some((base, a)), Some(b)) => return Some(base.with(Add, a.checked_add(b)?)),
        _ => {}
    }
    let ((term, a), (other_term, b)) = (left.factored(), right.factored());
    if term == other_term {
        return Some(term.with(Mul, a.checked_add(b)?));
    }
    if let Some((base, offset)) = offset {
        return Some(base.combine(Add, right).with(Add, offset));
    }
    // `x - (x floordiv q) * q` is `x mod q`, also where `x` is the last term of a sum.
    if let Some((dividend, divisor)) = negated_multiple(right)
        && left == dividend
    {
        return Some(dividend.combine(Mod, divisor));
    }
    let [quotient, _] = right.sides(Mul)?;
    let [before, last] = left.sides(Add).filter(|_| quotient.sides(FloorDiv).is_some())?;
    Some(before.combine(Add, &last.simplified(Add, right)?))
}

/// The `x` and `q` of `-(x floordiv q) * q`.
fn negated_multiple(expr: &AffineExpr) -> Option<(&AffineExpr, &AffineExpr)> {
    let (inner, factor) = expr.with_constant(Mul)?;
    if let Some([quotient, multiplier]) = inner.sides(Mul).filter(|_| factor == -1) {
        let [dividend, divisor] = quotient.sides(FloorDiv)?;
        return (divisor == multiplier).then_some((dividend, divisor));
    }
    let [dividend, divisor] = inner.sides(FloorDiv)?;
    (factor < 0 && divisor.as_constant() == factor.checked_neg()).then_some((dividend, divisor))
}

fn product(left: &AffineExpr, right: &AffineExpr) -> Option<AffineExpr> {
    match (left.with_constant(Mul), right.as_constant()) {
        (_, Some(0)) => Some(Constant(0)),
        (_, Some(1)) => Some(left.clone()),
        (Some((base, a)), Some(b)) => Some(base.with(Mul, a.checked_mul(b)?)),
        (Some((base, factor)), None) => Some(base.combine(Mul, right).with(Mul, factor)),
        (None, _) => None,
    }
}

fn quotient(dividend: &AffineExpr, operator: AffineOperator, divisor: i64) -> Option<AffineExpr> {
    if divisor == 1 {
        return Some(dividend.clone());
    }
    if let Some((base, factor)) = dividend.with_constant(Mul)
        && factor.checked_rem(divisor) == Some(0)
    {
        return Some(base.with(Mul, factor / divisor));
    }
    let [a, b] = dividend.sides(Add).filter(|_| operator == FloorDiv)?;
    let splits = a.is_multiple_of(divisor) || b.is_multiple_of(divisor);
    splits.then(|| a.with(FloorDiv, divisor).combine(Add, &b.with(FloorDiv, divisor)))
}

fn remainder(dividend: &AffineExpr, modulus: i64) -> Option<AffineExpr> {
    if dividend.is_multiple_of(modulus) {
        return Some(Constant(0));
    }
    let rest = match (dividend.sides(Add), dividend.with_constant(Mod)) {
        (Some([a, b]), _) if a.is_multiple_of(modulus) => b,
        (Some([a, b]), _) if b.is_multiple_of(modulus) => a,
        (_, Some((inner, earlier @ 1..))) if earlier % modulus == 0 => inner,
        _ => return None,
    };
    Some(rest.with(Mod, modulus))
}

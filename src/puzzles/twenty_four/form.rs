//! Rule 1 of distinct solutions: when are two expressions the same rational function?
//!
//! Each card is used once, so nothing can cancel or be multiplied out. Two expressions can differ
//! only in the order and grouping of a sum or product, and in where the minus signs sit, as in
//! (a − b)(c − d) and (b − a)(d − c). So flatten each sum and product, sort its operands, and carry
//! the sign outside.

use super::expression::{Expression, Root};
use super::fraction::Operator;
use super::hand::MAX_CARDS;
use std::cmp::Ordering;

/// A number above 0 that two expressions share exactly if they are the same function.
/// Cards that go by the same place are exchangeable.
pub fn form(expression: Expression) -> u64 {
    let Signed { tree, sign } = normal(expression);
    tree.bits() << 1 | u64::from(sign < 0)
}

#[derive(Clone, Copy, Default)]
struct Signed {
    tree: Expression,
    /// 1 or −1; or 0 if exchanging equal cards changes the sign, as in 8 − 8.
    sign: i32,
}

fn normal(expression: Expression) -> Signed {
    let Root::Operation(_, operator, _) = expression.root() else {
        return Signed { tree: expression, sign: 1 };
    };
    let mut chain = Chain { is_sum: operator.is_additive(), sign: 1, ..Chain::default() };
    chain.gather(expression, 1);
    let tree = chain.joined(1);
    if !chain.is_sum {
        return Signed { tree, sign: chain.sign };
    }
    let negated = chain.joined(-1);
    match tree.cmp(&negated) {
        Ordering::Greater => Signed { tree, sign: 1 },
        Ordering::Equal => Signed { tree, sign: 0 },
        Ordering::Less => Signed { tree: negated, sign: -1 },
    }
}

/// A flattened sum or product.
#[derive(Default)]
struct Chain {
    is_sum: bool,
    /// In order, each with the sign of a term or the exponent of a factor.
    operands: [Signed; MAX_CARDS],
    count: usize,
    /// The sign of a product.
    sign: i32,
}

impl Chain {
    /// `side` is −1 for what is subtracted or divided by.
    fn gather(&mut self, expression: Expression, side: i32) {
        let Signed { tree, sign } = match expression.root() {
            Root::Card(_) => Signed { tree: expression, sign: 1 },
            Root::Operation(left, operator, right) if operator.is_additive() == self.is_sum => {
                self.gather(left, side);
                return self.gather(right, if operator.commutes() { side } else { -side });
            }
            Root::Operation(..) => normal(expression),
        };
        self.sign *= sign;
        let mut at = self.count;
        while at > 0 && self.operands[at - 1].tree > tree {
            self.operands[at] = self.operands[at - 1];
            at -= 1;
        }
        self.operands[at] = Signed { tree, sign: if self.is_sum { side * sign } else { side } };
        self.count += 1;
    }

    /// The chain as a tree, negated if `direction` is −1. A sum with nothing to subtract from
    /// cannot be written, and gives the default, which is less than any tree.
    fn joined(&self, direction: i32) -> Expression {
        let (direct, inverse) = match self.is_sum {
            true => (Operator::Add, Operator::Subtract),
            false => (Operator::Multiply, Operator::Divide),
        };
        let operands = &self.operands[..self.count];
        let mut tree: Option<Expression> = None;
        for operand in operands {
            if operand.sign * direction >= 0 {
                tree = Some(tree.map_or(operand.tree, |tree| tree.join(direct, operand.tree)));
            }
        }
        let Some(mut tree) = tree else { return Expression::default() };
        for operand in operands {
            if operand.sign * direction < 0 {
                tree = tree.join(inverse, operand.tree);
            }
        }
        tree
    }
}

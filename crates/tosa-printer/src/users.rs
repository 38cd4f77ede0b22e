//! The comments of `--mlir-print-value-users`.

use foldhash::HashSet;
use tosa_ir::spelling::Output;
use tosa_ir::{BlockRef, OpRef, ValueRef};

use crate::printer::Printer;

/// Each op that uses one of `values`, once.
fn users<'m>(values: impl IntoIterator<Item = ValueRef<'m>>) -> Vec<OpRef<'m>> {
    let mut seen = HashSet::default();
    values.into_iter().flat_map(ValueRef::users).filter(|user| seen.insert(user.id())).collect()
}

impl Printer<'_> {
    /// Writes a line for each argument of `block`.
    pub(crate) fn users_of_arguments(&mut self, block: BlockRef<'_>) {
        for argument in block.arguments() {
            self.indent();
            self.put("// ");
            self.value(argument);
            self.put(if argument.has_uses() { " is used by " } else { " is " });
            self.users_of(argument);
            self.put("\n");
        }
    }

    /// Ends the line of `op`. One without results says what the other comments call it.
    pub(crate) fn users_of_results(&mut self, op: OpRef<'_>) {
        match (op.result_count(), &users(op.results())[..]) {
            (0, _) if op.operand_count() == 0 => {}
            (0, _) => {
                self.put(" // id: ");
                self.user(op);
            }
            (_, []) => self.put(" // unused"),
            (1, users) => {
                let is_single = matches!(users, [only] if only.result_count() <= 1);
                self.put(if is_single { " // user: " } else { " // users: " });
                self.users_of(op.result(0));
            }
            _ => {
                self.put(" // users: ");
                self.list(op.results(), |this, result| {
                    this.put("(");
                    this.users_of(result);
                    this.put(")");
                });
            }
        }
    }

    fn users_of(&mut self, value: ValueRef<'_>) {
        if !value.has_uses() {
            self.put("unused");
        }
        self.list(users([value]), Self::user);
    }

    /// An op goes by its results, or else by a number of its own.
    fn user(&mut self, op: OpRef<'_>) {
        if op.result_count() == 0 {
            self.names.write_op(op, self.out.buffer());
        }
        self.values(op.results());
    }
}

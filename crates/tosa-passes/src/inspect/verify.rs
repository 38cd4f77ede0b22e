//! `--verify`.

use tosa_dialects::{VerifyOptions, verify_op};
use tosa_ir::{Module, Op};

use crate::{Body, Failure, Pass, PassContext, Role};

pub(crate) static PASS: Pass = Pass {
    name: "verify",
    summary: "Verify the IR, and report every op's error",
    details: "The input is always verified, but without this pass only the first error of each \
        function is reported.",
    role: Role::Verifies,
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, context: &mut PassContext<'_>) -> Result<(), Failure> {
    verify_op(
        module.op(root),
        VerifyOptions { all_errors: true, defer_ranks: context.defers_ranks },
    )?;
    Ok(())
}

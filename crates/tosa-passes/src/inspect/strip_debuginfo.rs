//! `--strip-debuginfo`.

use tosa_ir::{Attr, Module, Op};

use crate::{Body, Failure, Pass, PassContext};

pub(crate) static PASS: Pass = Pass {
    name: "strip-debuginfo",
    title: Some("StripDebugInfo"),
    summary: "Make the location of every op and block argument unknown",
    details: "Errors from later passes still point at the input.",
    body: Body::Run(run),
    ..Pass::DEFAULT
};

fn run(module: &mut Module, root: Op, _: &mut PassContext<'_>) -> Result<(), Failure> {
    module.map_locations(root, |_, location| location.with_attr(Attr::UNKNOWN_LOCATION));
    Ok(())
}

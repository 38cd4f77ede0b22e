//! What keeps a valid module from being written, and the flags that mend it.

use std::fmt::Display;

use tosa_dialects::{OpExt, arith, func, tensor};
use tosa_ir::{Diagnostic, FloatFormat, OpRef, TypeRef};

pub(super) type Result<T> = std::result::Result<T, Obstacle>;

pub(super) struct Obstacle {
    reason: String,
    help: &'static str,
}

impl Obstacle {
    #[cold]
    pub(super) fn new(reason: impl Display, help: &'static str) -> Self {
        Self { reason: reason.to_string(), help }
    }

    /// For an op that has no opcode.
    pub(super) fn foreign(op: OpRef<'_>) -> Self {
        let help = if op.is(&arith::CONSTANT) {
            "--tosa-arith-const-to-tosa-const makes it a tosa.const, if it is a tensor"
        } else if op.is(&tensor::CAST) {
            "--infer-shapes removes a cast between shapes that can be inferred"
        } else if op.is(&func::CALL) {
            let help = "the file holds one function, so the callee needs a body, and no recursion";
            return Self::new("the call cannot be inlined", help);
        } else {
            "-O removes it if it is unused or constant; otherwise write text or bytecode"
        };
        Self::new("the format has only the operators of the TOSA specification", help)
    }

    /// For a type that has no code.
    pub(super) fn element(element: TypeRef<'_>) -> Self {
        let help = match element.as_float() {
            Some(FloatFormat::F64) => {
                "--tosa-narrow-f64-to-f32='aggressive-rewrite convert-function-boundaries' makes it \
                 f32, which changes values"
            }
            _ => "no version of TOSA has this type: export the model with another",
        };
        Self::new(format_args!("the format has no type {element}"), help)
    }

    pub(super) fn unranked(ty: TypeRef<'_>) -> Self {
        let help =
            "--infer-shapes finds ranks, after --input-shape=arg0:1x2x3 if an input has none";
        Self::new(format_args!("{ty} has no rank"), help)
    }

    pub(super) fn too_wide(what: impl Display, value: i64) -> Self {
        let help = "write text or bytecode, which have 64 bits for it";
        Self::new(format_args!("{what} {value} does not fit in 32 bits"), help)
    }

    pub(super) fn needs_1_1() -> Self {
        let help = "if the back end allows, first run \
            --tosa-attach-target=specification_version=1.1.draft";
        Self::new("it needs TOSA 1.1, and the module states 1.0", help)
    }

    pub(super) fn at(&self, op: OpRef<'_>) -> Diagnostic {
        op.error(format_args!("cannot be written as a flatbuffer: {}", self.reason))
            .with_help(self.help)
    }
}

/// The first obstacle of each kind, so that one run names every flag that is needed.
#[derive(Default)]
pub(super) struct Obstacles {
    pub errors: Vec<Diagnostic>,
}

impl Obstacles {
    pub(super) fn report(&mut self, op: OpRef<'_>, obstacle: &Obstacle) {
        if self.errors.iter().all(|earlier| earlier.help() != Some(obstacle.help)) {
            self.errors.push(obstacle.at(op));
        }
    }
}

//! What the pass manager does about passes that misbehave, and how the library reports errors.

use tosa_opt::dialects::{VerifyOptions, verify_op};
use tosa_opt::ir::{InsertPoint, Module, Op, Type};
use tosa_opt::passes::{Anchor, Body, Failure, Pass, PassContext, Pipeline, Settings};
use tosa_opt::{Error, Source};

const TWO_FUNCTIONS: &str = "
func.func @first(%x: i1) -> i1 { return %x : i1 }
func.func @second(%x: i1) -> i1 { return %x : i1 }";

/// Flips the type of a function's argument, which is invalid until it is flipped back.
static FLIP: Pass =
    Pass { name: "flip", anchor: Anchor::Function, body: Body::Run(flip), ..Pass::DEFAULT };

fn flip(module: &mut Module, function: Op, _: &mut PassContext<'_>) -> Result<(), Failure> {
    let argument = module.op(function).region(0).entry().unwrap().argument(0);
    let flipped = if argument.type_id() == Type::I1 { Type::F32 } else { Type::I1 };
    module.set_type(argument.id(), flipped);
    Ok(())
}

/// The lines of the errors after flipping `times` times.
fn error_lines(times: usize, verify_each: bool) -> Vec<u32> {
    let source = Source::from_text("two", TWO_FUNCTIONS);
    let mut module = tosa_opt::parse(&source).unwrap();
    let mut pipeline = Pipeline::default();
    (0..times).for_each(|_| pipeline.push(&FLIP, "").unwrap());
    let result =
        pipeline.run(&mut module, Settings { verify_each, ..Settings::default() }, &mut ());
    let errors = result.err().map_or_else(Vec::new, |Failure(errors)| errors);
    errors.iter().map(|error| source.position(error.offset().unwrap()).line).collect()
}

#[test]
fn invalid_ir_is_caught_after_each_pass_in_every_function() {
    assert_eq!(error_lines(2, true), [2, 3]);
}

#[test]
fn without_verify_each_only_the_end_result_is_verified() {
    assert_eq!(error_lines(2, false), [0; 0]);
    assert_eq!(error_lines(1, false), [2, 3]);
}

#[test]
fn an_op_that_has_passed_is_checked_again_after_any_change_that_it_can_see() {
    let text = "func.func @f(%x: tensor<4xi8>, %y: tensor<3xi8>) {
        %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
        %0 = tosa.reshape %x, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
        %1 = tosa.abs %y : (tensor<3xi8>) -> tensor<3xi8>
        return
    }";
    let changes: [fn(&mut Module, [Op; 3]); 6] = [
        |m, [shape, ..]| m.set_attribute(shape, "values", m.index_elements(&[4, 4])),
        |m, [_, reshape, abs]| m.set_operand(reshape, 0, m.op(abs).operand(0).id()),
        |m, [.., abs]| m.set_operands(abs, &[]),
        |m, [.., abs]| m.set_name(abs, m.op_name("tosa.add")),
        |m, [.., abs]| m.set_type(m.op(abs).result(0).id(), Type::I1),
        |m, [.., abs]| m.set_type(m.op(abs).operand(0).id(), Type::I1),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut module = tosa_opt::parse(&Source::from_text("f", text)).unwrap();
        let function = module.body().first_op().unwrap().id();
        let ops: Vec<Op> = module.op(function).children().map(|op| op.id()).collect();
        assert!(ops[..3].iter().all(|&op| module.op(op).is_checked()));
        change(&mut module, [ops[0], ops[1], ops[2]]);
        // The function would notice a changed argument by itself.
        let is_invalid = |&op: &Op| verify_op(module.op(op), VerifyOptions::default()).is_err();
        assert!(ops.iter().any(is_invalid), "change {index}");
    }
}

#[test]
fn the_module_knows_whether_an_edit_changed_it() {
    let text = "func.func @f(%x: tensor<3xi8>, %y: tensor<3xi8>) {
        %0 = tosa.abs %x : (tensor<3xi8>) -> tensor<3xi8>
        %1 = tosa.clz %y : (tensor<3xi8>) -> tensor<3xi8>
        return
    }";
    // Each edit makes the first op like the other that it is given.
    let edits: [fn(&mut Module, Op, Op); 5] = [
        |m, op, like| m.set_operand(op, 0, m.op(like).operand(0).id()),
        |m, op, like| m.set_operands(op, &[m.op(like).operand(0).id()]),
        |m, op, like| m.set_name(op, m.op(like).name_id()),
        |m, op, like| m.set_location(op, m.op(like).location()),
        |m, op, like| m.insert(op, InsertPoint::Before(m.op(like).next().unwrap().id())),
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let mut module = tosa_opt::parse(&Source::from_text("f", text)).unwrap();
        let ops: Vec<Op> = module.body().first_op().unwrap().children().map(|op| op.id()).collect();
        let before = module.revision();
        edit(&mut module, ops[0], ops[0]);
        assert_eq!(module.revision(), before, "edit {index}");
        edit(&mut module, ops[0], ops[1]);
        assert_ne!(module.revision(), before, "edit {index}");
    }
}

#[test]
fn library_errors_are_located_and_typed() {
    let invalid = Source::from_text("model.mlir", "\nfunc.func @f() -> i1 { return }");
    let error = tosa_opt::parse(&invalid).err().unwrap().to_string();
    assert!(
        error.starts_with("model.mlir:2:24: error: 'func.return' op has 0 operands"),
        "{error}"
    );

    let mut module = tosa_opt::parse(&Source::from_text("two", TWO_FUNCTIONS)).unwrap();
    assert!(matches!(tosa_opt::run(&mut module, "no-such-pass"), Err(Error::Pipeline(_))));
}

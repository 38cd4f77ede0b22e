//! The verifier, shape inference and the builder, on input too large or too odd for lit.

use tosa_opt::dialects::{Build, Builder, OPS, OperandView, tosa};
use tosa_opt::ir::{Attr, DYNAMIC, InsertPoint, Location, Module, Source, Type, Value};

use crate::support::{failed, succeeded, tosa_opt};

const HERE: Location = Location::UNKNOWN;

/// An empty module, and a value of each shape.
fn module_with<const N: usize>(shapes: [&[i64]; N], element: Type) -> (Module, [Value; N]) {
    let mut module = tosa_opt::dialects::new_module(Source::from_text("test", ""));
    let block = module.create_block();
    let values =
        shapes.map(|shape| module.add_argument(block, module.tensor_type(shape, element), HERE));
    (module, values)
}

#[test]
fn a_remembered_verdict_does_not_cover_another_constant() {
    let negate = |number: usize, zero_point: i16| {
        format!(
            "%z{number} = \"tosa.const\"() <{{values = dense<{zero_point}> : tensor<1xi16>}}> : () -> tensor<1xi16>
             %n{number} = tosa.negate %a, %z{number}, %z{number} : (tensor<4xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<4xi16>\n"
        )
    };
    let valid: String = (0..1000).map(|number| negate(number, 0)).collect();
    let function = |last| {
        format!("func.func @f(%a: tensor<4xi16>) {{\n{valid}{}return\n}}", negate(1000, last))
    };
    succeeded(tosa_opt(&[], function(0)));
    assert!(failed(tosa_opt(&[], function(5))).contains("zero point must be zero"));
}

#[test]
fn shapes_pass_down_and_up_a_chain_of_calls_deeper_than_the_stack_allows() {
    let link = |number: usize, body: &str| {
        format!(
            "func.func private @f{number}(%x: tensor<?xf32>) -> tensor<?xf32> {{\n%0 = {body} : (tensor<?xf32>) -> tensor<?xf32>\nreturn %0 : tensor<?xf32>\n}}\n"
        )
    };
    let mut text = link(0, "tosa.exp %x");
    text.extend((1..=600).map(|number| link(number, &format!("call @f{}(%x)", number - 1))));
    text += &link(601, "call @f600(%x)").replace("private ", "");
    let output = succeeded(tosa_opt(&["--input-shape=arg0:7", "--infer-shapes"], text));
    assert!(!output.contains('?') && !output.contains("tensor.cast"));
}

#[test]
fn a_long_cycle_of_calls_ends() {
    let link = |number: usize| {
        let (visibility, next) = (if number == 0 { "" } else { "private" }, (number + 1) % 300);
        format!(
            "func.func {visibility} @f{number}(%x: tensor<?xf32>) -> tensor<?xf32> {{
               %0 = call @f{next}(%x) : (tensor<?xf32>) -> tensor<?xf32>
               return %x : tensor<?xf32>
             }}\n"
        )
    };
    let text: String = (0..300).map(link).collect();
    let output = succeeded(tosa_opt(&["--input-shape=arg0:7", "--infer-shapes"], text));
    assert!(!output.contains('?'));
}

/// Trying each loop afresh for each turn of the one around it would take 2^40 turns.
#[test]
fn nested_loops_that_each_widen_a_value_are_inferred() {
    let mut body = String::new();
    for level in 0..40 {
        body = format!(
            "%r{level} = tosa.while_loop (%x{level} = %a) : (tensor<2x3xf32>) -> tensor<*xf32> {{
               tosa.yield %c : tensor<i1>
             }} do {{
             ^bb0(%x{level}: tensor<*xf32>):
               {body}
               %y{level} = tosa.concat %x{level}, %b {{axis = 0 : i32}} : (tensor<*xf32>, tensor<?x3xf32>) -> tensor<*xf32>
               tosa.yield %y{level} : tensor<*xf32>
             }}"
        );
    }
    let text = format!(
        "func.func @f(%c: tensor<i1>, %a: tensor<2x3xf32>, %b: tensor<?x3xf32>) {{\n{body}\nreturn\n}}"
    );
    let output = succeeded(tosa_opt(&["--infer-shapes"], text));
    assert_eq!(output.matches("(tensor<2x3xf32>) -> tensor<?x3xf32> {").count(), 40);
}

#[test]
fn the_builder_keeps_the_requested_element_type_and_sizes() {
    let (mut module, [input, scalar]) = module_with([&[DYNAMIC, 6], &[1]], Type::I32);
    let requested = module.tensor_type(&[4, DYNAMIC], Type::I8);
    let point = InsertPoint::End(module.body().id());
    let operands = [input, scalar, scalar, scalar, scalar];
    let op = Builder::new(&mut module, point).build(
        &tosa::RESCALE,
        HERE,
        &operands,
        Attr::EMPTY_DICTIONARY,
        &[requested],
    );
    assert_eq!(module.op(op.unwrap()).result(0).ty().to_string(), "tensor<4x6xi8>");
}

#[test]
fn the_builder_creates_nothing_on_a_conflict() {
    let (mut module, [matrix, row]) = module_with([&[2, 3], &[3]], Type::F32);
    let requested = module.tensor_type(&[5, 3], Type::F32);
    let point = InsertPoint::End(module.body().id());
    let mut builder = Builder::new(&mut module, point);
    let mut add = |operands: &[Value]| {
        builder
            .build(&tosa::ADD, HERE, operands, Attr::EMPTY_DICTIONARY, &[requested])
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        add(&[matrix, row]),
        "'tosa.add' op result #0 has the shape '2x3', but 'tensor<5x3xf32>' was requested"
    );
    assert_eq!(add(&[row]), "'tosa.add' op cannot have 1 operands and 1 results");
    assert_eq!(module.body().ops().count(), 0);
}

#[test]
fn shape_functions_give_no_impossible_size_whatever_the_operands() {
    let shapes: [&[i64]; 5] = [&[], &[DYNAMIC], &[1, 3], &[i64::MAX; 4], &[2, DYNAMIC, 5, 1, 7]];
    let (module, values) = module_with(shapes, Type::F32);
    let mut inferred = 0;
    for def in OPS {
        for (count, choice) in (0..9).flat_map(|count| (0..25).map(move |choice| (count, choice))) {
            let (first, step) = (choice % 5, choice / 5);
            let operands: Vec<Value> =
                (0..count).map(|at| values[(first + at * step) % 5]).collect();
            let view = OperandView::new(&module, &operands, Attr::EMPTY_DICTIONARY);
            for sizes in def.infer_shapes(&view).into_iter().flatten().flatten() {
                assert!(
                    sizes.iter().all(|&size| size > 0 || size == DYNAMIC),
                    "{def:?}: {sizes:?}"
                );
                inferred += 1;
            }
        }
    }
    assert!(inferred > 1000);
}

//! `--check-values` against deliberately wrong rewrites.

use tosa_opt::dialects::{OpDef, OpExt, func, tosa};
use tosa_opt::ir::{Module, Op};
use tosa_opt::passes::{CheckOptions, ValueCheck};

/// The check's complaint about what `rewrite` does to the first op of kind `def` in `text`.
fn complaint(
    text: &str,
    def: &OpDef,
    fast_math: bool,
    rewrite: impl Fn(&mut Module, Op),
) -> Option<String> {
    let mut module = tosa_opt::parse(&tosa_opt::Source::from_text("test", text)).unwrap();
    let check = ValueCheck::new(&mut module, CheckOptions::default(), fast_math);
    assert!(check.run(&module, &mut ()).is_ok(), "the module differs from itself");
    let op = module.root().walk().find(|op| op.is(def)).unwrap().id();
    rewrite(&mut module, op);
    check.run(&module, &mut ()).err().map(|error| error.0[0].message().to_owned())
}

/// Replaces an op with one of its operands.
fn forward(position: usize) -> impl Fn(&mut Module, Op) {
    move |module, op| {
        let (result, operand) =
            (module.op(op).result(0).id(), module.op(op).operand(position).id());
        module.replace_uses(result, operand);
        module.erase(op);
    }
}

fn times(factor: &str) -> String {
    format!(
        r#"func.func @f(%x: tensor<8xf32>) -> tensor<8xf32> {{
          %c = "tosa.const"() <{{values = dense<{factor}> : tensor<8xf32>}}> : () -> tensor<8xf32>
          %s = "tosa.const"() <{{values = dense<0> : tensor<1xi8>}}> : () -> tensor<1xi8>
          %r = tosa.mul %x, %c, %s : (tensor<8xf32>, tensor<8xf32>, tensor<1xi8>) -> tensor<8xf32>
          return %r : tensor<8xf32>
        }}"#
    )
}

#[test]
fn only_fast_math_may_assume_finite_floats() {
    let message = complaint(&times("0.0"), &tosa::MUL, false, forward(1)).unwrap();
    assert!(message.starts_with("the passes change what @f computes: result 0 at ["), "{message}");
    assert!(message.ends_with("is NaN before and 0.0 after"), "{message}");
    assert_eq!(complaint(&times("0.0"), &tosa::MUL, true, forward(1)), None);
}

#[test]
fn only_fast_math_may_round_otherwise() {
    assert!(complaint(&times("1.0000001"), &tosa::MUL, false, forward(0)).is_some());
    assert_eq!(complaint(&times("1.0000001"), &tosa::MUL, true, forward(0)), None);
    assert!(complaint(&times("1.001"), &tosa::MUL, true, forward(0)).is_some());
}

#[test]
fn a_rewrite_that_is_wrong_for_one_integer_is_caught() {
    let text = "func.func @f(%x: tensor<1xi16>) -> tensor<1xi16> {
        %r = tosa.clamp %x {min_val = -32767 : i16, max_val = 32767 : i16} : (tensor<1xi16>) -> tensor<1xi16>
        return %r : tensor<1xi16>
    }";
    let message = complaint(text, &tosa::CLAMP, false, forward(0)).unwrap();
    assert!(message.ends_with("is -32767 before and -32768 after"), "{message}");
}

#[test]
fn a_new_unpredictable_result_is_caught() {
    let text = "func.func @f(%x: tensor<4xi32>) -> tensor<4xi32> {
        %r = tosa.bitwise_and %x, %x : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
        %unused = tosa.maximum %x, %x : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
        return %r : tensor<4xi32>
    }";
    let divide = |module: &mut Module, op| module.set_name(op, tosa::INTDIV.op_name());
    let message = complaint(text, &tosa::MAXIMUM, false, divide).unwrap();
    assert!(message.ends_with("it has results before, but none after"), "{message}");
}

#[test]
fn a_lost_write_in_a_callee_is_caught() {
    let text = "tosa.variable @state : tensor<2xf32>
    func.func @f(%x: tensor<2xf32>) {
        call @store(%x) : (tensor<2xf32>) -> ()
        return
    }
    func.func private @store(%x: tensor<2xf32>) {
        tosa.variable_write @state, %x : tensor<2xf32>
        return
    }";
    let message = complaint(text, &tosa::VARIABLE_WRITE, false, Module::erase).unwrap();
    assert_eq!(message, "the passes change what @f computes: it writes other variables");
}

/// A function of `signature`, in which `%zero` and `%shift` are defined.
fn function(signature: &str, body: &str) -> String {
    format!(
        r#"func.func @f{signature} {{
          %zero = "tosa.const"() <{{values = dense<0.0> : tensor<1xf32>}}> : () -> tensor<1xf32>
          %shift = "tosa.const"() <{{values = dense<0> : tensor<1xi8>}}> : () -> tensor<1xi8>
          {body}
        }}"#
    )
}

#[test]
fn a_fault_that_needs_a_size_above_one_is_caught() {
    for ty in ["tensor<?xi32>", "tensor<?x?xi32>", "tensor<*xi32>"] {
        let body =
            format!("%r = tosa.reverse %x {{axis = 0 : i32}} : ({ty}) -> {ty} return %r : {ty}");
        let text = function(&format!("(%x: {ty}) -> {ty}"), &body);
        let message = complaint(&text, &tosa::REVERSE, false, forward(0)).unwrap();
        assert!(message.contains("result 0 at [0"), "{message}");
    }
}

#[test]
fn functions_are_checked_wherever_they_stand() {
    for (open, close) in
        [("module { module @inner {", "} }"), ("func.func @outer() { module {", "} return }")]
    {
        let text = format!("func.func @first() {{ return }} {open} {} {close}", times("2.0"));
        let message = complaint(&text, &tosa::MUL, false, forward(0)).unwrap();
        assert!(message.starts_with("the passes change what @f computes"), "{message}");
    }
}

#[test]
fn a_lost_function_is_caught() {
    let message = complaint(&times("2.0"), &func::FUNC, false, Module::erase).unwrap();
    assert_eq!(message, "the passes remove @f");
}

#[test]
fn vast_elements_loosen_no_others() {
    let factors = "[1.0e9, 1.0e9, 1.0e9, 1.0e9, 1.0e9, 1.0e9, 1.0e9, 1.0]";
    let ty = "tensor<8xf32>";
    let body = format!(
        r#"%c = "tosa.const"() <{{values = dense<[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.01]> : {ty}}}> : () -> {ty}
        %d = "tosa.const"() <{{values = dense<{factors}> : {ty}}}> : () -> {ty}
        %0 = tosa.add %x, %c : ({ty}, {ty}) -> {ty}
        %r = tosa.mul %0, %d, %shift : ({ty}, {ty}, tensor<1xi8>) -> {ty}
        return %r : {ty}"#
    );
    let text = function(&format!("(%x: {ty}) -> {ty}"), &body);
    let message = complaint(&text, &tosa::ADD, true, forward(0)).unwrap();
    assert!(message.contains("result 0 at [7]"), "{message}");
}

#[test]
fn the_bound_of_a_long_sum_hides_no_fault() {
    let (input, output) = ("tensor<1x8x512xf32>", "tensor<1x8x8xf32>");
    let body = format!(
        r#"%c = "tosa.const"() <{{values = dense<1.0001> : {output}}}> : () -> {output}
        %0 = tosa.matmul %x, %w, %zero, %zero : ({input}, tensor<1x512x8xf32>, tensor<1xf32>, tensor<1xf32>) -> {output}
        %r = tosa.mul %0, %c, %shift : ({output}, {output}, tensor<1xi8>) -> {output}
        return %r : {output}"#
    );
    let text = function(&format!("(%x: {input}, %w: tensor<1x512x8xf32>) -> {output}"), &body);
    assert!(complaint(&text, &tosa::MUL, false, forward(0)).is_some());
}

#[test]
fn a_sum_in_another_order_is_not_wrong() {
    let (input, rows, total) = ("tensor<64x9x9xf32>", "tensor<64x?x?xf32>", "tensor<64x1x1xf32>");
    let body = format!(
        "%0 = tosa.reduce_sum %x {{axis = 1 : i32}} : ({input}) -> {rows}
        %r = tosa.reduce_sum %0 {{axis = 2 : i32}} : ({rows}) -> {total}
        return %r : {total}"
    );
    let text = function(&format!("(%x: {input}) -> {total}"), &body);
    let swap_axes = |module: &mut Module, first: Op| {
        let ops = [first, module.op(first).next().unwrap().id()];
        let [a, b] = ops.map(|op| module.op(op).attributes().id());
        module.set_attributes(ops[0], b);
        module.set_attributes(ops[1], a);
    };
    assert_eq!(complaint(&text, &tosa::REDUCE_SUM, false, swap_axes), None);
}

#[test]
fn a_fault_before_an_unpredictable_end_is_caught() {
    let ty = "tensor<16xi32>";
    let body = format!(
        r#"%none = "tosa.const"() <{{values = dense<0> : {ty}}}> : () -> {ty}
        %0 = tosa.bitwise_not %x : ({ty}) -> {ty}
        %1 = tosa.reverse %0 {{axis = 0 : i32}} : ({ty}) -> {ty}
        %2 = tosa.bitwise_xor %1, %y : ({ty}, {ty}) -> {ty}
        %r = tosa.intdiv %2, %none : ({ty}, {ty}) -> {ty}
        return %r : {ty}"#
    );
    let text = function(&format!("(%x: {ty}, %y: {ty}) -> {ty}"), &body);
    for def in [&tosa::BITWISE_NOT, &tosa::REVERSE, &tosa::BITWISE_XOR] {
        let message = complaint(&text, def, false, forward(0)).unwrap();
        assert!(message.contains("the result of 'tosa.bitwise_xor' at ["), "{message}");
    }
}

#[test]
fn a_fault_beside_an_unpredictable_result_is_caught() {
    let ty = "tensor<4xi32>";
    let body = format!(
        r#"%none = "tosa.const"() <{{values = dense<0> : {ty}}}> : () -> {ty}
        %0 = tosa.intdiv %x, %none : ({ty}, {ty}) -> {ty}
        %1 = tosa.bitwise_not %x : ({ty}) -> {ty}
        return %0, %1 : {ty}, {ty}"#
    );
    let text = function(&format!("(%x: {ty}) -> ({ty}, {ty})"), &body);
    let message = complaint(&text, &tosa::BITWISE_NOT, false, forward(0)).unwrap();
    assert!(message.contains("result 1 at [0]"), "{message}");
}

#[test]
fn a_fault_after_the_cube_of_a_negative_number_is_caught() {
    let ty = "tensor<8xf32>";
    let body = format!(
        r#"%three = "tosa.const"() <{{values = dense<3.0> : {ty}}}> : () -> {ty}
        %0 = tosa.clamp %x {{min_val = -9.0 : f32, max_val = -1.0 : f32}} : ({ty}) -> {ty}
        %1 = tosa.pow %0, %three : ({ty}, {ty}) -> {ty}
        %r = tosa.abs %1 : ({ty}) -> {ty}
        return %r : {ty}"#
    );
    let text = function(&format!("(%x: {ty}) -> {ty}"), &body);
    let message = complaint(&text, &tosa::ABS, false, forward(0)).unwrap();
    assert!(message.contains("result 0 at [0]"), "{message}");
}

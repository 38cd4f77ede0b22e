//! Input past a limit is refused with a short message, and input at the limit still works.

use std::fmt::Write;

use tosa_opt::parser::limits::{
    MAX_AFFINE_OPERATORS, MAX_BRACKET_DEPTH, MAX_RANK, MAX_REGION_DEPTH,
};

use crate::support::{failed, on_cores, succeeded, tosa_opt};

const UNREGISTERED: &str = "--allow-unregistered-dialect";

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), middle.to_owned(), close.repeat(depth)].concat()
}

fn with_attribute(value: &str) -> String {
    format!("\"my.op\"() {{a = {value}}} : () -> ()")
}

/// `#a0 = first`, then `count` aliases in which `@` stands for the one before, and a use of the last.
fn alias_chain(first: &str, step: &str, count: usize) -> String {
    let mut text = format!("#a0 = {first}\n");
    for index in 0..count {
        writeln!(text, "#a{} = {}", index + 1, step.replace('@', &format!("#a{index}"))).unwrap();
    }
    text + &with_attribute(&format!("#a{count}"))
}

#[track_caller]
fn assert_refused(text: &str, reason: &str) {
    let message = failed(tosa_opt(&[UNREGISTERED], text));
    assert!(message.contains(reason) && message.len() < 4096, "{message}");
}

#[test]
fn a_list_of_numbers_may_be_longer_than_a_step_of_the_lexer() {
    let (count, padding) = (2000, " ".repeat(5000));
    let numbers = format!("1,{padding}").repeat(count - 1);
    let value = format!("dense<[{numbers}// >\n1]> : tensor<{count}xi8>");
    let output = succeeded(tosa_opt(&[UNREGISTERED], with_attribute(&value)));
    assert!(output.contains("dense<1> : tensor<2000xi8>"));
}

#[test]
fn comments_and_tokens_may_be_of_any_length() {
    let (comments, digits) = ("//\n".repeat(300_000), "1".repeat(1_000_000));
    let text = format!(
        "{comments}func.func private @f{digits}() attributes {{
           a{digits} = dense<[{comments}1]> : tensor<1xi8>, b = 1.{digits}e0{zeros}
         }}",
        zeros = digits.replace('1', "0")
    );
    let output = succeeded(tosa_opt(&[], text));
    assert!(output.contains("= dense<1> : tensor<1xi8>, b = 1.1111111111111112 : f64"));
}

#[test]
fn regions_nest_up_to_the_limit() {
    let modules = |depth| nested("module {", "", "}", depth);
    let generic =
        succeeded(tosa_opt(&["-O", "--mlir-print-op-generic"], modules(MAX_REGION_DEPTH)));
    assert_eq!(succeeded(tosa_opt(&[], generic)).matches("module").count(), MAX_REGION_DEPTH);
    assert_refused(&modules(MAX_REGION_DEPTH + 1), "regions nest deeper");
}

#[test]
fn brackets_nest_up_to_the_limit() {
    let depth = MAX_BRACKET_DEPTH as usize - 2;
    for (open, close) in [("[", "]"), ("tuple<", ">")] {
        let value = nested(open, "i1", close, depth);
        assert!(succeeded(tosa_opt(&[UNREGISTERED], with_attribute(&value))).contains(&value));
        assert_refused(
            &with_attribute(&nested(open, "i1", close, 100_000)),
            "brackets nest deeper",
        );
    }
}

#[test]
fn aliases_count_as_what_they_stand_for() {
    assert_refused(&alias_chain("1", "[@]", 2000), "brackets nest deeper");
    assert_refused(&alias_chain("1", "[@, @]", 64), "aliases expand");
    assert_refused(&alias_chain("1", "[{x = @}, {x = @}]", 64), "aliases expand");
    assert_refused(&alias_chain("loc(\"x\")", "loc(callsite(@ at @))", 64), "aliases expand");
}

#[test]
fn an_alias_counts_in_text_that_has_come_before() {
    let chain = |items: usize, length: usize| {
        let link = |i: usize| {
            let item = format!("{{a = #a{i}}}");
            format!("#p{i} = {item}\n#a{} = [{}]\n", i + 1, vec![&item[..]; items].join(", "))
        };
        "#a0 = 1\n".to_owned() + &(0..length).map(link).collect::<String>()
    };
    assert_refused(&chain(2, 64), "aliases expand");
    assert_refused(&chain(1, 2000), "brackets nest deeper");
}

#[test]
fn ranks_and_integer_widths_are_bounded() {
    assert_refused(&with_attribute(&format!("tensor<{}i8>", "1x".repeat(5000))), "rank exceeds");
    assert_refused(&with_attribute("1 : i4096"), "bitwidth is limited to 128");
}

#[test]
fn the_longest_shape_gives_a_type_that_can_be_read_again() {
    let variable = |rank: usize| {
        let shape = format!("var_shape = dense<1> : tensor<{rank}xindex>");
        format!("\"tosa.variable\"() {{sym_name = \"v\", type = i8, {shape}}} : () -> ()")
    };
    let printed = succeeded(tosa_opt(&[], variable(MAX_RANK)));
    assert_eq!(succeeded(tosa_opt(&[], &printed)), printed);
    assert_refused(&variable(MAX_RANK + 1), "tosa.variable");
}

#[test]
fn a_file_that_is_cut_inside_a_constant_says_so() {
    for start in ["dense<\"0x", "dense<[1"] {
        assert_refused(&format!("#w = {start}{}", "00".repeat(1 << 20)), "cut short");
    }
}

#[test]
fn a_long_function_is_written_the_same_on_any_number_of_threads() {
    let mut text = "module {\n  func.func @long(%arg0: tensor<i8>) {\n".to_owned();
    for index in 0..40_000 {
        writeln!(text, "    %{index} = tosa.abs %arg0 : (tensor<i8>) -> tensor<i8>").unwrap();
    }
    text += "    return\n  }\n}\n\n";
    for cores in [1, 2, 3] {
        assert!(succeeded(on_cores(cores, &[], &text)) == text, "on {cores} cores");
    }
}

#[test]
fn an_affine_expression_has_a_limit_on_its_operators() {
    let map =
        |count| with_attribute(&format!("affine_map<(i)[n] -> (i{})>", " mod n".repeat(count)));
    let output = succeeded(tosa_opt(&[UNREGISTERED], map(MAX_AFFINE_OPERATORS)));
    assert_eq!(output.matches(" mod s0").count(), MAX_AFFINE_OPERATORS);
    assert_refused(&map(MAX_AFFINE_OPERATORS + 1), "exceeds the limit of 256 operators");
}

//! Where a pass bounds its effort, its result is still right.

use tosa_dialects::tosa::Slice;
use tosa_dialects::{View, evaluate};
use tosa_opt::Source;

use crate::support::{succeeded, tosa_opt};

fn each(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

fn repeated(count: usize, item: &str) -> String {
    vec![item; count].join(", ")
}

/// An op that keeps `values` alive.
fn sink(values: &str, types: &str) -> String {
    let names = r#"{operator_name = "sink", domain_name = "", implementation_attrs = ""}"#;
    format!("tosa.custom {values} {names} : ({types}) -> ()\n")
}

/// `count` casts that do nothing, and as many uses of the last.
fn chain_with_many_users(count: usize) -> String {
    let ty = "tensor<2xi64>";
    let chain = each(count, "\n", |i| format!("%v{} = tosa.cast %v{i} : ({ty}) -> {ty}", i + 1));
    let users = sink(&repeated(count, &format!("%v{count}")), &repeated(count, ty));
    format!("func.func @f(%v0: {ty}) {{\n{chain}\n{users}return\n}}")
}

#[test]
fn a_long_chain_with_many_users_folds_from_either_end() {
    let count = 3000;
    let text = chain_with_many_users(count);
    for pass in [
        "--canonicalize=top-down=false test-convergence",
        "--tosa-narrow-i64-to-i32=aggressive-rewrite convert-function-boundaries",
    ] {
        assert!(succeeded(tosa_opt(&[pass], &text)).contains(&repeated(count, "%arg0")), "{pass}");
    }
}

#[test]
fn a_loop_that_widens_one_value_a_turn_ends_with_all_widened() {
    let (count, open, fixed) = (100, "tensor<?xi8>", "tensor<2xi8>");
    let arguments = each(count, ", ", |i| format!("%a{i}: {open}"));
    let shifted = each(count - 1, ", ", |i| format!("%a{}", i + 1));
    let (inputs, input_types) = (repeated(count, "%x"), repeated(count, fixed));
    let types = repeated(count, open);
    let text = format!(
        r#"func.func @f(%x: {fixed}, %y: {open}, %go: tensor<i1>) -> {open} {{
          %r:{count} = "tosa.while_loop"({inputs}) ({{
          ^bb0({arguments}):
            tosa.yield %go : tensor<i1>
          }}, {{
          ^bb0({arguments}):
            tosa.yield {shifted}, %y : {types}
          }}) : ({input_types}) -> ({types})
          return %r#0 : {open}
        }}"#
    );
    let output = succeeded(tosa_opt(&["--infer-shapes"], text));
    assert!(output.contains(&format!("return %0#0 : {open}")), "{output}");
}

#[test]
fn a_recursion_that_widens_one_value_a_call_ends_with_all_widened() {
    let (count, open, fixed) = (100, "tensor<?xi8>", "tensor<2xi8>");
    let arguments = each(count, ", ", |i| format!("%a{i}: {open}"));
    let shifted = each(count, ", ", |i| format!("%a{}", (i + 1) % count));
    let (inputs, types) = (repeated(count - 1, "%known"), repeated(count, open));
    let text = format!(
        "func.func private @rotate({arguments}) {{
          call @rotate({shifted}) : ({types}) -> ()
          return
        }}
        func.func @f(%x: {fixed}, %y: {open}) {{
          %known = tensor.cast %x : {fixed} to {open}
          call @rotate({inputs}, %y) : ({types}) -> ()
          return
        }}"
    );
    let output = succeeded(tosa_opt(&["--infer-shapes"], text));
    let signature = output.lines().find(|line| line.contains("private @rotate")).unwrap();
    assert_eq!(signature.matches(open).count(), count);
}

#[test]
fn folds_together_grow_the_constants_only_so_far() {
    let (count, pair, tiled) = (300, "tensor<2xi32>", "tensor<1024xi32>");
    let tiles = each(count, "", |i| {
        format!(
            r#"%c{i} = "tosa.const"() <{{values = dense<[{i}, -1]> : {pair}}}> : () -> {pair}
            %t{i} = tosa.tile %c{i}, %times : ({pair}, !tosa.shape<1>) -> {tiled}
            {}"#,
            sink(&format!("%t{i}"), tiled)
        )
    });
    let times = "tosa.const_shape {values = dense<512> : tensor<1xindex>} : () -> !tosa.shape<1>";
    let text = format!("func.func @f() {{\n%times = {times}\n{tiles}return\n}}");
    let pass = "--constant-fold=max-growth=4096";
    let output = succeeded(tosa_opt(&[pass, pass], text));
    // Each fold frees 8 bytes, so it is the 257th that passes 256 times the limit of one.
    assert_eq!(output.matches("tosa.tile").count(), count - 257);
}

fn constant(name: &str, data: &str, ty: &str) -> String {
    format!("%{name} = \"tosa.const\"() <{{values = {data} : {ty}}}> : () -> {ty}\n")
}

#[test]
fn a_chain_of_concats_folds_in_order_from_both_ends() {
    let (count, one) = (400, "tensor<1xi8>");
    let link = |i: usize| {
        let (size, before) = (i + 1, format!("tensor<{}xi8>", i + 1));
        let (operands, types) = match i % 3 {
            0 => (format!("%e{i}, %v{i}"), format!("{one}, {before}")),
            _ => (format!("%v{i}, %e{i}"), format!("{before}, {one}")),
        };
        format!(
            "{}%e{i} = tosa.abs %c{i} : ({one}) -> {one}
            %v{size} = tosa.concat {operands} {{axis = 0 : i32}} : ({types}) -> tensor<{}xi8>\n",
            constant(&format!("c{i}"), &format!("dense<-{}>", i % 100), one),
            size + 1
        )
    };
    let (first, chain) = (constant("v0", "dense<7>", one), each(count, "", link));
    let ty = format!("tensor<{}xi8>", count + 1);
    let text = format!("func.func @f() -> {ty} {{\n{first}{chain}return %v{count} : {ty}\n}}");
    // The smaller limit cuts the chain into pieces, which must not change the result.
    for pass in ["--constant-fold", "--constant-fold=max-growth=16"] {
        let output = succeeded(tosa_opt(&[pass, "--check-values=1"], &text));
        assert_eq!(output.matches("tosa.").count(), 1, "{pass}");
    }
}

/// A function of 100 nested loops around `count` ops.
fn deep_loops(count: usize) -> String {
    let (depth, open, unranked) = (100, "tensor<?xi8>", "tensor<*xi8>");
    let head = |level| {
        format!(
            "%r{level} = tosa.while_loop (%c = %x) : (tensor<2xi8>) -> {unranked} {{
              tosa.yield %go : tensor<i1>
            }} do {{
            ^bb0(%a{level}: {unranked}):\n"
        )
    };
    let body = each(count, "", |i| {
        format!("%v{i} = tosa.abs %a{} : ({unranked}) -> {unranked}\n", depth - 1)
    });
    let (heads, tails) =
        (each(depth, "", head), format!("tosa.yield %y : {open}\n}}\n").repeat(depth));
    format!(
        "func.func @f(%x: tensor<2xi8>, %y: {open}, %go: tensor<i1>) {{\n{heads}{body}{tails}return\n}}"
    )
}

#[test]
fn deep_loops_around_a_long_body_keep_their_declared_types() {
    let output = succeeded(tosa_opt(&["--infer-shapes"], deep_loops(8000)));
    assert_eq!(output.matches("-> tensor<?xi8> {").count(), 6);
    assert_eq!(output.matches("(tensor<*xi8>) -> tensor<*xi8>").count(), 8000);
}

#[test]
fn the_effort_on_one_function_does_not_depend_on_the_others() {
    let body = each(60_000, "", |i| format!("%{i} = tosa.abs %x : (tensor<i8>) -> tensor<i8>\n"));
    let other = format!("\nfunc.func @other(%x: tensor<i8>) {{\n{body}return\n}}");
    let flags = [
        "--pass-pipeline=builtin.module(func.func(tosa-infer-shapes))",
        "--mlir-disable-threading",
    ];
    let refined =
        |text: String| succeeded(tosa_opt(&flags, text)).matches("-> tensor<?xi8> {").count();
    assert_eq!(refined(deep_loops(3000) + &other), refined(deep_loops(3000)));
}

#[test]
fn constants_that_share_a_resource_share_its_narrowed_data() {
    let (count, ty) = (500, "tensor<4000xi64>");
    let function = |i| {
        let weights = constant("w", "dense_resource<w>", ty);
        format!("func.func @f{i}() -> {ty} {{\n{weights}return %w : {ty}\n}}\n")
    };
    let (functions, digits) = (each(count, "", function), "01000000000000000200000000000000");
    let (taken, digits) =
        (constant("t", "dense_resource<w_narrowed>", "tensor<1xi8>"), digits.repeat(2000));
    let text = format!(
        r#"{functions}{taken}
        {{-# dialect_resources: {{builtin: {{w: "0x08000000{digits}", w_narrowed: "0x0100000007"}}}} #-}}"#
    );
    let output = succeeded(tosa_opt(&["--tosa-narrow-i64-to-i32"], text));
    assert_eq!(output.matches("dense_resource<w_narrowed_narrowed>").count(), count);
    assert_eq!(output.matches(&"0100000002000000".repeat(2000)).count(), 1);
}

#[test]
fn a_single_fold_takes_a_long_chain_with_many_users() {
    let count = 3000;
    let text = chain_with_many_users(count);
    let output = succeeded(tosa_opt(&["--test-single-fold"], text));
    assert!(output.contains(&repeated(count, "%arg0")) && !output.contains("tosa.cast"));
}

#[test]
fn a_sparse_constant_is_spelled_out_only_in_proportion() {
    let reduced = |size: usize, pass| {
        let ty = format!("tensor<{size}xi64>");
        let text = format!(
            "func.func @f() -> tensor<1xi64> {{
              {}%0 = tosa.reduce_max %s {{axis = 0 : i32}} : ({ty}) -> tensor<1xi64>
              return %0 : tensor<1xi64>
            }}",
            constant("s", "sparse<[[1]], [5]>", &ty)
        );
        succeeded(tosa_opt(&[pass], text))
    };
    for pass in ["--constant-fold", "--tosa-layerwise-constant-fold"] {
        assert!(reduced(1 << 17, pass).contains("dense<5>"), "{pass}");
        assert!(reduced(1 << 18, pass).contains("tosa.reduce_max"), "{pass}");
    }
    let narrowed = reduced(1 << 30, "--tosa-narrow-i64-to-i32=aggressive-rewrite");
    assert!(narrowed.contains("sparse<1, 5> : tensor<1073741824xi32>"), "{narrowed}");
}

#[test]
fn ops_that_use_each_other_are_given_up_on_after_a_few_rounds() {
    let (perms, ty) = ("{perms = array<i32: 1, 2, 0>}", "tensor<2x2x2xf32>");
    let transpose = |i: usize| format!("%{i} = tosa.transpose %{} {perms} : ({ty}) -> {ty}", 1 - i);
    let output = tosa_opt(&["-O"], each(2, "\n", transpose) + "\n" + &sink("%1", ty));
    let warning = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && warning.contains("after 5 rounds"), "{warning}");
}

/// `%name`, a box of `input`, which has the type `ty` and `i8` elements.
fn slice(name: &str, input: &str, ty: &str, starts: &[usize], sizes: &[usize]) -> String {
    let (rank, result) = (sizes.len(), each(sizes.len(), "", |axis| format!("{}x", sizes[axis])));
    let shape = format!("!tosa.shape<{rank}>");
    let list = |entries: &[usize]| {
        format!(
            "tosa.const_shape {{values = dense<{entries:?}> : tensor<{rank}xindex>}} : () -> {shape}"
        )
    };
    format!(
        "%{name}_start = {}\n%{name}_size = {}
        %{name} = tosa.slice {input}, %{name}_start, %{name}_size : ({ty}, {shape}, {shape}) -> tensor<{result}i8>\n",
        list(starts),
        list(sizes)
    )
}

#[test]
fn each_slice_of_a_wide_concat_finds_its_part() {
    let (count, part) = (3000, "tensor<2xi8>");
    let whole = format!("tensor<{}xi8>", 2 * count);
    let (parts, types) = (each(count, ", ", |i| format!("%arg{i}")), repeated(count, part));
    let slices = each(count, "", |i| slice(&format!("s{i}"), "%all", &whole, &[2 * i], &[2]));
    let text = format!(
        "func.func @f({}) -> ({types}, {part}) {{
          %all = tosa.concat {parts} {{axis = 0 : i32}} : ({types}) -> {whole}
          {slices}{}return {}, %astride : {types}, {part}
        }}",
        each(count, ", ", |i| format!("%arg{i}: {part}")),
        slice("astride", "%all", &whole, &[1], &[2]),
        each(count, ", ", |i| format!("%s{i}")),
    );
    for pass in ["--canonicalize", "--canonicalize=top-down=false", "--simplify"] {
        let output = succeeded(tosa_opt(&[pass], &text));
        assert!(output.contains(&format!("return {parts}, ")), "{pass}");
        assert_eq!(output.matches("tosa.slice").count(), 1, "{pass}");
    }
}

#[test]
fn a_slice_passes_through_a_chain_of_wide_concats() {
    let (depth, width, part) = (15, 300, "tensor<2xi8>");
    let ty = |level: usize| format!("tensor<{}xi8>", 2 + 2 * width * level);
    let (others, types) = (repeated(width, "%other"), repeated(width, part));
    let concat = |level: usize| {
        let (next, from, to) = (level + 1, ty(level), ty(level + 1));
        format!(
            "%c{next} = tosa.concat %c{level}, {others} {{axis = 0 : i32}} : ({from}, {types}) -> {to}\n"
        )
    };
    let text = format!(
        "func.func @f(%c0: {part}, %other: {part}) -> {part} {{\n{}{}return %first : {part}\n}}",
        each(depth, "", concat),
        slice("first", &format!("%c{depth}"), &ty(depth), &[0], &[2]),
    );
    assert!(succeeded(tosa_opt(&["--canonicalize"], text)).contains("return %arg0"));
}

const WEIGHTS: &str = "tensor<2x300x500xi8>";

/// A function that returns `%r`, which `body` computes from the hex weights `%w`.
fn reading_weights(body: &str) -> String {
    let digits = each(300_000, "", |i| format!("{:02X}", i % 251));
    let weights = constant("w", &format!("dense<\"0x{digits}\">"), WEIGHTS);
    let ty = body.trim_end().rsplit("-> ").next().unwrap();
    format!("func.func @f() -> {ty} {{\n{weights}{body}return %r : {ty}\n}}")
}

#[test]
fn a_slice_decodes_only_what_it_picks() {
    for (starts, sizes, is_picked) in [
        ([1, 299, 499], [1, 1, 1], true),
        ([0, 7, 0], [2, 3, 500], true),
        ([0, 290, 5], [2, 10, 3], true),
        ([0, 0, 5], [2, 300, 1], false),
    ] {
        let text = reading_weights(&slice("r", "%w", WEIGHTS, &starts, &sizes));
        let module = tosa_opt::parse(&Source::from_text("weights", text.clone())).unwrap();
        let picked = evaluate::sliced_box(module.root().walk().find_map(Slice::of).unwrap());
        assert_eq!(picked.map(|(data, _)| data.len()), is_picked.then(|| sizes.iter().product()));
        let output = succeeded(tosa_opt(&["--constant-fold", "--check-values=1"], text));
        assert!(!output.contains("tosa.slice"), "{sizes:?}");
    }
}

#[test]
fn a_gather_decodes_only_the_rows_that_it_picks() {
    let gather = |indices: &str| {
        let ty = "tensor<2x2xi32>";
        let gather = format!("%r = tosa.gather %w, %i : ({WEIGHTS}, {ty}) -> tensor<2x2x500xi8>\n");
        reading_weights(&(constant("i", indices, ty) + &gather))
    };
    let text = gather("dense<[[299, 0], [7, 7]]>");
    let module = tosa_opt::parse(&Source::from_text("weights", text.clone())).unwrap();
    let op = module.root().walk().find(|op| op.name() == "tosa.gather").unwrap();
    let indices = evaluate::constant_tensor(op.operand(1)).unwrap();
    assert_eq!(evaluate::gathered_rows(op.operand(0), &indices).unwrap().0.shape(), [2, 2, 500]);
    let output = succeeded(tosa_opt(&["--constant-fold", "--check-values=1"], text));
    assert!(!output.contains("tosa.gather"));
    let beyond = succeeded(tosa_opt(&["--constant-fold"], gather("dense<[[300, 0], [7, 7]]>")));
    assert!(beyond.contains("tosa.gather"));
}

/// What is remembered of one use of some data must not answer for another.
#[test]
fn shared_indices_are_judged_for_each_shape() {
    let digits = each(16, "", |i| format!("{:02X}000000", i % 8));
    let gather = |name: &str, shape: &str| {
        let (ty, indices) = (format!("tensor<{shape}x1xi8>"), format!("tensor<{shape}xi32>"));
        format!(
            "func.func @{name}(%x: {ty}) -> {ty} {{
              {}%0 = tosa.gather %x, %i : ({ty}, {indices}) -> {ty}
              return %0 : {ty}
            }}\n",
            constant("i", "dense_resource<i>", &indices)
        )
    };
    let resources =
        format!(r#"{{-# dialect_resources: {{builtin: {{i: "0x04000000{digits}"}}}} #-}}"#);
    let text = gather("in_order", "2x8") + &gather("twice", "1x16") + &resources;
    let output = succeeded(tosa_opt(&["--simplify", "--check-values"], text));
    assert_eq!(output.matches("tosa.gather").count(), 1);
}

#[test]
fn a_wide_concat_keeps_its_types_when_its_parts_change_theirs() {
    let (count, ty) = (300, "tensor<8x3x2xi32>");
    let (input, weights, zero) = ("tensor<8x3x4xi8>", "tensor<1x4x2xi8>", "tensor<1xi8>");
    let part = |i| {
        format!(
            "%t{i} = tosa.tile %w{i}, %times : ({weights}, !tosa.shape<3>) -> tensor<8x4x2xi8>
            %p{i} = tosa.matmul %x, %t{i}, %z, %z : ({input}, tensor<8x4x2xi8>, {zero}, {zero}) -> {ty}\n"
        )
    };
    let whole = format!("tensor<8x3x{}xi32>", 2 * count);
    let text = format!(
        "func.func @f(%x: {input}, {}) -> {whole} {{
          %times = tosa.const_shape {{values = dense<[8, 1, 1]> : tensor<3xindex>}} : () -> !tosa.shape<3>
          {}{}%all = tosa.concat {} {{axis = 2 : i32}} : ({}) -> {whole}
          return %all : {whole}
        }}",
        each(count, ", ", |i| format!("%w{i}: {weights}")),
        constant("z", "dense<0>", zero),
        each(count, "", part),
        each(count, ", ", |i| format!("%p{i}")),
        repeated(count, ty),
    );
    let output = succeeded(tosa_opt(&["--strength-reduce", "--check-values=1"], text));
    assert!(!output.contains("tosa.tile") && output.contains(&repeated(count, ty)));
}

//! Files that our writer never makes: other writers' habits, and faults of structure.

use flatbuffers::{FlatBufferBuilder, UnionWIPOffset, WIPOffset, field_index_to_field_offset};
use tosa_ir::Source;

type Offset = WIPOffset<UnionWIPOffset>;

/// A field of a table, in the order of the schema.
#[derive(Clone)]
enum Field {
    Absent,
    Byte(u8),
    Word(u32),
    Long(u64),
    Bytes(Vec<u8>),
    Words(Vec<u32>),
    Table(Vec<Field>),
    List(Vec<Field>),
}
use Field::*;

const INT32: u32 = 5;
const BOOL: u32 = 1;
const ADD: u8 = 15;
const ABS: u8 = 32;
const RESHAPE: u8 = 57;
const CONST: u8 = 67;
const COND_IF: u8 = 70;
const CONST_SHAPE: u8 = 75;

fn build(builder: &mut FlatBufferBuilder<'_>, field: &Field) -> Option<Offset> {
    Some(match field {
        Absent | Byte(_) | Word(_) | Long(_) => return None,
        Bytes(bytes) => builder.create_byte_string(bytes).as_union_value(),
        Words(words) => builder.create_vector(words).as_union_value(),
        List(items) => {
            let items: Vec<_> = items.iter().filter_map(|item| build(builder, item)).collect();
            builder.create_vector(&items).as_union_value()
        }
        Table(fields) => {
            let children: Vec<_> = fields.iter().map(|field| build(builder, field)).collect();
            let start = builder.start_table();
            for (slot, parts) in
                (0..).map(field_index_to_field_offset).zip(fields.iter().zip(children))
            {
                match parts {
                    (&Byte(value), _) => builder.push_slot_always(slot, value),
                    (&Word(value), _) => builder.push_slot_always(slot, value),
                    (&Long(value), _) => builder.push_slot_always(slot, value),
                    (_, Some(child)) => builder.push_slot_always(slot, child),
                    _ => {}
                }
            }
            builder.end_table(start).as_union_value()
        }
    })
}

fn text(text: &str) -> Field {
    Bytes(text.into())
}

fn names(names: &str) -> Field {
    List(names.split_whitespace().map(text).collect())
}

/// A tensor, with any fields that follow its type.
fn tensor(name: &str, shape: &[u32], ty: u32, more: &[Field]) -> Field {
    Table([&[text(name), Words(shape.into()), Word(ty)], more].concat())
}

fn scalars(names: &str) -> Vec<Field> {
    names.split(' ').map(|name| tensor(name, &[], INT32, &[])).collect()
}

fn op(opcode: u8, inputs: &str, outputs: &str) -> Field {
    Table(vec![Word(opcode.into()), Absent, Absent, names(inputs), names(outputs)])
}

/// A region that runs `callee` in both of its branches.
fn branching(name: &str, callee: &str) -> Field {
    let attribute = Table(vec![text(callee), text(callee)]);
    let op = Table(vec![Word(COND_IF.into()), Byte(COND_IF), attribute, names("c c"), names("r")]);
    region(name, vec![op], ["c", "r"].map(|name| tensor(name, &[], BOOL, &[])).into(), "c", "r")
}

fn region(name: &str, ops: Vec<Field>, tensors: Vec<Field>, inputs: &str, outputs: &str) -> Field {
    let block = Table(vec![text(name), List(ops), List(tensors), names(inputs), names(outputs)]);
    Table(vec![text(name), List(vec![block])])
}

fn version(major: u32, minor: u32) -> Field {
    Table(vec![Word(major), Word(minor), Word(0)])
}

/// The text of a valid file, or the message for one that cannot be read.
fn read_graph(graph: Vec<Field>) -> Result<String, String> {
    let mut builder = FlatBufferBuilder::new();
    let root = build(&mut builder, &Table(graph)).unwrap();
    builder.finish(root, Some("TOSA"));
    let module = tosa_flatbuffer::read(&Source::new("file", builder.finished_data().to_vec()));
    let module = module.map_err(|error| {
        assert!(error.offset().is_some(), "{error}");
        error.to_string()
    })?;
    tosa_dialects::verify(&module, Default::default()).unwrap();
    let mut text = Vec::new();
    tosa_printer::print(&module, module.root().id(), &Default::default(), &mut text).unwrap();
    Ok(String::from_utf8(text).unwrap())
}

fn read(regions: Vec<Field>) -> Result<String, String> {
    read_graph(vec![version(1, 0), List(regions)])
}

/// Reads a function from `x` to `y`.
fn read_main(ops: Vec<Field>, tensors: Vec<Field>) -> Result<String, String> {
    read(vec![region("main", ops, tensors, "x", "y")])
}

#[track_caller]
fn assert_has(result: Result<String, String>, expected: Result<&str, &str>) {
    match (&result, expected) {
        (Ok(text), Ok(part)) | (Err(text), Err(part)) => assert!(text.contains(part), "{text}"),
        _ => panic!("{result:?}"),
    }
}

#[test]
fn other_versions_are_refused_by_name() {
    assert_has(read_graph(vec![version(0, 80)]), Err("of TOSA 0.80"));
    assert_has(read_graph(vec![version(2, 0)]), Err("of TOSA 2.0"));
    assert_has(read_graph(vec![]), Err("no version"));
    let needs = Table(vec![Absent, Long(1 << 9)]);
    assert_has(read_graph(vec![version(1, 1), Absent, Absent, needs]), Err("unknown feature 9"));
}

#[test]
fn a_version_is_a_draft_unless_it_says_otherwise() {
    assert_has(read(vec![region("main", vec![], vec![], "", "")]), Ok("\"1.0.0d\""));
}

#[test]
fn operators_may_come_before_those_that_they_use() {
    let text = read_main(vec![op(ADD, "t t", "y"), op(ABS, "x", "t")], scalars("x t y"));
    assert_has(text, Ok("%1 = tosa.add %0, %0"));
}

#[test]
fn a_long_chain_in_reverse_needs_no_deep_stack() {
    let name = |index| format!("t{index}");
    let ops = (0..50_000).rev().map(|at| op(ABS, &name(at), &name(at + 1))).collect();
    let tensors = (0..=50_000).flat_map(|at| scalars(&name(at))).collect();
    assert_has(read(vec![region("main", ops, tensors, "t0", "t50000")]), Ok("return %49999"));
}

#[test]
fn each_tensor_has_one_declaration_and_one_definition() {
    let abs = |input, output| op(ABS, input, output);
    for (ops, tensors, fault) in [
        (vec![abs("y", "t"), abs("t", "y")], "x t y", "depends on its own output"),
        (vec![abs("x", "y"), abs("x", "y")], "x y", "'y' is defined twice"),
        (vec![abs("t", "y")], "x t y", "nothing defines the tensor 't'"),
        (vec![abs("t\x1B", "y")], "x y", "has no tensor 't\\x1b'"),
        (vec![abs("x", "y")], "x y y", "has two tensors 'y'"),
        (vec![op(250, "x", "y")], "x y", "unknown operator 250"),
        (vec![op(1, "x", "y")], "x y", "'tosa.argmax' does not have its attributes"),
    ] {
        assert_has(read_main(ops, scalars(tensors)), Err(fault));
    }
}

#[test]
fn any_operator_may_read_and_write_a_variable() {
    let state = tensor("v", &[], INT32, &[Absent, Byte(1)]);
    let tensors = [scalars("x y"), vec![state]].concat();
    let text = read_main(vec![op(ADD, "v x", "v"), op(ABS, "v", "y")], tensors).unwrap();
    let ops: Vec<_> =
        text.split_whitespace().filter_map(|word| word.strip_prefix("tosa.")).collect();
    assert_eq!(
        ops[1..],
        ["variable", "variable_read", "add", "variable_write", "variable_read", "abs"]
    );
}

#[test]
fn a_shape_may_be_a_tensor() {
    let shape = tensor("s", &[1], 10, &[Bytes(1i64.to_le_bytes().into())]);
    let tensors = [scalars("x"), vec![shape, tensor("y", &[1], INT32, &[])]].concat();
    let text = read_main(vec![op(CONST_SHAPE, "", "s"), op(RESHAPE, "x s", "y")], tensors);
    assert_has(text, Ok("values(dense<1> : tensor<1xindex>)"));
}

fn read_constant(shape: &[u32], ty: u32, more: &[Field]) -> Result<String, String> {
    read_main(vec![op(CONST, "", "y")], [scalars("x"), vec![tensor("y", shape, ty, more)]].concat())
}

#[test]
fn sizes_are_checked_before_anything_is_allocated() {
    let data = [Bytes(vec![0; 8])];
    assert_has(read_constant(&[3], INT32, &data), Err("has 8 bytes of data"));
    assert_has(read_constant(&[1 << 30; 2], 2, &data), Err("has 8 bytes of data"));
    assert_has(read_constant(&[1 << 30; 3], INT32, &data), Err("has 8 bytes of data"));
    assert_has(read_constant(&[1; 5000], INT32, &data), Err("rank 5000"));
    assert_has(read_constant(&[-2i32 as u32], INT32, &data), Err("the size -2"));
    assert_has(read_constant(&[1], 99, &data), Err("unknown element type 99"));
    let beyond = [Absent, Absent, Absent, Absent, Long(8), Long(u64::MAX)];
    assert_has(read_constant(&[1], INT32, &beyond), Err("leads outside the file"));
}

#[test]
fn block_scaled_values_may_have_a_byte_each() {
    let read = |values| {
        let scales = [Word(16), Bytes(vec![128]), Word(32)];
        read_constant(&[32], 15, &[&[Bytes(values)][..], &vec![Absent; 5], &scales].concat())
    };
    assert_has(read(vec![0x03; 32]), Ok("{2.000000e+00}>> : 1.500000e+00 : f4E2M1FN>"));
    assert_eq!(read(vec![0x03; 32]), read(vec![0x33; 16]));
}

/// Regions nested `depth` deep, whose innermost returns its argument.
fn nest(depth: usize) -> Vec<Field> {
    let name = |level| if level == 0 { "main".to_owned() } else { format!("r{level}") };
    let leaf = region(&name(depth), vec![], vec![tensor("c", &[], BOOL, &[])], "c", "c");
    (0..depth).map(|level| branching(&name(level), &name(level + 1))).chain([leaf]).collect()
}

#[test]
fn regions_may_be_shared_within_limits() {
    assert_eq!(read(nest(3)).unwrap().matches("tosa.cond_if").count(), 7);
    assert_has(read(nest(60)), Err("refers to the same bytes too many times"));
    assert_has(read(nest(1000)), Err("deeper than the limit"));
    assert_has(read(vec![branching("main", "main")]), Err("contains itself"));
    assert_has(read([nest(1), nest(1)].concat()), Err("two regions 'main'"));
    assert_has(read(vec![branching("main", "absent")]), Err("no region 'absent'"));
}

//! The structured ops of `linalg`. The generic form spells out the region of each.

use super::*;

/// A named op, and the op that its region applies to floats.
const UNARY: &[(&str, &str)] = &[
    ("linalg.abs", "math.absf"),
    ("linalg.ceil", "math.ceil"),
    ("linalg.erf", "math.erf"),
    ("linalg.exp", "math.exp"),
    ("linalg.floor", "math.floor"),
    ("linalg.log", "math.log"),
    ("linalg.negf", "arith.negf"),
    ("linalg.round", "math.round"),
    ("linalg.rsqrt", "math.rsqrt"),
    ("linalg.sqrt", "math.sqrt"),
    ("linalg.tanh", "math.tanh"),
];

/// A named op, and the ops that its region applies to floats and to integers.
const BINARY: &[(&str, Option<&str>, Option<&str>)] = &[
    ("linalg.add", Some("arith.addf"), Some("arith.addi")),
    ("linalg.sub", Some("arith.subf"), Some("arith.subi")),
    ("linalg.mul", Some("arith.mulf"), Some("arith.muli")),
    ("linalg.div", Some("arith.divf"), Some("arith.divsi")),
    ("linalg.div_unsigned", None, Some("arith.divui")),
    ("linalg.max", Some("arith.maximumf"), Some("arith.maxsi")),
    ("linalg.min", Some("arith.minimumf"), Some("arith.minsi")),
    ("linalg.powf", Some("math.powf"), None),
];

/// Adds an op over `inputs` and a new output of type `ty`. `body` gives what its region yields.
fn structured(
    b: &mut Builder,
    name: &'static str,
    inputs: &[(Id, Element)],
    ty: &TensorType,
    mut properties: Vec<Property>,
    body: impl FnOnce(&mut Builder, &[Id]) -> Id,
) -> Option<Tensor> {
    let output = b.add(op("tensor.empty", &[], &[]), [Type::Tensor(ty.clone())])[0];
    let all = [inputs, &[(output, ty.element)]].concat();
    let (operands, types): (Vec<Id>, Vec<String>) =
        all.iter().map(|&(id, element)| (id, element.to_string())).unzip();
    if !matches!(name, "linalg.transpose" | "linalg.broadcast") {
        properties.push(segments(&[inputs.len(), 1]));
    }
    let regions = vec![b.scalar_region(&types, |b, arguments| vec![body(b, arguments)])];
    add(b, Op { regions, ..op(name, &operands, &properties) }, ty)
}

fn maps(loops: usize, results: &[String]) -> Property {
    let dims = join((0..loops).map(|at| format!("d{at}")));
    let maps = results.iter().map(|results| format!("affine_map<({dims}) -> ({results})>"));
    ("indexing_maps", format!("[{}]", join(maps)))
}

fn picking(loops: &[usize]) -> String {
    join(loops.iter().map(|at| format!("d{at}")))
}

/// The names of addition and multiplication.
fn ring(element: Element) -> [&'static str; 2] {
    if element.is_float() { ["arith.addf", "arith.mulf"] } else { ["arith.addi", "arith.muli"] }
}

/// Reduces some axes of the sum of `x` and of itself at other positions.
pub(super) fn generic(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let all: Vec<usize> = (0..x.shape.len()).collect();
    let kept: Vec<usize> = all.iter().copied().filter(|_| b.chance(75)).collect();
    let moved = join(all.iter().map(|&at| match (b.rng.u8(..6), x.shape[at]) {
        (0, size) => format!("{} - d{at}", size - 1),
        (1, _) => format!("d{at} floordiv 2"),
        (2, _) => format!("d{at} - (d{at} floordiv 3) * 3"),
        (3, _) => format!("(2 * d{at} + 0) ceildiv 4"),
        (4, _) => "0".to_owned(),
        _ => format!("d{at}"),
    }));
    let kind = |at| if kept.contains(at) { "parallel" } else { "reduction" };
    let kinds = join(all.iter().map(|at| format!("#linalg.iterator_type<{}>", kind(at))));
    let mut properties = vec![
        maps(all.len(), &[picking(&all), moved, picking(&kept)]),
        ("iterator_types", format!("[{kinds}]")),
    ];
    properties.extend(Some(("doc", "\"a sum\"".to_owned())).filter(|_| b.chance(10)));
    let ty = TensorType::new(x.element, &kept.iter().map(|&at| x.shape[at]).collect::<Vec<_>>());
    structured(b, "linalg.generic", &[(x.id, x.element); 2], &ty, properties, |b, arguments| {
        let mut other = arguments[1];
        if b.rng.bool() {
            let index = |at| op("linalg.index", &[], &[("dim", format!("{at} : i64"))]);
            let mut operands = vec![x.id];
            operands.extend(all.iter().map(|at| b.scalar_op(index(at), "index")));
            other = b.scalar_op(op("tensor.extract", &operands, &[]), x.element);
        }
        b.scalar_op(op(ring(x.element)[0], &[arguments[0], other], &[]), x.element)
    })
}

pub(super) fn elementwise(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    require(x.element != BOOL)?;
    let (element, none) = (x.element, Vec::new());
    let (one, two) = ([(x.id, element)], [(x.id, element), (peer(b, x), element)]);
    let apply =
        move |b: &mut Builder, name, operands: &[Id]| b.scalar_op(op(name, operands, &[]), element);
    match b.rng.u8(..16) {
        0..5 => {
            let (name, float, integer) = b.pick(BINARY);
            let inner = if element.is_float() { float } else { integer }?;
            structured(b, name, &two, x, none, |b, all| apply(b, inner, &all[..2]))
        }
        5 => {
            let mask = b.static_input(BOOL, &x.shape);
            let inputs = [(mask.id, BOOL), two[0], two[1]];
            structured(b, "linalg.select", &inputs, x, none, |b, all| {
                apply(b, "arith.select", &all[..3])
            })
        }
        6 => {
            let value = [(scalar(b, x), element)];
            structured(b, "linalg.fill", &value, x, none, |_, all| all[0])
        }
        7 if element.is_int() => {
            let (case, inner) = b.pick(&[("signed", "arith.sitofp"), ("unsigned", "arith.uitofp")]);
            let cast = vec![("cast", format!("#linalg.type_fn<cast_{case}>"))];
            let ty = TensorType::new(F32, &x.shape);
            structured(b, "linalg.copy", &one, &ty, cast, |b, all| {
                b.scalar_op(op(inner, &all[..1], &[]), F32)
            })
        }
        _ if !element.is_float() => None,
        7 | 8 => structured(b, "linalg.square", &one, x, none, |b, all| {
            apply(b, "arith.mulf", &[all[0]; 2])
        }),
        9 => structured(b, "linalg.reciprocal", &one, x, none, |b, all| {
            let unit = op("arith.constant", &[], &[("value", format!("1.0 : {element}"))]);
            let unit = b.scalar_op(unit, element);
            apply(b, "arith.divf", &[unit, all[0]])
        }),
        _ => {
            let (name, inner) = b.pick(UNARY);
            structured(b, name, &one, x, none, |b, all| apply(b, inner, &all[..1]))
        }
    }
}

pub(super) fn product(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    require(x.element != BOOL)?;
    let (name, mut picked): (_, [Vec<usize>; 3]) = match x.shape.len() {
        2 => ("linalg.matmul", [vec![0, 2], vec![2, 1], vec![0, 1]]),
        3 => ("linalg.batch_matmul", [vec![0, 1, 3], vec![0, 3, 2], vec![0, 1, 2]]),
        _ => return None,
    };
    let mut extents = x.shape.clone();
    extents.insert(x.shape.len() - 1, b.size());
    match b.rng.u8(..5) {
        0 => picked[1][x.shape.len() - 2..].reverse(),
        1 => picked[1].retain(|&at| at == x.shape.len()),
        _ => {}
    }
    let properties = vec![maps(extents.len(), &picked.each_ref().map(|loops| picking(loops)))];
    let [_, other, result] =
        picked.map(|loops| loops.iter().map(|&at| extents[at]).collect::<Vec<_>>());
    let inputs = [(x.id, x.element), (b.static_input(x.element, &other).id, x.element)];
    let [sum, times] = ring(x.element);
    structured(b, name, &inputs, &TensorType::new(x.element, &result), properties, |b, all| {
        let product = b.scalar_op(op(times, &all[..2], &[]), x.element);
        b.scalar_op(op(sum, &[all[2], product], &[]), x.element)
    })
}

pub(super) fn movement(b: &mut Builder, x: &Tensor) -> Option<Tensor> {
    plain(x)?;
    let mut shape = x.shape.clone();
    let (name, property) = if b.rng.bool() {
        // LLVM crashes on the transpose of a scalar.
        require(!shape.is_empty())?;
        let mut order: Vec<i64> = (0..shape.len() as i64).collect();
        b.rng.shuffle(&mut order);
        shape = order.iter().map(|&axis| x.shape[axis as usize]).collect();
        ("linalg.transpose", ("permutation", array(&order)))
    } else {
        require(shape.len() < 5 && x.element_count() < 100)?;
        let axis = b.rng.usize(..=shape.len());
        shape.insert(axis, b.size());
        ("linalg.broadcast", ("dimensions", array(&[axis as i64])))
    };
    let ty = TensorType::new(x.element, &shape);
    structured(b, name, &[(x.id, x.element)], &ty, vec![property], |_, all| all[0])
}

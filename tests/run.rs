//! `--run`, and the checks on real inputs and against another file.

use std::cell::Cell;

use tempfile::TempDir;
use tosa_opt::kernels::{ElementType, Tensor};
use tosa_opt::numpy::{self, Array};
use tosa_opt::{Arguments, Error, Options, Report, Session, Sink, Source};

use crate::support::{failed, succeeded, tosa_opt};

/// Files for one test.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, and returns `flag` with its path.
    fn flag(&self, flag: &str, name: &str, bytes: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), bytes).unwrap();
        format!("--{flag}={}", self.path(name))
    }

    fn input(&self, name: &str, array: Array) -> String {
        self.flag("input", name, array.to_npy())
    }
}

fn array(element: ElementType, shape: &[usize], values: &[f64]) -> Array {
    Array::from_tensor(&Tensor::from_floats(element, shape, values).unwrap()).unwrap()
}

fn integers(shape: &[usize], values: &[f64]) -> Array {
    array(ElementType::I32, shape, values)
}

const DIVIDE: &str = r#"
func.func @main(%a: tensor<?x2xi32> {tosa.tensor_name = "dividend"}, %b: tensor<1x2xi32>)
    -> (tensor<?x2xi32> {tosa.tensor_name = "quotient"}, tensor<1x2xi32>) {
  %q = tosa.intdiv %a, %b : (tensor<?x2xi32>, tensor<1x2xi32>) -> tensor<?x2xi32>
  return %q, %b : tensor<?x2xi32>, tensor<1x2xi32>
}
func.func @same(%x: tensor<*xi32>) -> tensor<*xi32> {
  return %x : tensor<*xi32>
}"#;

const QUOTIENTS: &str = "\
quotient: tensor<2x2xi32>
[[4, 3],
 [-3, 1]]
result1: tensor<1x2xi32>
[[2, 3]]
";

#[test]
fn inputs_go_by_position_or_by_any_name() {
    let folder = Folder::new();
    let (a, b) = (integers(&[2, 2], &[8.0, 9.0, -7.0, 3.0]), integers(&[1, 2], &[2.0, 3.0]));
    let (first, second) = (folder.input("a.npy", a.clone()), folder.input("b.npy", b.clone()));
    assert_eq!(succeeded(tosa_opt(&["--run", &first, &second], DIVIDE)), QUOTIENTS);
    assert_eq!(succeeded(tosa_opt(&["-O", "--run=main", &first, &second], DIVIDE)), QUOTIENTS);
    for [x, y] in [["dividend", "b"], ["arg0", "arg1"], ["arr_0", "arr_1"]] {
        let archive = numpy::to_npz(&[b.clone().named(y), a.clone().named(x)]).unwrap();
        let both = folder.flag("input", "both.npz", archive);
        assert_eq!(succeeded(tosa_opt(&["--run", &both], DIVIDE)), QUOTIENTS);
    }
    let named = folder.flag("input", "a.npz", numpy::to_npz(&[a.named("a")]).unwrap());
    assert_eq!(succeeded(tosa_opt(&["--run", &second, &named], DIVIDE)), QUOTIENTS);
}

#[test]
fn results_are_stored_by_name() {
    let folder = Folder::new();
    let input = folder.input("x.npy", integers(&[1, 2], &[5.0, 5.0]));
    let (npz, npy) = (folder.path("y.npz"), folder.path("y.npy"));
    assert_eq!(succeeded(tosa_opt(&["--run", &input, &input, "-o", &npz], DIVIDE)), "");
    let arrays = numpy::read(&std::fs::read(npz).unwrap()).unwrap();
    let elements =
        |array: &Array| array.to_tensor(ElementType::I32).unwrap().to_integers().unwrap();
    let found: Vec<_> =
        arrays.iter().map(|it| (it.name.as_deref().unwrap(), elements(it))).collect();
    assert_eq!(found, [("quotient", vec![1, 1]), ("result1", vec![5, 5])]);

    let message = failed(tosa_opt(&["--run", &input, &input, "-o", &npy], DIVIDE));
    assert!(message.contains("there are 2, which takes an .npz file"), "{message}");
    assert!(!std::fs::exists(&npy).unwrap());
    succeeded(tosa_opt(&["--run=same", &input, "-o", &npy], DIVIDE));
    assert_eq!(std::fs::read(npy).unwrap(), std::fs::read(folder.path("x.npy")).unwrap());
}

#[test]
fn large_results_are_clipped() {
    let folder = Folder::new();
    let mut values: Vec<f64> = (0..1024).map(f64::from).collect();
    values[500] = 9999.0;
    let print = |shape: &[usize]| {
        succeeded(tosa_opt(
            &["--run=@same", &folder.input("x.npy", integers(shape, &values))],
            DIVIDE,
        ))
    };
    let clipped = "result0: tensor<1x1024xi32>\n[[0, 1, 2, ..., 1021, 1022, 1023]]\n";
    assert_eq!(print(&[1, 1024]), format!("{clipped}min 0 at [0, 0], max 9999 at [0, 500]\n"));
    for shape in [&[32, 32][..], &[8, 8, 16], &[4; 5], &[2; 10]] {
        assert!(print(shape).lines().count() < 50, "{}", print(shape));
    }
}

#[test]
fn wrong_inputs_are_explained() {
    let folder = Folder::new();
    let good = &folder.input("good.npy", integers(&[1, 2], &[1.0]));
    let wide = &folder.input("wide.npy", integers(&[1, 3], &[1.0]));
    let doubles = &folder.input("doubles.npy", array(ElementType::F64, &[1, 2], &[1.0]));
    let archive = numpy::to_npz(&[integers(&[1, 2], &[1.0]).named("divisor")]).unwrap();
    let (misnamed, text) =
        (&folder.flag("input", "x.npz", archive), &folder.flag("input", "x.txt", "1 2"));
    let cases: [(&[&str], _); 8] = [
        (
            &["--run", good, wide],
            "argument 1 ('b') of @main has type 'tensor<1x2xi32>', but its input is int32 of shape (1, 3)",
        ),
        (
            &["--run", doubles, good],
            "'tensor<?x2xi32>', but its input is float64 of shape (1, 2): the dtype should be int32",
        ),
        (&["--run", good], "argument 1 ('b') of @main has type 'tensor<1x2xi32>', but no input"),
        (&["--run", good, good, good], "@main has 2 argument(s), but 3 input(s)"),
        (&["--run", misnamed], "@main has no argument 'divisor'; it has 'dividend', 'b'"),
        (
            &["--run=other"],
            "there is no function 'other' with a body; --run=NAME takes one of @main, @same",
        ),
        (&["--run", text], "x.txt': it is neither a .npy nor an .npz file"),
        (&[good], "--run"),
    ];
    for (flags, expected) in cases {
        let message = failed(tosa_opt(flags, DIVIDE));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_unpredictable_result_names_its_op_and_element() {
    let folder = Folder::new();
    let a = folder.input("a.npy", integers(&[2, 2], &[1.0, 2.0, -2147483648.0, 4.0]));
    let b = folder.input("b.npy", integers(&[1, 2], &[-1.0, 1.0]));
    let message = failed(tosa_opt(&["--run", &a, &b], DIVIDE));
    assert!(message.contains(":4:8: error: cannot run @main: in 'tosa.intdiv'"), "{message}");
    assert!(
        message.contains("at element [1, 0], where the operands are -2147483648 and -1"),
        "{message}"
    );
}

#[test]
fn a_sum_that_overflows_names_its_element() {
    let text = r#"func.func @f(%x: tensor<1x30x30x1xi8>, %bias: tensor<70xi32>) -> tensor<1x30x30x70xi32> {
        %w = "tosa.const"() <{values = dense<1> : tensor<70x1x1x1xi8>}> : () -> tensor<70x1x1x1xi8>
        %z = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
        %r = tosa.conv2d %x, %w, %bias, %z, %z
            {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
            : (tensor<1x30x30x1xi8>, tensor<70x1x1x1xi8>, tensor<70xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x30x30x70xi32>
        return %r : tensor<1x30x30x70xi32>
    }"#;
    let (folder, mut image, mut bias) = (Folder::new(), [0.0; 900], [0.0; 70]);
    (image[29 * 30 + 7], bias[66]) = (1.0, i32::MAX.into());
    let image = folder.input("x.npy", array(ElementType::I8, &[1, 30, 30, 1], &image));
    let message =
        failed(tosa_opt(&["--run", &image, &folder.input("b.npy", integers(&[70], &bias))], text));
    assert!(message.contains("integer overflow at element [0, 29, 7, 66]"), "{message}");
}

const ROUND: &str = r#"func.func @round(%x: tensor<?xf32>) -> tensor<?xf32> {
  %k = "tosa.const"() <{values = dense<12582912.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.add %x, %k : (tensor<?xf32>, tensor<1xf32>) -> tensor<?xf32>
  %1 = tosa.sub %0, %k : (tensor<?xf32>, tensor<1xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}"#;

#[test]
fn values_are_checked_on_the_given_inputs() {
    let folder = Folder::new();
    let check = |values: &[f64]| {
        let input = folder.input("x.npy", array(ElementType::F32, &[3], values));
        tosa_opt(&["-O", "--fast-math", "--check-values", &input], ROUND)
    };
    succeeded(check(&[1.0, 2.0, -3.0]));
    let message = failed(check(&[1.0, 2.25, -3.0]));
    assert!(message.contains("result 0 at [1] is 2.0 before and 2.25 after"), "{message}");
}

#[test]
fn two_files_are_compared() {
    let folder = Folder::new();
    let against = |other: &str, more: &[&str]| {
        let other = folder.flag("check-against", "other.mlir", other);
        tosa_opt(&[&[&other[..]], more].concat(), ROUND)
    };
    // Another generation, and another name.
    let old = ROUND.replace("values =", "value =").replace("@round", "@forward");
    assert_eq!(succeeded(against(&old, &[])), "");
    assert!(succeeded(against(&old, &["--cse"])).contains("@round"));

    let coarser = ROUND.replace("12582912.0", "25165824.0");
    let message = failed(against(&coarser, &[]));
    assert!(
        message.contains("<stdin>:1:1: error: @round differs from its counterpart in"),
        "{message}"
    );
    let even = folder.input("x.npy", array(ElementType::F32, &[2], &[2.0, 4.0]));
    succeeded(against(&coarser, &[&even]));
    let odd = folder.input("x.npy", array(ElementType::F32, &[2], &[2.0, 0.75]));
    assert!(failed(against(&coarser, &[&odd])).contains("at [1] is 0.0 there and 1.0 here"));

    for (other, expected) in [
        (ROUND.replace("f32", "bf16"), "gives it another signature: '(tensor<?xbf16>)"),
        (format!("{ROUND} func.func @more() {{ return }}"), "has @more, which is missing here"),
        (
            ROUND.replace("dense<12582912.0>", "dense_resource<__elided__>"),
            "other.mlir, in 'tosa.add'",
        ),
        ("\nnonsense".to_owned(), "other.mlir:2:1: error:"),
    ] {
        let message = failed(against(&other, &[]));
        assert!(message.contains(expected), "{message}");
    }
}

/// Asks to stop once it has been asked so many times.
struct Impatient(Cell<u32>);

impl Sink for Impatient {
    fn diagnostics(&mut self, _: Vec<Report>) {}

    fn is_interrupted(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}

#[test]
fn an_endless_loop_can_be_interrupted() {
    let text = r#"func.func @f() -> tensor<i1> {
        %true = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>
        %r = tosa.while_loop (%go = %true) : (tensor<i1>) -> tensor<i1> {
            tosa.yield %go : tensor<i1>
        } do {
        ^bb0(%go: tensor<i1>):
            tosa.yield %go : tensor<i1>
        }
        return %r : tensor<i1>
    }"#;
    let module = tosa_opt::parse(&Source::from_text("test", text)).unwrap();
    let session = || Session::new(Options::default(), Impatient(Cell::new(100)));
    let none = &Arguments::default();
    assert!(matches!(session().evaluate(&module, none), Err(Error::Interrupted)));
    assert!(matches!(
        session().check_against(&module, &module.clone(), none),
        Err(Error::Interrupted)
    ));
}

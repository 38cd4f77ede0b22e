//! Runs programs before and after `-O` on Arm's reference model.
//!
//! One graph holds a batch of programs, each applied to several sets of constant arguments. The
//! model gives one verdict on a whole graph, so `tosa-opt`'s interpreter first picks arguments on
//! which the original is predictable. Where the model disagrees with that, the batch is halved.

use std::fmt::Write;
use std::{fs, io};

use fastrand::Rng;
use tosa_gen::{Element, Program, Spread, TensorType, dense};

use crate::tally::Tally;
use crate::tool::{Run, Tool};

/// The arguments that are drawn for each program. The first [`MAX_TRIALS`] predictable ones count.
const SPREADS: [Spread; 7] = {
    use Spread::*;
    [Bytes, Edges, Small, Bytes, Edges, Small, Positive]
};
const MAX_TRIALS: usize = 4;

/// How far a result may move when an approximate op before it is folded.
const MAX_ULPS: f64 = 2.0;

/// A program, and the `dense` arguments of each of its trials.
struct Case<'a> {
    program: &'a Program,
    trials: Vec<Vec<String>>,
}

/// The data of each result of a graph, or why there is none.
type Results = Result<Vec<Vec<u8>>, String>;

pub fn compare(
    ours: &Tool,
    flatbuffers: bool,
    programs: &[Program],
    tally: &mut Tally,
) -> io::Result<()> {
    let mut cases: Vec<Case<'_>> = programs.iter().map(Case::draw).collect();
    keep_predictable(ours, &mut cases)?;
    let (cases, hopeless): (Vec<_>, Vec<_>) =
        cases.into_iter().partition(|case| !case.trials.is_empty());
    hopeless.iter().for_each(|_| tally.skip("it is unpredictable on every input that was tried"));
    judge(ours, flatbuffers, &cases, tally)
}

impl<'a> Case<'a> {
    fn draw(program: &'a Program) -> Self {
        let (mut rng, [arguments, _]) = (Rng::with_seed(program.seed()), program.signature());
        let spreads = if arguments.is_empty() { &SPREADS[..1] } else { &SPREADS };
        let trial = |&spread| arguments.iter().map(|ty| dense(&mut rng, ty, spread)).collect();
        Self { program, trials: spreads.iter().map(trial).collect() }
    }
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A function that makes these calls on constants, and returns all their results.
fn caller<'a>(
    name: &str,
    calls: impl IntoIterator<Item = (&'a Program, &'a Vec<String>)>,
) -> String {
    let (mut body, mut values, mut types) = (String::new(), Vec::new(), Vec::new());
    for (call, (program, data)) in calls.into_iter().enumerate() {
        let [inputs, outputs] = program.signature();
        for (at, (ty, data)) in inputs.iter().zip(data).enumerate() {
            _ = writeln!(
                body,
                "%a{call}_{at} = \"tosa.const\"() <{{values = {data}}}> : () -> {ty}"
            );
        }
        let arguments = list((0..inputs.len()).map(|at| format!("%a{call}_{at}")));
        let signature = format!("({}) -> ({})", list(&inputs), list(&outputs));
        _ = writeln!(
            body,
            "%r{call}:{} = call @{}({arguments}) : {signature}",
            outputs.len(),
            program.name()
        );
        // The model needs a tensor of its own for each result.
        for (at, ty) in outputs.into_iter().enumerate() {
            _ = writeln!(body, "%o{call}_{at} = tosa.identity %r{call}#{at} : ({ty}) -> {ty}");
            values.push(format!("%o{call}_{at}"));
            types.push(ty);
        }
    }
    let (values, types) = (list(values), list(types));
    format!("func.func @{name}() -> ({types}) {{\n{body}return {values} : {types}\n}}\n")
}

/// The programs as private functions, with their real shapes.
fn originals(cases: &[Case<'_>]) -> String {
    as_private(
        &cases
            .iter()
            .map(|case| case.program.clone().with_static_types().to_string())
            .collect::<String>(),
    )
}

fn as_private(functions: &str) -> String {
    functions.replace("func.func @", "func.func private @")
}

fn keep_predictable(ours: &Tool, cases: &mut [Case<'_>]) -> io::Result<()> {
    let name = |program: &Program, trial| format!("trial{trial}_{}", program.name());
    let mut text = originals(cases);
    for Case { program, trials } in cases.iter() {
        text.extend(
            trials
                .iter()
                .enumerate()
                .map(|(trial, data)| caller(&name(program, trial), [(*program, data)])),
        );
    }
    let run = ours.run(&["--check-values=1"], &text)?;
    // A trial that is unpredictable cannot be judged, which is an error.
    if run.status != Some(0) && !run.errors.contains("cannot check the values of") {
        return Err(io::Error::other(run.errors));
    }
    for Case { program, trials } in cases {
        let mut names = (0..).map(|trial| format!("@{}:", name(program, trial)));
        trials.retain(|_| names.next().is_some_and(|name| !run.errors.contains(&name)));
        trials.truncate(MAX_TRIALS);
    }
    Ok(())
}

fn judge(ours: &Tool, flatbuffers: bool, cases: &[Case<'_>], tally: &mut Tally) -> io::Result<()> {
    if cases.is_empty() {
        return Ok(());
    }
    let before = evaluate(ours, &originals(cases), cases, Writer::Arm)?;
    let (optimized, writer) = match flatbuffers {
        true => (optimize_flatbuffers(ours, cases)?, Writer::Ours),
        false => (optimize_text(ours, cases)?, Writer::Arm),
    };
    let after = match (&before, &optimized) {
        (Ok(_), Ok(functions)) => evaluate(ours, &as_private(functions), cases, writer)?,
        (Err(why), _) | (_, Err(why)) => Err(why.clone()),
    };
    match (before, after, cases) {
        (Ok(before), Ok(after), _) => {
            let mut pairs = before.iter().zip(&after);
            for case in cases {
                let [_, outputs] = case.program.signature();
                let results =
                    case.trials.iter().flat_map(|data| outputs.iter().map(move |ty| (data, ty)));
                let results: Vec<_> = results.zip(pairs.by_ref()).collect();
                let first_beyond = |ulps| {
                    results
                        .iter()
                        .find(|((_, ty), (before, after))| !are_near(ty, before, after, ulps))
                };
                match first_beyond(0.0) {
                    None => tally.agree("the same values"),
                    Some(_)
                        if first_beyond(MAX_ULPS).is_none()
                            && folds_approximation(ours, case.program)? =>
                    {
                        tally.known("an approximate op is folded, and the last bits differ");
                    }
                    Some(_) if agrees_without_negative_zeros(ours, flatbuffers, case)? => {
                        tally.known("an op such as `rsqrt` shows the sign of a zero");
                    }
                    Some(((data, ty), (before, after))) => {
                        let details = format!(
                            "on {}\na {ty} was {before:02x?}\nand is {after:02x?}\n",
                            list(data.iter())
                        );
                        tally.differ("other values", case.program, details);
                    }
                }
            }
        }
        (Err(why), _, [_]) => tally.skip(&format!("the model does not run the original: {why}")),
        (_, Err(why), [case]) => tally.differ(&why, case.program, optimized.unwrap_or_default()),
        _ => {
            let (front, back) = cases.split_at(cases.len() / 2);
            judge(ours, flatbuffers, front, tally)?;
            judge(ours, flatbuffers, back, tally)?;
        }
    }
    Ok(())
}

/// Whether `case` has negative zeros among its arguments or constants, and passes with positive ones instead.
fn agrees_without_negative_zeros(
    ours: &Tool,
    flatbuffers: bool,
    case: &Case<'_>,
) -> io::Result<bool> {
    let positive = |data: &str| data.replace("-0.000000e+00", "0.000000e+00");
    let trials: Vec<Vec<_>> =
        case.trials.iter().map(|trial| trial.iter().map(|data| positive(data)).collect()).collect();
    let program = &case.program.clone().with_properties(positive);
    let mut tally = Tally::default();
    if trials != case.trials || program.to_string() != case.program.to_string() {
        judge(ours, flatbuffers, &[Case { program, trials }], &mut tally)?;
    }
    Ok(tally.has_passed())
}

/// The programs of `cases` after `-O`, or the complaint.
fn optimize_text(ours: &Tool, cases: &[Case<'_>]) -> io::Result<Result<String, String>> {
    let text: String = cases.iter().map(|case| case.program.to_string()).collect();
    let run = ours.run(&["-O"], text)?;
    Ok(if run.is_clean() { Ok(contents(&run.output())) } else { Err(complaint(&run)) })
}

/// The same, where `-O` reads each program from one `.tosa` file and writes it to another.
fn optimize_flatbuffers(ours: &Tool, cases: &[Case<'_>]) -> io::Result<Result<String, String>> {
    let mut functions = String::new();
    for case in cases {
        let mut data = case.program.clone().with_static_types().to_string().into_bytes();
        for flags in
            [&["--emit-flatbuffer"][..], &["-O", "--emit-flatbuffer"], &["--emit-for=llvm23"]]
        {
            let run = ours.run(flags, data)?;
            if !run.is_clean() {
                return Ok(Err(complaint(&run)));
            }
            data = run.bytes;
        }
        let name = format!("@{}(", case.program.name());
        functions += &contents(&String::from_utf8_lossy(&data)).replacen("@main(", &name, 1);
    }
    Ok(Ok(functions))
}

/// What is inside a printed module, and the resources after it.
fn contents(module: &str) -> String {
    module.split_once('\n').map_or("", |(_, body)| body).replacen("\n}\n", "\n", 1)
}

/// The first complaint of a run, without its place and its numbers.
fn complaint(run: &Run) -> String {
    let output = run.output();
    let mut lines = run.errors.lines().chain(output.lines());
    let line = lines.find(|line| {
        ["error: ", "warning: ", "ERROR", "REQUIRE"].iter().any(|mark| line.contains(mark))
    });
    let line = line.unwrap_or(run.errors.lines().next().unwrap_or("no message"));
    let message = line.split_once("error: ").map_or(line, |(_, message)| message);
    message.chars().filter(|c| !c.is_ascii_digit()).take(120).collect()
}

/// What writes the `.tosa` file that the model runs.
#[derive(Clone, Copy)]
enum Writer {
    Arm,
    Ours,
}

/// Runs every trial of `cases` on the model, with `functions` standing for their programs.
fn evaluate(
    ours: &Tool,
    functions: &str,
    cases: &[Case<'_>],
    writer: Writer,
) -> io::Result<Results> {
    let calls =
        || cases.iter().flat_map(|case| case.trials.iter().map(|data| (case.program, data)));
    // The model has no calls, so they are inlined, with nothing else changed.
    let flags = ["--inline=default-pipeline=", "--symbol-dce", "--mlir-print-op-generic"];
    let graph = ours.run(&flags, caller("main", calls()) + functions)?;
    if graph.status != Some(0) {
        return Ok(Err(complaint(&graph)));
    }
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).display().to_string();
    let file = path("graph.tosa");
    let serialized = match writer {
        Writer::Arm => {
            Tool::new("tosa-translate").run(&["--serialize", "-o", &file], graph.bytes)?
        }
        Writer::Ours => ours.run(&["-o", &file], graph.bytes)?,
    };
    if serialized.status != Some(0) {
        return Ok(Err(complaint(&serialized)));
    }

    let count: usize = calls().map(|(program, _)| program.signature()[1].len()).sum();
    let names: Vec<String> = (0..count).map(|at| format!("TosaOutput_{at}")).collect();
    let files =
        format!(r#""ifm_name": [], "ifm_file": [], "ofm_name": {names:?}, "ofm_file": {names:?}"#);
    fs::write(path("run.json"), format!(r#"{{"tosa_file": "graph.tosa", {files}}}"#))?;
    let flags =
        [&format!("--test_desc={}", path("run.json")), "--tosa_level=NONE", "--terminate_early"];
    let run = Tool::alone("tosa_reference_model")?.run(&flags, "")?;
    if run.status != Some(0)
        || run.errors.contains("REQUIRE()")
        || run.output().contains("UNPREDICTABLE")
    {
        return Ok(Err(complaint(&run)));
    }
    Ok(Ok(names
        .iter()
        .map(|name| fs::read(path(name)).map(array_data))
        .collect::<io::Result<_>>()?))
}

/// The data of a `.npy` file, which follows the line of its header.
fn array_data(mut file: Vec<u8>) -> Vec<u8> {
    let header = file.iter().skip(10).position(|&byte| byte == b'\n');
    file.split_off(header.map_or(0, |end| end + 11))
}

/// Whether `-O` does away with an op whose last bits the specification leaves open.
fn folds_approximation(ours: &Tool, program: &Program) -> io::Result<bool> {
    let before = program.to_string();
    let after = ours.run(&["-O", "--mlir-print-op-generic"], &before)?.output().into_owned();
    let names = "reciprocal rsqrt exp log sin cos erf sigmoid tanh pow".split(' ');
    Ok(names
        .map(|name| format!("\"tosa.{name}\""))
        .any(|name| after.matches(&name).count() < before.matches(&name).count()))
}

/// Whether floats are within `ulps`, and all else is equal. NaNs are equal, and so are the zeros.
fn are_near(ty: &TensorType, before: &[u8], after: &[u8], ulps: f64) -> bool {
    let Element::Float(format) = ty.element else { return before == after };
    let decode = |bytes: &[u8]| {
        format.decode(bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    };
    let (width, bound) = (
        before.len() / ty.element_count() as usize,
        ulps * 0.5f64.powi(format.precision() as i32 - 1),
    );
    let mut pairs = before.chunks(width).map(decode).zip(after.chunks(width).map(decode));
    let is_near = |(x, y): (f64, f64)| {
        x == y || x.is_nan() && y.is_nan() || x.is_finite() && (x - y).abs() <= bound * x.abs()
    };
    before.len() == after.len() && pairs.all(is_near)
}

//! The differences that `docs/differences.md` lists, and how to recognize each.
//!
//! A rule sees the shortest part of a program that still differs, and asks for its op, its types
//! and what each side made of it. So it excuses little else.

use std::collections::BTreeSet;

use tosa_gen::Program;

use crate::tool::{Answer, Answers};

/// A program on which both optimizers succeed, with different results.
struct Case<'a> {
    /// The op at which they part, with the ops that are in it or that it calls.
    op: String,
    program: String,
    ours: &'a str,
    llvm: &'a str,
}

impl Case<'_> {
    /// Whether the line of such an op holds one of `marks`.
    fn has(&self, name: &str, marks: &[&str]) -> bool {
        let name = format!("\"tosa.{name}\"");
        self.op
            .lines()
            .any(|line| line.contains(&name) && marks.iter().any(|mark| line.contains(mark)))
    }

    /// Whether we keep more ops of this name than LLVM does.
    fn keeps(&self, name: &str) -> bool {
        let name = format!("tosa.{name} ");
        self.ours.matches(&name).count() > self.llvm.matches(&name).count()
    }

    /// Whether only the values of constants differ.
    fn folds_otherwise(&self) -> bool {
        skeleton(self.ours).0 == skeleton(self.llvm).0
    }
}

/// The lines of the ops that are not constants, and the set of the constants, without value names.
fn skeleton(text: &str) -> (Vec<String>, BTreeSet<String>) {
    let unnamed = |line: &str| {
        let words =
            line.split([' ', '(', ')']).filter(|word| !word.is_empty() && !word.starts_with('%'));
        words.collect::<Vec<_>>().join(" ")
    };
    let (constants, others): (Vec<_>, _) =
        text.lines().map(unnamed).partition(|line| line.contains(".const"));
    (others, constants.into_iter().collect())
}

const SLICE_TO_THE_END: &str = "`slice` of size -1 after `concat` or `pad`";

fn slices_to_the_end(program: &str) -> bool {
    let lines: Vec<&str> = program.lines().collect();
    let has_open_size = |pair: &[&str]| {
        pair[0].contains("const_shape") && pair[0].contains("-1") && pair[1].contains("tosa.slice")
    };
    lines.windows(2).any(has_open_size)
        && ["tosa.concat\"", "tosa.pad\""].iter().any(|name| program.contains(name))
}

type Rule = (&'static str, fn(&Case<'_>) -> bool);

const UNSIGNED: &[&str] = &["xui", "<ui", "uniform<u8"];

const RULES: &[Rule] = &[
    ("LLVM hoists a constant out of its region", |case| {
        // An op on the hoisted constant may then merge with its equal outside.
        let ((ours, our_constants), (llvm, constants)) = (skeleton(case.ours), skeleton(case.llvm));
        let have_merged =
            ours.len() > llvm.len() && BTreeSet::from_iter(&ours) == BTreeSet::from_iter(&llvm);
        case.ours.lines().any(|line| line.starts_with("      ") && line.contains(".const"))
            && our_constants == constants
            && (ours == llvm || have_merged)
    }),
    ("`negate` twice", |case| {
        let narrow = ["i4>", "i8>", "i16>"];
        case.has("negate", &[&narrow, UNSIGNED].concat()) && case.keeps("negate")
    }),
    ("`mul` of narrow splats into i32", |case| {
        case.has("mul", &["i8>, tensor<1xi8>) -> ", "i16>, tensor<1xi8>) -> "])
            && case.folds_otherwise()
    }),
    ("`cast` between i1 and a float", |case| {
        case.has("cast", &["i1>"])
            && case.has("cast", &["f8", "f16", "f32", "f64"])
            && case.folds_otherwise()
    }),
    ("constants with unsigned quantized storage", |case| {
        case.op.contains("uniform<u8") && case.folds_otherwise()
    }),
    ("`clamp` from -inf to -inf", |case| {
        let bounds = ["0xFC :", "0xFC00 :", "0xFF80 :", "0xFF800000 :", "0xFFF0000000000000 :"];
        bounds.iter().any(|bound| case.has("clamp", &[&format!("max_val = {bound}")]))
            && case.keeps("clamp")
    }),
    ("`clamp` of ui64 from 0, or from its greatest value", |case| {
        case.has("clamp", &["min_val = 0 : ui64", "min_val = 18446744073709551615 : ui64"])
            && case.keeps("clamp")
    }),
    ("LLVM does not merge a `cast` that it made with its equal", |case| {
        let casts = |text| {
            let others = skeleton(text).0.into_iter();
            others.filter(|line| line.starts_with("= tosa.cast ")).collect::<Vec<_>>()
        };
        let (ours, llvm) = (casts(case.ours), casts(case.llvm));
        ours.len() < llvm.len() && BTreeSet::from_iter(ours) == BTreeSet::from_iter(llvm)
    }),
    ("`transpose` of a resource", |case| {
        let transposes = |text: &str| text.matches("tosa.transpose ").count();
        case.program.contains("dense_resource") && transposes(case.ours) < transposes(case.llvm)
    }),
    ("`reverse` of block-scaled values that differ only in their scales", |case| {
        case.has("reverse", &["!tosa.block_scaled"]) && case.keeps("reverse")
    }),
    ("LLVM reshapes a block-scaled constant without its scales", |case| {
        let is_scaled_constant =
            |line: &str| line.contains("arith.constant") && line.contains("!tosa.block_scaled");
        case.op.contains("\"tensor.") && case.llvm.lines().any(is_scaled_constant)
    }),
    (SLICE_TO_THE_END, |case| case.has("slice", &[""]) && slices_to_the_end(&case.program)),
    ("`tile` before an op with a dynamic size", |case| case.op.contains('?') && case.keeps("tile")),
    ("`cast` of a NaN to an integer", |case| {
        case.has("cast", &[""]) && case.keeps("cast") && case.ours.contains("dense<0x7")
    }),
];

/// The known difference that explains the `answers` of passes on a valid program.
pub fn output(program: &Program, answers: &Answers) -> Option<&'static str> {
    match (&answers.ours, &answers.llvm) {
        (Answer::Text(ours), Answer::Text(llvm)) => {
            let case = Case { op: program.last_op(), program: program.to_string(), ours, llvm };
            RULES.iter().find(|(_, applies)| applies(&case)).map(|&(row, _)| row)
        }
        (Answer::Text(_), Answer::Error(message))
            if message.starts_with("type of return operand") =>
        {
            Some("LLVM changes the type of a returned value, and fails")
        }
        (Answer::Text(_), Answer::Error(message))
            if message.starts_with("'tosa.slice' op")
                && slices_to_the_end(&program.to_string()) =>
        {
            Some(SLICE_TO_THE_END)
        }
        (Answer::Text(_), Answer::Error(message))
            if message.starts_with("'tosa.negate' op operand")
                && program.last_op().contains("tosa.transpose") =>
        {
            Some("LLVM transposes the zero points of `negate`, and fails")
        }
        (Answer::Text(_), Answer::Error(message))
            if message.starts_with("'arith.constant' op integer return type") =>
        {
            Some("LLVM folds into an unsigned `arith.constant`, and fails")
        }
        (Answer::Text(_), Answer::Crash) => crash(program),
        _ => None,
    }
}

/// The known reason for which a pass of LLVM crashes on `program`.
fn crash(program: &Program) -> Option<&'static str> {
    let (op, text) = (program.last_op(), program.to_string());
    let has_line = |name, mark| text.lines().any(|line| line.contains(name) && line.contains(mark));
    let is_transpose = op.contains("tosa.transpose");
    // A transpose of a dynamic size may first become a reshape with a size of -1.
    if op.contains("tosa.reshape") && has_line("const_shape", "-1")
        || is_transpose && op.contains('?')
    {
        Some("LLVM crashes on a `reshape` of a constant with a size of -1")
    } else if op.contains("tensor.expand_shape") && op.contains("!quant") {
        Some("LLVM crashes on a `tensor.expand_shape` of a quantized constant")
    } else if op.contains("tensor.reshape") && op.contains("!quant") {
        Some("LLVM crashes on a `tensor.reshape` of a quantized splat")
    } else if is_transpose && has_line("tosa.reshape", ": (tensor<*") {
        Some("LLVM crashes on transposing a `reshape` of an unranked tensor")
    } else {
        (is_transpose && has_line("tosa.const", "xi1>)"))
            .then_some("LLVM crashes on transposing an i1 constant")
    }
}

/// The known difference that explains the `answers` on reading a mutated program.
pub fn verdict(program: &Program, answers: &Answers) -> Option<&'static str> {
    match (&answers.ours, &answers.llvm) {
        (Answer::Error(_), Answer::Crash) => Some("LLVM crashes, where we report an error"),
        (Answer::Error(ours), Answer::Error(llvm))
            if *ours == llvm.replace(&i64::MIN.to_string(), "?") =>
        {
            Some("a dynamic size is written `?` in messages")
        }
        (_, Answer::Error(llvm))
            if llvm.starts_with("'tosa.matmul") && llvm.contains("must be 3D") =>
        {
            Some("`matmul` takes any rank from 2, as in LLVM 24")
        }
        (Answer::Error(ours), Answer::Error(llvm)) if is_about_batches(ours, llvm) => {
            Some("`matmul` broadcasts batches, as in LLVM 24")
        }
        (Answer::Text(ours), Answer::Error(llvm))
            if llvm.starts_with("'tosa.matmul' op expected output shape")
                && llvm.contains("inferred shape 1,")
                && ours
                    .lines()
                    .any(|line| line.contains("tosa.matmul ") && line.contains("<?x")) =>
        {
            Some("`matmul` broadcasts batches, as in LLVM 24")
        }
        (Answer::Error(ours), Answer::Text(_))
            if ours.contains("new shape has invalid tensor dimension size") =>
        {
            Some("LLVM accepts a `reshape` to a size of 0, or below -1")
        }
        (Answer::Error(ours), _)
            if ours == "Cannot concat tensors of different ranks"
                && program.to_string().contains("tensor<*") =>
        {
            Some("LLVM reads out of bounds on a `concat` of two ranks and an unranked operand")
        }
        (Answer::Text(_), Answer::Error(llvm)) if llvm.ends_with("got 'ui8' and 'i8'") => {
            Some("a zero point is read as LLVM 21 spells it")
        }
        (_, Answer::Error(llvm)) if has_older_form(llvm) => {
            Some("an op is read as one from before TOSA 1.0")
        }
        (Answer::Text(_), Answer::Error(llvm))
            if refuses_what_may_run(&program.to_string(), llvm) =>
        {
            Some("LLVM refuses a dynamic size that may well fit")
        }
        (Answer::Error(ours), Answer::Error(llvm)) if is_same_fault(ours, llvm) => {
            Some("a bad enum case or a negative axis in a group is an error in other words")
        }
        (Answer::Error(ours), _) if ours.contains("has no value within the loops") => {
            Some("an indexing map that divides by zero is an error")
        }
        (Answer::Error(ours), Answer::Text(_))
            if ours.contains("each dynamic amount of padding") =>
        {
            Some("LLVM drops the spare operands of a `tensor.pad`")
        }
        (Answer::Text(ours), Answer::Text(_)) if keeps_generic_form(ours) => {
            Some("an op stays in generic form if its custom form would lose a type or a region")
        }
        _ => output(program, answers),
    }
}

fn is_same_fault(ours: &str, llvm: &str) -> bool {
    let is_about = |subject| ours.contains(subject) && llvm.contains(subject);
    let is_bad_case = (is_about("predicate") || is_about("roundingmode"))
        && llvm.starts_with("invalid properties");
    is_bad_case || is_about("expected reassociation map #")
}

fn keeps_generic_form(text: &str) -> bool {
    ["= \"arith.", "= \"math.", "= \"linalg."].iter().any(|name| text.contains(name))
}

/// Whether two errors differ because a batch of 1 may be broadcast to any.
fn is_about_batches(ours: &str, llvm: &str) -> bool {
    let refuses_one = llvm.starts_with("'tosa.matmul' op expected batch of b")
        && (llvm.contains(" size 1,") || llvm.ends_with(" got 1"))
        || llvm.starts_with("'tosa.matmul_t' op expect B matrix batch") && llvm.ends_with(" N=1");
    let infers_one = ours == llvm.replace("inferred shape 1,", "inferred shape ?,");
    ours.starts_with("'tosa.matmul") && (refuses_one || infers_one)
}

/// Whether LLVM refuses operands that the op had in TOSA 0.80 or in LLVM 20.
fn has_older_form(message: &str) -> bool {
    let starts = [
        "'tensor.expand_shape' op requires attribute 'static_output_shape'",
        "'tosa.mul' op expected 3 operands, but found 2",
        "'tosa.pad' op expected 3 operands, but found 2",
        "'tosa.pad' op operand #1 must be Shape",
    ];
    starts.iter().any(|start| message.starts_with(start))
        || message.starts_with("'tosa.pad' op operand #2")
            && !message.rsplit('<').next().is_some_and(|ty| ty.contains('x'))
}

fn refuses_what_may_run(program: &str, message: &str) -> bool {
    let starts = [
        "'tosa.table' op dim",
        "'tosa.rescale' op expect shape",
        "'tosa.transpose_conv2d' op dimension",
    ];
    starts.iter().any(|start| message.starts_with(start)) && message.contains(&i64::MIN.to_string())
        || message.contains("not broadcast compatible") && program.contains("tensor<*")
}

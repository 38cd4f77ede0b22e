//! The `tosa-opt` command: flags, files and signals around the library's [`Session`].

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
#[cfg(unix)]
mod closed_streams;
mod command;
mod flags;
mod information;
mod response;
mod signals;
mod unsupported;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use tosa_opt::report::printable;
use tosa_opt::session::{Product, Reference};
use tosa_opt::{Console, Error, Format, Input, Output, Pipeline, Session, Sink};

use crate::flags::Flags;

// Linking the unwinder in spares loading libgcc_s, which is a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

/// The parser of NumPy's headers calls this function of the system's libm, and nothing else does.
/// Having our own spares loading that library, which is another 7%.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
// SAFETY: it has the signature and the meaning of the C function that it stands in for.
#[unsafe(no_mangle)]
extern "C" fn log2(x: f64) -> f64 {
    libm::log2(x)
}

fn main() -> ExitCode {
    signals::install();
    let result = match command::parse(std::env::args_os()) {
        Ok((flags, pipeline)) => run(&flags, &pipeline),
        Err(error) if error.use_stderr() => error.print().map(|()| false).or(Ok(false)),
        Err(help) if io::stdout().is_terminal() => Ok(help.print().is_ok()),
        Err(help) => write_text(help.to_string().as_bytes(), Path::new("-")),
    };
    let succeeded = result.unwrap_or_else(|message| {
        Console::default().text(format!("tosa-opt: error: {}\n", printable(&message)).as_bytes());
        false
    });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether the input was free of errors. `Err` is for files that cannot be used.
fn run(flags: &Flags, pipeline: &Pipeline) -> Result<bool, String> {
    let (input_path, output_path) = (&flags.input.input, &flags.output.output);
    if let Some(text) = information::requested(&flags.info) {
        return write_text(&text, output_path);
    }

    if flags.output.emit_bytecode_version.is_some() && flags.output.format() != Format::Bytecode {
        return Err("bytecode version while not emitting bytecode: add --emit-bytecode".into());
    }

    let mut session = Session::new(flags.options(), Console::new(flags.output.color));
    match load_values(&mut session, flags, pipeline) {
        Err(Error::Invalid(reports)) => {
            session.sink.diagnostics(reports);
            return Ok(false);
        }
        result => result.map_err(|error| error.to_string())?,
    }
    let input = open_input(input_path).map_err(file_error("open input", input_path))?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::expect_input_of(input.source.bytes().len());
    let mut output = open_output(output_path)?;
    if flags.output.format() != Format::Text && output.is_terminal() {
        return Err("refusing to write a binary file to a terminal: use -o FILE, or a pipe".into());
    }
    let result = session.process(&input.source, pipeline, &mut output.borrowing_from(&input));
    // A changed input explains any other failure.
    input.check_unchanged().map_err(|error| error.to_string())?;
    drop(input);
    let succeeded = result.map_err(file_error("write output", output_path))?;
    if succeeded {
        commit(output, output_path)?;
    }
    if !session.sink.summaries.is_empty() {
        write_text(session.sink.summaries.as_bytes(), Path::new("-"))?;
    }
    Ok(succeeded)
}

/// Reads the files that a run or a check needs beside the input.
fn load_values(
    session: &mut Session<Console>,
    flags: &Flags,
    pipeline: &Pipeline,
) -> Result<(), Error> {
    for path in &flags.values.arrays {
        let arrays = session.load_arrays(path)?;
        session.options.arguments.arrays.extend(arrays);
    }
    let Some(path) = &flags.values.check_against else { return Ok(()) };
    let (module, options) = (session.load(path)?.into(), flags.values.check_options());
    session.options.check_against = Some(Reference { module, options });
    // Whoever only compares two files does not want one of them printed.
    let is_only_compared =
        pipeline.invocations().is_empty() && flags.output.output == Path::new("-");
    if is_only_compared && session.options.product == Product::Module {
        session.options.product = Product::Nothing;
    }
    Ok(())
}

fn write_text(text: &[u8], path: &Path) -> Result<bool, String> {
    let mut output = open_output(path)?;
    output.write_all(text).map_err(file_error("write output", path))?;
    commit(output, path).map(|()| true)
}

fn open_output(path: &Path) -> Result<Output, String> {
    let opened = if path == "-" { Output::standard_output() } else { Output::create(path) };
    let output = opened.map_err(file_error("open output", path))?;
    if let Some(partial) = output.partial_path() {
        signals::remove_on_exit(partial);
    }
    Ok(output)
}

/// A signal waits for this, as it may have to copy over the old file.
fn commit(output: Output, path: &Path) -> Result<(), String> {
    signals::uninterrupted(|| output.commit()).map_err(file_error("write output", path))
}

#[allow(unsafe_code)]
fn open_input(path: &Path) -> io::Result<Input> {
    let path = Some(path).filter(|&path| path != "-");
    if path.is_none() && io::stdin().is_terminal() {
        writeln!(io::stderr(), "(reading standard input: end it with Ctrl-D, or try --help)")?;
    }
    // SAFETY: if the file changes, the handler of SIGBUS or `check_unchanged` discards the output.
    unsafe { Input::map(path) }
}

fn file_error(action: &'static str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| Error::file(action, path)(error).to_string()
}

//! The `tosa-opt` command.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod command;
mod destination;
mod diagnostics;
mod driver;
mod expectations;
mod flags;
mod information;
mod instrument;
mod profile;
mod progress;
mod signals;
mod split;
mod unsupported;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use tosa_opt::Input;
use tosa_opt::report::printable;
use tosa_passes::Pipeline;

use crate::destination::{Destination, Lending};
use crate::driver::Driver;
use crate::flags::Flags;

// Linking the unwinder in spares loading libgcc_s, which is a tenth of a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

fn main() -> ExitCode {
    signals::install();
    let succeeded = match command::parse(std::env::args_os()) {
        Ok((flags, pipeline)) => run(&flags, &pipeline).unwrap_or_else(|message| {
            let _ = writeln!(io::stderr(), "tosa-opt: error: {}", printable(&message));
            false
        }),
        Err(help_or_error) => help_or_error.print().is_ok() && !help_or_error.use_stderr(),
    };
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether the input was free of errors. `Err` is for files that cannot be used.
fn run(flags: &Flags, pipeline: &Pipeline) -> Result<bool, String> {
    let (input_path, output_path) = (&flags.input.input, &flags.output.output);
    let cannot_read = |error| file_error("open input", input_path, error);
    let cannot_write = |error| file_error("write output", output_path, error);
    let open_output = || {
        let is_standard = output_path.as_os_str() == "-";
        let opened = if is_standard {
            Destination::standard_output()
        } else {
            Destination::open(output_path)
        };
        opened.map_err(|error| file_error("open output", output_path, error))
    };

    if let Some(text) = information::requested(&flags.info) {
        let mut destination = open_output()?;
        destination.write_all(&text).and_then(|()| destination.commit()).map_err(cannot_write)?;
        return Ok(true);
    }

    let input = open_input(input_path).map_err(cannot_read)?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::expect_input_of(input.source.bytes().len());
    let mut destination = open_output()?;
    let mut output = BufWriter::with_capacity(64 << 10, Lending(&input, &mut destination));
    let result = Driver::new(flags, pipeline, &input.source).run(&mut output);
    let result = result.and_then(|succeeded| output.flush().map(|()| succeeded));
    drop(output);
    // A changed input explains any other failure.
    input.check_unchanged().map_err(|error| error.to_string())?;
    let succeeded = result.map_err(cannot_write)?;
    if succeeded {
        destination.commit().map_err(cannot_write)?;
    }
    Ok(succeeded)
}

fn open_input(path: &Path) -> io::Result<Input> {
    if path.as_os_str() != "-" {
        return Input::open(path);
    }
    if io::IsTerminal::is_terminal(&io::stdin()) {
        writeln!(io::stderr(), "(reading standard input: end it with Ctrl-D, or try --help)")?;
    }
    Input::standard_input()
}

fn file_error(action: &str, path: &Path, error: io::Error) -> String {
    format!("cannot {action} file '{}': {error}", path.display())
}

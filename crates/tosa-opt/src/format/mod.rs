//! The formats that a module is stored in. This is the one place that tells them apart.
//!
//! Each has a crate or two with a reader and a writer, which know nothing of the other formats.

mod foreign;

use std::io::{self, Write};
use std::ops::Range;
use std::path::Path;

use tosa_ir::{Diagnostic, Module, Source};
use tosa_passes::Failure;

use crate::Options;

/// A way to store a module.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// MLIR text.
    #[default]
    Text,
    /// MLIR bytecode.
    Bytecode,
    /// A `.tosa` file, which holds one function of TOSA's operators.
    Flatbuffer,
}

/// Each format, its name, and the ending of the file names that ask for it.
const FORMATS: &[(Format, &str, &str)] = &[
    (Format::Text, "text", "mlir"),
    (Format::Bytecode, "bytecode", "mlirbc"),
    (Format::Flatbuffer, "flatbuffer", "tosa"),
];

/// Why there is no output, or only a part of it.
#[derive(Debug)]
pub(crate) enum WriteError {
    /// The module is at fault, and nothing was written.
    Unwritable(Failure),
    Io(io::Error),
}

impl From<Failure> for WriteError {
    fn from(failure: Failure) -> Self {
        Self::Unwritable(failure)
    }
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Format {
    /// The format of an input, by its first bytes. The error names what else it is.
    pub fn of(source: &Source) -> Result<Self, Diagnostic> {
        if tosa_bytecode::recognizes(source.bytes()) {
            return Ok(Self::Bytecode);
        }
        if tosa_flatbuffer::recognizes(source.bytes()) {
            return Ok(Self::Flatbuffer);
        }
        foreign::refuse(source.bytes())?;
        Ok(Self::Text)
    }

    /// The format that an output's name asks for. Any other name gets text.
    pub fn for_path(path: &Path) -> Self {
        let own = path.extension().unwrap_or_default();
        let row = FORMATS.iter().find(|(.., ending)| own.eq_ignore_ascii_case(ending));
        row.map_or(Self::Text, |&(format, ..)| format)
    }

    /// Each format with its name.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        FORMATS.iter().map(|&(format, name, _)| (format, name))
    }

    /// Reads `source`, or a chunk of it if it is text. The module is not verified.
    ///
    /// A binary reader puts each op at the byte offset of its record, by which reports find the op.
    pub(crate) fn read(
        self,
        source: &Source,
        chunk: Range<usize>,
        options: &Options,
    ) -> Result<Module, Diagnostic> {
        match self {
            Self::Text => tosa_parser::parse(source, chunk, &options.parse_options()),
            Self::Bytecode => tosa_bytecode::read(source, &options.parse_options()),
            Self::Flatbuffer => tosa_flatbuffer::read(source),
        }
    }

    /// Writes a valid module that conforms to its generation.
    pub(crate) fn write(
        self,
        module: &Module,
        options: &Options,
        output: &mut dyn Write,
    ) -> Result<(), WriteError> {
        match self {
            Self::Text => {
                tosa_printer::print(module, module.root().id(), &options.print, output)?;
            }
            Self::Bytecode => {
                tosa_bytecode::encode(module, &options.bytecode)
                    .map_err(Failure::from)?
                    .write(output)?;
            }
            Self::Flatbuffer => {
                tosa_flatbuffer::encode(module, &Default::default())
                    .map_err(Failure)?
                    .write(output)?;
            }
        }
        Ok(())
    }

    /// Whether the output is for one generation of LLVM, so that the module must conform to it.
    pub(crate) fn has_generation(self) -> bool {
        self != Self::Flatbuffer
    }

    /// Whether the output has locations, so that passes should keep them up.
    pub(crate) fn has_locations(self, options: &Options) -> bool {
        match self {
            // A flatbuffer has a line of text for each op, for which the first location is enough.
            Self::Text | Self::Flatbuffer => options.print.debug_info,
            Self::Bytecode => true,
        }
    }
}

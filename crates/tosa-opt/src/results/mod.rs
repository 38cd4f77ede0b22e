//! The results of a function that has been run, as NumPy's files or as text.

mod text;

use std::io::Write;
use std::path::Path;

use tosa_ir::{Diagnostic, Location};
use tosa_numpy::Array;
use tosa_passes::Returned;

use crate::format::WriteError;

/// A way to store results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResultFormat {
    /// For reading: a large tensor is clipped.
    #[default]
    Text,
    /// One array.
    Npy,
    /// Each result under its name.
    Npz,
}

impl ResultFormat {
    /// The format that an output's name asks for. Any other name gets text.
    pub fn for_path(path: &Path) -> Self {
        match path.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("npy") => Self::Npy,
            Some(ending) if ending.eq_ignore_ascii_case("npz") => Self::Npz,
            _ => Self::Text,
        }
    }

    pub(crate) fn write(
        self,
        results: &[Returned],
        output: &mut dyn Write,
    ) -> Result<(), WriteError> {
        let refusal = |why: &dyn std::fmt::Display| {
            let error =
                Diagnostic::error(Location::UNKNOWN, format!("cannot store the results: {why}"));
            WriteError::Unwritable(error.into())
        };
        let array = |result: &Returned| match Array::from_tensor(&result.tensor) {
            Ok(array) => Ok(array.named(&result.name)),
            Err(error) => Err(refusal(&error)),
        };
        let file = match (self, results) {
            (Self::Text, _) => {
                return Ok(results.iter().try_for_each(|result| text::print(result, output))?);
            }
            (Self::Npy, [only]) => array(only)?.to_npy(),
            (Self::Npy, all) => {
                return Err(refusal(&format!("there are {}, which takes an .npz file", all.len())));
            }
            (Self::Npz, _) => {
                let arrays = results.iter().map(array).collect::<Result<Vec<_>, _>>()?;
                tosa_numpy::to_npz(&arrays).map_err(|error| refusal(&error))?
            }
        };
        Ok(output.write_all(&file)?)
    }
}

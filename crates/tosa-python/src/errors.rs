//! The library's errors as Python's exceptions.

use std::any::Any;

use pyo3::exceptions::{PyException, PyKeyboardInterrupt, PyOSError, PyUserWarning, PyValueError};
use pyo3::{PyErr, PyResult, create_exception};

create_exception!(
    tosa_opt,
    Error,
    PyException,
    "The model, its input or the pipeline is at fault. The message says where."
);
create_exception!(
    tosa_opt,
    InternalError,
    Error,
    "tosa-opt itself is at fault. No model is harmed."
);
create_exception!(tosa_opt, ModelWarning, PyUserWarning, "A warning from a pass.");

pub fn exception(error: tosa_opt::Error) -> PyErr {
    match error {
        tosa_opt::Error::File { path, error, .. } => match error.raw_os_error() {
            // Python picks the subclass, such as `FileNotFoundError`. Windows has other numbers.
            Some(number) if cfg!(unix) => {
                let message = error.to_string().replace(&format!(" (os error {number})"), "");
                PyOSError::new_err((number, message, path.into_os_string()))
            }
            _ => std::io::Error::new(error.kind(), format!("{error}: {path:?}")).into(),
        },
        tosa_opt::Error::Output(error) => error.into(),
        tosa_opt::Error::Interrupted => PyKeyboardInterrupt::new_err(()),
        error => Error::new_err(error.to_string()),
    }
}

pub fn from_panic(payload: Box<dyn Any + Send>) -> PyErr {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
    InternalError::new_err(format!("tosa-opt has a bug: {message}"))
}

/// The one of `choices` that has this name, if a name was given for `parameter`.
pub fn choose<T>(
    parameter: &str,
    name: Option<&str>,
    choices: impl IntoIterator<Item = (T, &'static str)>,
) -> PyResult<Option<T>> {
    let Some(name) = name else { return Ok(None) };
    let mut names = Vec::new();
    for (choice, known) in choices {
        if known == name {
            return Ok(Some(choice));
        }
        names.push(known);
    }
    Err(PyValueError::new_err(format!("{parameter} must be one of {names:?}, not {name:?}")))
}

//! `tosa_opt._native`: the library's session and a read-only view of the IR, for Python.
//!
//! `python/tosa_opt/` wraps it, and has its stubs. `module` has the calls, `worker` runs each on a thread
//! of its own, and `views` has ops, values and types.

#![cfg(feature = "extension")]

#[cfg(not(panic = "unwind"))]
compile_error!("a panic would end the interpreter: build with `--profile python`");

mod arrays;
mod attributes;
mod errors;
mod module;
mod views;
mod worker;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::errors::{Error, InternalError, ModelWarning};
    #[pymodule_export]
    use crate::module::{Module, load, read};
    #[pymodule_export]
    use crate::views::{Block, Operation, Type, Value};
    #[pymodule_export]
    use crate::worker::panic_for_test;

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

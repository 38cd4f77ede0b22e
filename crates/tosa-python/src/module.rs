//! A module, and the calls of a session on it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tosa_opt::passes::CheckOptions;
use tosa_opt::printer::{Names, PrintOptions};
use tosa_opt::{Format, Generation, Input, Options, Pipeline, Summary, SummaryForm, ir};

use crate::arrays::{self, Inputs};
use crate::errors::choose;
use crate::views::Operation;
use crate::worker::call;

/// A valid module that no longer changes. Views of its parts keep it alive.
#[pyclass(frozen, module = "tosa_opt._native")]
#[derive(Clone)]
pub struct Module(Arc<Frozen>);

struct Frozen {
    ir: ir::Module,
    names: OnceLock<Names>,
}

impl Module {
    fn new(ir: ir::Module) -> Self {
        Self(Arc::new(Frozen { ir, names: OnceLock::new() }))
    }

    pub fn ir(&self) -> &ir::Module {
        &self.0.ir
    }

    /// The names that values have in the text.
    pub fn names(&self) -> &Names {
        self.0.names.get_or_init(|| Names::new(self.ir().root(), &PrintOptions::default()))
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::hash::Hash for Module {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

#[pymethods]
impl Module {
    #[getter]
    fn name(&self) -> &str {
        self.ir().source().name()
    }

    #[getter]
    fn format(&self) -> Option<&'static str> {
        let own = Format::of(self.ir().source()).ok()?;
        Format::all().find(|&(format, _)| format == own).map(|(_, name)| name)
    }

    fn root(&self) -> Operation {
        Operation::new(self, self.ir().root())
    }

    fn apply(
        &self,
        py: Python<'_>,
        pipeline: String,
        fast_math: bool,
        check_values: bool,
        inputs: Inputs,
    ) -> PyResult<Module> {
        let check_values = check_values.then(CheckOptions::default);
        let (this, arguments) = (self.clone(), arrays::arguments(inputs)?);
        call(
            py,
            Options { fast_math, check_values, arguments, ..Options::default() },
            move |session| {
                let pipeline = Pipeline::parse(&pipeline)?;
                let mut module = this.ir().clone();
                session.run(&mut module, &pipeline)?;
                Ok(Module::new(module))
            },
        )
    }

    fn run<'py>(&self, py: Python<'py>, inputs: Inputs) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (this, arguments) = (self.clone(), arrays::arguments(inputs)?);
        let results =
            call(py, Options::default(), move |session| session.evaluate(this.ir(), &arguments))?;
        results.iter().map(|result| arrays::to_numpy(py, &result.tensor)).collect()
    }

    fn check_against(
        &self,
        py: Python<'_>,
        other: &Module,
        inputs: Inputs,
        fast_math: bool,
        trials: Option<NonZeroUsize>,
        seed: u64,
    ) -> PyResult<()> {
        let (this, other, arguments) = (self.clone(), other.clone(), arrays::arguments(inputs)?);
        let check_values = Some(CheckOptions { trials: trials.map(NonZeroUsize::get), seed });
        call(py, Options { fast_math, check_values, ..Options::default() }, move |session| {
            session.check_against(this.ir(), other.ir(), &arguments)
        })
    }

    /// The overview, the list of ops, and JSON.
    fn summary(&self, py: Python<'_>) -> PyResult<[String; 3]> {
        let this = self.clone();
        call(py, Options::default(), move |_| {
            let summary = Summary::of(this.ir());
            let forms = [SummaryForm::Overview, SummaryForm::Ops, SummaryForm::Json];
            Ok(forms.map(|form| form.render(&summary)))
        })
    }

    fn save(
        &self,
        py: Python<'_>,
        path: PathBuf,
        format: Option<&str>,
        emit_for: Option<&str>,
        locations: bool,
    ) -> PyResult<()> {
        let (this, options) = (self.clone(), write_options(format, emit_for, locations)?);
        call(py, options, move |session| session.save(this.ir(), path))
    }

    fn to_bytes<'py>(
        &self,
        py: Python<'py>,
        format: &str,
        emit_for: Option<&str>,
        locations: bool,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let (this, options) = (self.clone(), write_options(Some(format), emit_for, locations)?);
        let bytes = call(py, options, move |session| {
            let mut bytes = Vec::new();
            session.write(this.ir(), &mut bytes).map(|()| bytes)
        })?;
        Ok(PyBytes::new(py, &bytes))
    }
}

#[pyfunction]
pub fn load(
    py: Python<'_>,
    path: PathBuf,
    allow_unregistered_dialects: bool,
    emit_for: Option<&str>,
) -> PyResult<Module> {
    let options = read_options(allow_unregistered_dialects, emit_for)?;
    call(py, options, move |session| session.load(path).map(Module::new))
}

#[pyfunction]
pub fn read(
    py: Python<'_>,
    name: String,
    data: PyBackedBytes,
    allow_unregistered_dialects: bool,
    emit_for: Option<&str>,
) -> PyResult<Module> {
    call(py, read_options(allow_unregistered_dialects, emit_for)?, move |session| {
        let input = Input::from_bytes(&name, PythonBytes(data))
            .map_err(tosa_opt::Error::file("open input", name.as_ref()))?;
        session.read(&input.source).map(Module::new)
    })
}

/// A `bytes` object cannot change, so weights may stay in it.
struct PythonBytes(PyBackedBytes);

impl ir::SourceBytes for PythonBytes {
    fn bytes(&self) -> &[u8] {
        &self.0
    }
}

fn read_options(allow_unregistered_dialects: bool, emit_for: Option<&str>) -> PyResult<Options> {
    Ok(Options {
        allow_unregistered_dialects,
        emit_for: generation(emit_for)?,
        ..Options::default()
    })
}

fn write_options(
    format: Option<&str>,
    emit_for: Option<&str>,
    locations: bool,
) -> PyResult<Options> {
    Ok(Options {
        format: choose("format", format, Format::all())?,
        emit_for: generation(emit_for)?,
        print: PrintOptions { debug_info: locations, ..PrintOptions::default() },
        ..Options::default()
    })
}

fn generation(name: Option<&str>) -> PyResult<Option<Generation>> {
    choose("emit_for", name, Generation::ALL.map(|generation| (generation, generation.name())))
}

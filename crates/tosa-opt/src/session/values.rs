//! Running a model, and comparing it with another.

use std::path::Path;

use tosa_ir::Module;
use tosa_ir::threads::with_threads;
use tosa_numpy::Array;
use tosa_passes::{Arguments, Failure, Pipeline, Returned};

use super::instrument::Instruments;
use super::{Session, process, stages};
use crate::{Error, Sink};

impl<S: Sink> Session<S> {
    /// The results of a function of the valid `module`.
    ///
    /// ```
    /// use tosa_opt::kernels::{ElementType, Tensor};
    /// use tosa_opt::numpy::Array;
    /// use tosa_opt::{Arguments, Session, Source};
    ///
    /// let text = "func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
    ///     %0 = tosa.abs %x : (tensor<?xi32>) -> tensor<?xi32>
    ///     return %0 : tensor<?xi32>
    /// }";
    /// let mut session = Session::default();
    /// let module = session.read(&Source::from_text("example", text))?;
    /// let x = Array::from_tensor(&Tensor::from_integers(ElementType::I32, &[2], &[-3, 4])?)?;
    /// let results = session.evaluate(&module, &Arguments { function: None, arrays: vec![x] })?;
    /// assert_eq!(results[0].tensor.to_integers()?, [3, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(
        &mut self,
        module: &Module,
        arguments: &Arguments,
    ) -> Result<Vec<Returned>, Error> {
        self.watched(module, |instruments| stages::evaluate(module, arguments, instruments))
    }

    /// Fails unless `module` computes what `other` does. Both are valid. Without arrays in `arguments`
    /// the inputs are seeded, as [`Options::check_values`](super::Options::check_values) says.
    pub fn check_against(
        &mut self,
        module: &Module,
        other: &Module,
        arguments: &Arguments,
    ) -> Result<(), Error> {
        self.watched(module, |instruments| {
            stages::check_against(module, other, arguments, instruments)
        })
    }

    /// The array of a `.npy` file, or the named arrays of an `.npz` file.
    pub fn load_arrays(&self, path: impl AsRef<Path>) -> Result<Vec<Array>, Error> {
        let path = path.as_ref();
        let bytes = std::fs::read(path).map_err(Error::file("open input", path))?;
        let arrays = tosa_numpy::read(&bytes).map_err(std::io::Error::other);
        arrays.map_err(Error::file("read input", path))
    }

    fn watched<T>(
        &mut self,
        module: &Module,
        stage: impl FnOnce(&mut Instruments<'_>) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let pipeline = Pipeline::default();
        let mut instruments = Instruments::new(&self.options, &pipeline, &mut self.sink);
        let result = with_threads(self.options.threads, || stage(&mut instruments));
        let (warnings, _) = instruments.finish();
        process::show(warnings, module.source(), Some(module), &self.options, &mut self.sink);
        result.map_err(|failure| self.error(module, failure))
    }
}

//! Tensors as NumPy's arrays. They cross as the bytes of `.npy` files, so that each element type has
//! the dtype that it has on the command line.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tosa_opt::Arguments;
use tosa_opt::dialects::evaluate::to_tensor;
use tosa_opt::ir::{AttrRef, TypeRef};
use tosa_opt::kernels::{ElementType, Tensor, cast};
use tosa_opt::numpy::{Array, Dtype};

use crate::errors::Error;

/// The name of a function, and arrays with or without names.
pub type Inputs = (Option<String>, Vec<(Option<String>, PyBackedBytes)>);

pub fn arguments((function, arrays): Inputs) -> PyResult<Arguments> {
    let read = |(name, file): (_, PyBackedBytes)| {
        let mut array = Array::from_npy(&file)
            .map_err(|error| Error::new_err(format!("an input cannot be used: {error}")))?;
        array.name = name;
        Ok(array)
    };
    Ok(Arguments { function, arrays: arrays.into_iter().map(read).collect::<PyResult<_>>()? })
}

pub fn to_numpy<'py>(py: Python<'py>, tensor: &Tensor) -> PyResult<Bound<'py, PyAny>> {
    let file = py.detach(|| Array::from_tensor(tensor).map(|array| array.to_npy()));
    let file = PyBytes::new(py, &file.map_err(|error| Error::new_err(error.to_string()))?);
    let stream = py.import("io")?.call_method1("BytesIO", (file,))?;
    py.import("numpy")?.call_method1("load", (stream,))
}

/// The numbers in `data`, as a value of type `ty`, if it has any. The array is read-only, and a splat
/// takes no memory.
pub fn of_constant<'py>(
    py: Python<'py>,
    data: AttrRef<'_>,
    ty: TypeRef<'_>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some((stored, shape)) = py.detach(|| stored_numbers(data, ty)) else { return Ok(None) };
    py.import("numpy")?.call_method1("broadcast_to", (to_numpy(py, &stored)?, shape)).map(Some)
}

/// The elements, or the only one of a splat, and the shape. Floats that NumPy lacks are widened, since a
/// constant is there to be read.
fn stored_numbers(data: AttrRef<'_>, ty: TypeRef<'_>) -> Option<(Tensor, Vec<usize>)> {
    let mut tensor = to_tensor(data, ty).ok()?;
    let (element, shape) = (tensor.element(), tensor.shape().to_vec());
    if tensor.stored_len() == 1 {
        tensor = Tensor::from_storage(element, &[], tensor.storage()).ok()?;
    }
    if element.is_float() && !matches!(Dtype::of(element), Dtype::Float(_)) {
        tensor = cast(&tensor, ElementType::F32).ok()?;
    }
    Some((tensor, shape))
}

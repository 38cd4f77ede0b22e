//! Attributes as Python's own values.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use tosa_opt::ir::{AttrData, AttrRef};

use crate::arrays;
use crate::views::Type;

/// An attribute that Python has nothing like becomes its text.
pub fn to_python<'py>(py: Python<'py>, attr: AttrRef<'_>) -> PyResult<Bound<'py, PyAny>> {
    let context = attr.context();
    if let Some(flag) = attr.as_bool() {
        return flag.into_bound_py_any(py);
    }
    if let Some(number) = attr.as_float() {
        return number.into_bound_py_any(py);
    }
    if let Some(name) = attr.as_symbol().or(attr.as_str()) {
        return name.into_bound_py_any(py);
    }
    if let Some(numbers) = attr.as_integers() {
        return PyTuple::new(py, numbers)?.into_bound_py_any(py);
    }
    match *attr.data() {
        AttrData::Unit => true.into_bound_py_any(py),
        AttrData::Integer { value, .. } => value.into_bound_py_any(py),
        AttrData::String { ref bytes, .. } => bytes[..].into_bound_py_any(py),
        AttrData::Type(ty) => Type::new(context.ty(ty)).into_bound_py_any(py),
        AttrData::Enum { case: word, .. } | AttrData::Keyword(word) => {
            context.text(word).into_bound_py_any(py)
        }
        AttrData::Array(ref items) => {
            let items = items.iter().map(|&item| to_python(py, context.attr(item)));
            PyList::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_bound_py_any(py)
        }
        AttrData::Dictionary(_) | AttrData::Record { .. } => {
            let dictionary = PyDict::new(py);
            for (name, value) in attr.named_entries() {
                dictionary.set_item(name, to_python(py, value)?)?;
            }
            dictionary.into_bound_py_any(py)
        }
        _ => match attr.ty().map_or(Ok(None), |ty| arrays::of_constant(py, attr, ty))? {
            Some(array) => Ok(array),
            None => attr.to_string().into_bound_py_any(py),
        },
    }
}

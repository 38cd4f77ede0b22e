//! Read-only views of a module's ops, blocks, values and types.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};
use tosa_opt::dialects::ValueExt;
use tosa_opt::ir::{self, BlockRef, DYNAMIC, OpRef, TypeRef, ValueRef, spelling};
use tosa_opt::printer::{self, PrintOptions};

use crate::module::Module;
use crate::{arrays, attributes};

/// An op. Two are equal if they are the same op of the same model.
#[pyclass(frozen, eq, hash, module = "tosa_opt")]
#[derive(PartialEq, Hash)]
pub struct Operation(Module, ir::Op);

impl Operation {
    pub fn new(module: &Module, op: OpRef<'_>) -> Self {
        Self(module.clone(), op.id())
    }

    fn view(&self) -> OpRef<'_> {
        self.0.ir().op(self.1)
    }
}

#[pymethods]
impl Operation {
    /// Such as "tosa.conv2d".
    #[getter]
    fn name(&self) -> &str {
        self.view().name()
    }

    #[getter]
    fn operands(&self) -> Vec<Value> {
        values(&self.0, self.view().operands())
    }

    #[getter]
    fn results(&self) -> Vec<Value> {
        values(&self.0, self.view().results())
    }

    /// Its properties and other attributes, as Python's values. Each use decodes them anew.
    #[getter]
    fn attributes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        attributes::to_python(py, self.view().attributes())
    }

    /// The blocks of each region.
    #[getter]
    fn regions(&self) -> Vec<Vec<Block>> {
        let block = |block: BlockRef<'_>| Block(self.0.clone(), block.id());
        self.view().regions().map(|region| region.blocks().map(block).collect()).collect()
    }

    /// The op whose region holds this one.
    #[getter]
    fn parent(&self) -> Option<Operation> {
        Some(Operation::new(&self.0, self.view().parent()?))
    }

    /// Its `loc(...)`, where exporters put the layer's name.
    #[getter]
    fn location(&self) -> String {
        let module = self.0.ir();
        module.attr(module.location_attr(self.view().location())).to_string()
    }

    /// This op and all that are in it, in the order of the text, or only those with a name.
    #[pyo3(signature = (name = None))]
    fn walk<'py>(&self, py: Python<'py>, name: Option<&str>) -> PyResult<Bound<'py, PyIterator>> {
        let ops = self.view().walk().filter(|op| name.is_none_or(|name| op.name() == name));
        PyList::new(py, operations(&self.0, ops))?.try_iter()
    }

    /// Its text, without the data of large constants.
    fn __str__(&self) -> PyResult<String> {
        let elements = spelling::Options::FOR_MESSAGES;
        let (options, mut text) =
            (PrintOptions { elements, ..PrintOptions::default() }, Vec::new());
        printer::print_part(self.view(), self.0.names(), &options, &mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn __repr__(&self) -> String {
        format!("<tosa_opt.Operation {}>", self.name())
    }
}

/// A list of ops, and the arguments that they can use.
#[pyclass(frozen, eq, hash, module = "tosa_opt")]
#[derive(PartialEq, Hash)]
pub struct Block(Module, ir::Block);

#[pymethods]
impl Block {
    #[getter]
    fn arguments(&self) -> Vec<Value> {
        values(&self.0, self.0.ir().block(self.1).arguments())
    }

    #[getter]
    fn operations(&self) -> Vec<Operation> {
        operations(&self.0, self.0.ir().block(self.1).ops())
    }
}

/// The result of an op, or the argument of a block.
#[pyclass(frozen, eq, hash, module = "tosa_opt")]
#[derive(PartialEq, Hash)]
pub struct Value(Module, ir::Value);

impl Value {
    fn view(&self) -> ValueRef<'_> {
        self.0.ir().value(self.1)
    }
}

#[pymethods]
impl Value {
    /// As in the model's text, such as "%3" or "%arg0".
    #[getter]
    fn name(&self) -> String {
        let mut name = Vec::new();
        self.0.names().write_value(self.view(), &mut name);
        String::from_utf8_lossy(&name).into_owned()
    }

    #[getter]
    fn r#type(&self) -> Type {
        Type::new(self.view().ty())
    }

    /// The op that computes it, or None for an argument.
    #[getter]
    fn producer(&self) -> Option<Operation> {
        Some(Operation::new(&self.0, self.view().defining_op()?))
    }

    /// The op of each use.
    #[getter]
    fn users(&self) -> Vec<Operation> {
        operations(&self.0, self.view().users())
    }

    /// Its elements as a read-only array, if it is a constant that has data.
    #[getter]
    fn constant<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let value = self.view();
        value.constant().map_or(Ok(None), |data| arrays::of_constant(py, data, value.ty()))
    }

    fn __repr__(&self) -> String {
        format!("<tosa_opt.Value {}: {}>", self.name(), self.view().ty())
    }
}

/// A type. `str` gives its text, and two are equal if that is.
#[pyclass(frozen, eq, hash, module = "tosa_opt")]
#[derive(PartialEq, Hash)]
pub struct Type {
    text: String,
    shape: Option<Vec<i64>>,
    /// Such as "f32". That of a type with no elements is the type itself.
    #[pyo3(get)]
    element_type: String,
}

impl Type {
    pub fn new(ty: TypeRef<'_>) -> Self {
        let shape = ty.shape().map(<[i64]>::to_vec);
        Self { text: ty.to_string(), shape, element_type: ty.element().to_string() }
    }
}

#[pymethods]
impl Type {
    /// The sizes, with None for a dynamic one. It is None for an unranked tensor, or another type.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let Some(shape) = &self.shape else { return Ok(None) };
        PyTuple::new(py, shape.iter().map(|&size| (size != DYNAMIC).then_some(size))).map(Some)
    }

    fn __str__(&self) -> &str {
        &self.text
    }

    fn __repr__(&self) -> String {
        format!("<tosa_opt.Type {}>", self.text)
    }
}

fn values<'m>(module: &Module, values: impl Iterator<Item = ValueRef<'m>>) -> Vec<Value> {
    values.map(|value| Value(module.clone(), value.id())).collect()
}

fn operations<'m>(module: &Module, ops: impl Iterator<Item = OpRef<'m>>) -> Vec<Operation> {
    ops.map(|op| Operation::new(module, op)).collect()
}

import os
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias, final

from numpy.typing import NDArray

__all__ = [
    "Block",
    "Error",
    "InternalError",
    "ModelWarning",
    "Module",
    "Operation",
    "Type",
    "Value",
    "__version__",
    "load",
    "panic_for_test",
    "read",
]

__version__: str

_Inputs: TypeAlias = tuple[str | None, list[tuple[str | None, bytes]]]

class Error(Exception):
    """The model, its input or the pipeline is at fault. The message says where."""

class InternalError(Error):
    """tosa-opt itself is at fault. No model is harmed."""

class ModelWarning(UserWarning):
    """A warning from a pass."""

@final
class Operation:
    @property
    def name(self) -> str: ...
    @property
    def operands(self) -> list[Value]: ...
    @property
    def results(self) -> list[Value]: ...
    @property
    def attributes(self) -> dict[str, Any]: ...
    @property
    def regions(self) -> list[list[Block]]: ...
    @property
    def parent(self) -> Operation | None: ...
    @property
    def location(self) -> str: ...
    def walk(self, name: str | None = None) -> Iterator[Operation]: ...

@final
class Block:
    @property
    def arguments(self) -> list[Value]: ...
    @property
    def operations(self) -> list[Operation]: ...

@final
class Value:
    @property
    def name(self) -> str: ...
    @property
    def type(self) -> Type: ...
    @property
    def producer(self) -> Operation | None: ...
    @property
    def users(self) -> list[Operation]: ...
    @property
    def constant(self) -> NDArray[Any] | None: ...

@final
class Type:
    @property
    def shape(self) -> tuple[int | None, ...] | None: ...
    @property
    def element_type(self) -> str: ...

@final
class Module:
    @property
    def name(self) -> str: ...
    @property
    def format(self) -> Literal["text", "bytecode", "flatbuffer"]: ...
    def root(self) -> Operation: ...
    def apply(
        self, pipeline: str, fast_math: bool, check_values: bool, inputs: _Inputs
    ) -> Module: ...
    def run(self, inputs: _Inputs) -> list[NDArray[Any]]: ...
    def check_against(
        self, other: Module, inputs: _Inputs, fast_math: bool, trials: int | None, seed: int
    ) -> None: ...
    def summary(self) -> list[str]: ...
    def save(
        self,
        path: str | os.PathLike[str],
        format: str | None,
        emit_for: str | None,
        locations: bool,
    ) -> None: ...
    def to_bytes(self, format: str, emit_for: str | None, locations: bool) -> bytes: ...

def load(
    path: str | os.PathLike[str], allow_unregistered_dialects: bool, emit_for: str | None
) -> Module: ...
def read(
    name: str, data: bytes, allow_unregistered_dialects: bool, emit_for: str | None
) -> Module: ...
def panic_for_test() -> None: ...

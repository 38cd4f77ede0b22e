"""The public face of the extension: keywords, defaults and Python's own types."""

from __future__ import annotations

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, runtime_checkable

from tosa_opt import _native

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    Input = ArrayLike | Mapping[str, ArrayLike]
    Names = str | _native.Value | Iterable[str | _native.Value]

Format = Literal["text", "bytecode", "flatbuffer"]
Generation = Literal["llvm21", "llvm22", "llvm23", "llvm24"]
Path = str | os.PathLike[str]


@runtime_checkable
class MlirModule(Protocol):
    """A module or an op from the MLIR bindings of any project, such as torch-mlir or IREE."""

    @property
    def operation(self) -> Any: ...


class Summary:
    """What a model takes, holds and costs. It prints as an overview that fits a screen."""

    def __init__(self, overview: str, ops: str, data: str) -> None:
        self._overview, self._data = overview, data
        self.ops = ops
        """One short line for each op."""

    def to_dict(self) -> dict[str, Any]:
        """The figures, as `--print-summary=json` gives them."""
        figures: dict[str, Any] = json.loads(self._data)
        return figures

    def __repr__(self) -> str:
        return self._overview


class Model:
    """A verified module, from `load` or `parse`. It never changes, so threads may share it."""

    __slots__ = ("_module",)

    def __init__(self, module: _native.Module) -> None:
        self._module = module

    @property
    def format(self) -> Format:
        """The format that the model was read from."""
        return self._module.format

    def optimize(
        self, *, fast_math: bool = False, check_values: bool = False, inputs: Sequence[Input] = ()
    ) -> Model:
        """The model after `-O`. The options are those of `apply`."""
        return Model(self._module.apply("optimize", fast_math, *_check(check_values, inputs)))

    def apply(
        self,
        pipeline: str,
        *,
        fast_math: bool = False,
        check_values: bool = False,
        inputs: Sequence[Input] = (),
    ) -> Model:
        """The model after a pipeline such as "canonicalize,cse", written as for `--pass-pipeline`.

        `fast_math` allows rewrites that assume finite floats or change rounding. With
        `check_values` it is an error if the passes change a result on seeded inputs. Giving
        `inputs` checks on those instead.
        """
        return Model(self._module.apply(pipeline, fast_math, *_check(check_values, inputs)))

    def extract(
        self, inputs: Names = (), outputs: Names = (), *, function: str | None = None
    ) -> Model:
        """The ops between some values, as a model. A side that is left out stays as it was.

        A value is a `Value`, its name in the text, such as "%12", or the name of its layer.
        """
        options = f"inputs={_quoted(inputs)} outputs={_quoted(outputs)}"
        if function is not None:
            options += f" function={{{function}}}"
        return Model(self._module.apply(f"extract{{{options}}}", False, False, (None, [])))

    def run(self, /, *inputs: Input, function: str | None = None, **named: ArrayLike) -> Any:
        """The function's result as an array, or a tuple of arrays if it has not just one.

        Inputs go by position, or by name as keywords or in a mapping. No dtype is converted.
        """
        results = self._module.run((function, _serialize([*inputs, named])))
        return results[0] if len(results) == 1 else tuple(results)

    def check_against(
        self,
        other: Model | Path | bytes | MlirModule,
        /,
        *inputs: Input,
        function: str | None = None,
        fast_math: bool = False,
        trials: int | None = None,
        seed: int = 0,
    ) -> None:
        """Raises `Error` unless this computes what `other` does, on `inputs` or on seeded ones.

        `fast_math` allows the differences that optimizing with it may cause.
        """
        arrays = (function, _serialize(inputs))
        self._module.check_against(load(other)._module, arrays, fast_math, trials, seed)

    def summary(self) -> Summary:
        return Summary(*self._module.summary())

    def save(
        self,
        path: Path,
        format: Format | None = None,
        *,
        emit_for: Generation | None = None,
        locations: bool = False,
    ) -> None:
        """Writes a file, which an error leaves as it was. By default its ending picks the format.

        `locations` adds them to text. The binary formats always have them.
        """
        self._module.save(path, format, emit_for, locations)

    def to_bytes(
        self,
        format: Format | None = None,
        *,
        emit_for: Generation | None = None,
        locations: bool = False,
    ) -> bytes:
        """What `save` would write, by default in the format that the model was read from."""
        return self._module.to_bytes(format or self.format, emit_for, locations)

    @property
    def operation(self) -> _native.Operation:
        """The outermost op, a `builtin.module`."""
        return self._module.root()

    def walk(self, name: str | None = None) -> Iterator[_native.Operation]:
        """Every op in the order of the text, or only those with a name such as "tosa.conv2d"."""
        return self.operation.walk(name)

    def __str__(self) -> str:
        return self._module.to_bytes("text", None, False).decode(errors="replace")

    def __repr__(self) -> str:
        return f"<tosa_opt.Model from {self._module.name!r}>"

    def __deepcopy__(self, memo: object) -> Model:
        return self


def load(
    source: Model | Path | bytes | bytearray | memoryview | MlirModule,
    *,
    allow_unregistered_dialects: bool = False,
    emit_for: Generation | None = None,
) -> Model:
    """Reads a path, the bytes of a file in any format, or a module of MLIR's Python bindings.

    Nothing that happens to the source afterwards affects the model. With `emit_for`, passes add
    nothing that this generation lacks, and it is the one that is written.
    """
    options = (allow_unregistered_dialects, emit_for)
    if isinstance(source, Model):
        return source
    if isinstance(source, str) and "\n" in source:
        raise ValueError("load() takes a path; give MLIR text to parse()")
    if isinstance(source, str | os.PathLike):
        return Model(_native.load(source, *options))
    if isinstance(source, bytes | bytearray | memoryview):
        return Model(_native.read("<bytes>", bytes(source), *options))
    bindings: object = source
    if isinstance(bindings, MlirModule):
        # Only the generic form of an unknown op can be read.
        text = bindings.operation.get_asm(
            binary=True, enable_debug_info=True, print_generic_op_form=allow_unregistered_dialects
        )
        return Model(_native.read("<module>", text, *options))
    raise TypeError(f"load() takes a path, bytes or an MLIR module, not {type(source).__name__}")


def parse(
    text: str, *, allow_unregistered_dialects: bool = False, emit_for: Generation | None = None
) -> Model:
    """Reads MLIR text. The options are those of `load`."""
    return Model(_native.read("<string>", str.encode(text), allow_unregistered_dialects, emit_for))


def _serialize(inputs: Iterable[Input]) -> list[tuple[str | None, bytes]]:
    """Each array as a .npy file, with its name if it has one."""
    files: list[tuple[str | None, bytes]] = []
    for item in inputs:
        for name, array in item.items() if isinstance(item, Mapping) else [(None, item)]:
            import numpy  # This takes longer than optimizing most models, so it waits for an array.

            array, file = numpy.asarray(array), io.BytesIO()
            if array.dtype.str == "<f1":  # No reader takes this name for ml_dtypes' float8_e5m2.
                array = array.view(numpy.uint8)
            numpy.save(file, array, allow_pickle=False)
            files.append((name, file.getvalue()))
    return files


def _check(check_values: bool, inputs: Sequence[Input]) -> tuple[bool, _native._Inputs]:
    if not isinstance(inputs, Sequence):
        raise TypeError("inputs must be a list of arrays")
    return check_values or len(inputs) > 0, (None, _serialize(inputs))


def _quoted(values: Names) -> str:
    """A list in the syntax of a pass's options, which has two kinds of quotes and no escapes."""
    if isinstance(values, str | _native.Value):
        values = [values]
    names = [value.name if isinstance(value, _native.Value) else value for value in values]
    for name in names:
        if "'" in name and '"' in name:
            raise ValueError(f"{name!r} has both kinds of quotes; give a part of it, or its Value")
    quoted = [f"'{name}'" if '"' in name else f'"{name}"' for name in names]
    return "{" + ",".join(quoted) + "}"

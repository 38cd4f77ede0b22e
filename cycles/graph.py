"""Writes 8-bit TOSA graphs, op by op, as exporters do."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Shape = Sequence[int]


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


@dataclass(frozen=True)
class Value:
    graph: "Graph"
    name: str
    shape: tuple[int, ...]
    element: str

    @property
    def type(self) -> str:
        if self.element == "shape":
            return f"!tosa.shape<{self.shape[0]}>"
        return f"tensor<{''.join(f'{size}x' for size in self.shape)}{self.element}>"

    def op(self, name: str, others: Sequence["Value"], properties: str, shape: Shape) -> "Value":
        return self.graph.op(name, [self, *others], properties, shape, self.element)

    def with_size(self, axis: int, size: int) -> list[int]:
        return [size if own == axis else old for own, old in enumerate(self.shape)]

    def reshape(self, *shape: int) -> "Value":
        return self.op("reshape", [self.graph.shape(shape)], "", shape)

    def transpose(self, *perms: int) -> "Value":
        shape = [self.shape[axis] for axis in perms]
        return self.op("transpose", [], f"perms = array<i32: {listed(perms)}>", shape)

    def slice(self, axis: int, start: int, size: int) -> "Value":
        starts = [start if own == axis else 0 for own in range(len(self.shape))]
        shape = self.with_size(axis, size)
        return self.op("slice", [self.graph.shape(starts), self.graph.shape(shape)], "", shape)

    def concat(self, other: "Value", axis: int) -> "Value":
        shape = self.with_size(axis, self.shape[axis] + other.shape[axis])
        return self.op("concat", [other], f"axis = {axis} : i32", shape)

    def reduce(self, kind: str, axis: int) -> "Value":
        return self.op(f"reduce_{kind}", [], f"axis = {axis} : i32", self.with_size(axis, 1))

    def binary(self, name: str, other: "Value") -> "Value":
        shift = [self.graph.constant("i8", [1], [0])] if name == "mul" else []
        shape = [max(sizes) for sizes in zip(self.shape, other.shape, strict=True)]
        return self.op(name, [other, *shift], "", shape)

    def table(self) -> "Value":
        return self.op("table", [self.graph.random("i8", [256], -128, 128)], "", self.shape)

    def rescale(self, element: str, scale: float, per_channel: bool = False) -> "Value":
        graph, count = self.graph, self.shape[-1] if per_channel else 1
        fraction, exponent = math.frexp(scale)
        multipliers = [int(fraction * 2**31) + channel for channel in range(count)]
        operands = [
            self,
            graph.constant("i32", [count], multipliers),
            graph.constant("i8", [count], [31 - exponent] * count),
            graph.zero_point(self.element),
            graph.zero_point(element),
        ]
        properties = (
            f"scale32 = true, rounding_mode = #tosa.rounding_mode<{graph.rounding}>, "
            f"per_channel = {str(per_channel).lower()}, "
            "input_unsigned = false, output_unsigned = false"
        )
        return graph.op("rescale", operands, properties, self.shape, element)

    def matmul(self, other: "Value") -> "Value":
        zero, shape = self.graph.zero_point("i8"), [*self.shape[:2], other.shape[2]]
        product = self.graph.op("matmul", [self, other, zero, zero], "", shape, "i32")
        return product.rescale("i8", 0.003)

    def conv(self, outputs: int | None, kernel: int = 1, stride: int = 1) -> "Value":
        """A convolution that divides the sizes by its stride. It is depthwise without `outputs`."""
        graph, (batch, height, width, inputs) = self.graph, self.shape
        weights = [outputs, kernel, kernel, inputs] if outputs else [kernel, kernel, inputs, 1]
        pad = [(kernel - stride) // 2, (kernel - stride + 1) // 2] * 2
        operands = [
            self,
            graph.random("i8", weights, -127, 128),
            graph.random("i32", [outputs or inputs], -999, 999),
            graph.zero_point("i8"),
            graph.constant("i8", [1], [0]),
        ]
        properties = (
            f"acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: {listed(pad)}>, "
            f"stride = array<i64: {stride}, {stride}>"
        )
        shape = [batch, height // stride, width // stride, outputs or inputs]
        sums = graph.op(
            "conv2d" if outputs else "depthwise_conv2d", operands, properties, shape, "i32"
        )
        return sums.rescale("i8", 0.002, per_channel=True)


class Graph:
    """The body of a function of one `i8` tensor."""

    def __init__(self, shape: Shape, rounding: str) -> None:
        self.lines: list[str] = []
        self.rng = random.Random(0)
        self.rounding = rounding
        self.input = Value(self, "%input", tuple(shape), "i8")

    def op(
        self, name: str, operands: Sequence[Value], properties: str, shape: Shape, element: str
    ) -> Value:
        result = Value(self, f"%{len(self.lines)}", tuple(shape), element)
        names, types = listed(v.name for v in operands), listed(v.type for v in operands)
        self.lines.append(
            f'{result.name} = "tosa.{name}"({names}) {{{properties}}} : ({types}) -> {result.type}'
        )
        return result

    def constant(self, element: str, shape: Shape, numbers: Iterable[int]) -> Value:
        width = int(element[1:]) // 8
        data = b"".join(number.to_bytes(width, "little", signed=True) for number in numbers)
        stated = Value(self, "", tuple(shape), element).type
        return self.op("const", [], f'values = dense<"0x{data.hex()}"> : {stated}', shape, element)

    def random(self, element: str, shape: Shape, start: int, end: int) -> Value:
        return self.constant(
            element, shape, self.rng.choices(range(start, end), k=math.prod(shape))
        )

    def zero_point(self, element: str) -> Value:
        return self.constant(element, [1], [-3 if element == "i8" else 0])

    def shape(self, sizes: Shape) -> Value:
        values = f"values = dense<[{listed(sizes)}]> : tensor<{len(sizes)}xindex>"
        return self.op("const_shape", [], values, [len(sizes)], "shape")

    def text(self, result: Value) -> str:
        head = f"func.func @main(%input: {self.input.type}) -> {result.type} {{"
        return "\n".join([head, *self.lines, f"return {result.name} : {result.type}", "}\n"])

"""Small networks with random weights, in the forms that TFLite's converter and ExecuTorch give them."""

from collections.abc import Callable

from graph import Graph, Value


def multiply(x: Value, y: Value) -> Value:
    return x.rescale("i32", 1).binary("mul", y.rescale("i32", 1)).rescale("i8", 0.006)


def add(x: Value, y: Value, name: str = "add") -> Value:
    """TFLite, which rounds twice, also scales one operand twice."""
    if x.graph.rounding == "DOUBLE_ROUND":
        left = x.rescale("i32", 2**20).rescale("i32", x.graph.rng.uniform(0.1, 0.5))
    else:
        left = x.rescale("i32", 2**18.3)
    return left.binary(name, y.rescale("i32", 2**19)).rescale("i8", 2**-19.4)


def mean(x: Value, *axes: int) -> Value:
    total, count = x.rescale("i32", 1), 1
    for axis in axes:
        total, count = total.reduce("sum", axis), count * x.shape[axis]
    return total.rescale("i8", 1.1 / count)


def swish(x: Value) -> Value:
    return multiply(x, x.table())


def linear(x: Value, outputs: int) -> Value:
    """ExecuTorch makes the tokens a batch."""
    _, tokens, depth = x.shape
    return x.reshape(tokens, 1, 1, depth).conv(outputs).reshape(1, tokens, outputs)


def layer_norm(x: Value) -> Value:
    centred = add(x, mean(x, 2), "sub")
    normal = multiply(centred, mean(multiply(centred, centred), 2).table())
    scale, shift = (x.graph.random("i8", [1, 1, x.shape[2]], -128, 128) for _ in range(2))
    return add(multiply(normal, scale), shift)


def encoder(x: Value, heads: int) -> Value:
    _, tokens, depth = x.shape
    size = depth // heads
    qkv = (
        linear(layer_norm(x), 3 * depth).reshape(1, tokens, 3, heads, size).transpose(2, 0, 3, 1, 4)
    )
    q, k, v = (qkv.slice(0, index, 1).reshape(heads, tokens, size) for index in range(3))
    scores = q.matmul(k.transpose(0, 2, 1))
    powers = add(scores, scores.reduce("max", 2), "sub").table()
    attended = multiply(powers, mean(powers, 2).table()).matmul(v)
    x = add(x, linear(attended.transpose(1, 0, 2).reshape(1, tokens, depth), depth))
    return add(x, linear(linear(layer_norm(x), 4 * depth).table(), depth))


def plain_cnn(x: Value) -> Value:
    for channels in 16, 32, 64:
        x = x.conv(channels, 3, 2).conv(None, 3).conv(channels)
    return x.conv(10, 1)


def residual_cnn(x: Value) -> Value:
    for channels, stride in (16, 1), (32, 2), (64, 2):
        x = x.conv(channels, 3, stride)
        x = add(x, x.conv(channels, 3).conv(channels, 3))
    return mean(x, 1, 2).conv(10)


def squeeze_and_excite(x: Value) -> Value:
    x = swish(x.conv(16, 3, 2))
    for channels in 24, 40:
        x = swish(swish(x.conv(4 * x.shape[3])).conv(None, 3, 2))
        x = multiply(x, swish(mean(x, 1, 2).conv(8)).conv(x.shape[3]).table()).conv(channels)
    return mean(swish(x.conv(128)), 1, 2).conv(10)


def shuffle_net(x: Value) -> Value:
    x = x.transpose(0, 2, 3, 1).conv(24, 3, 2).conv(48, 3, 2).conv(None, 3, 2).transpose(0, 3, 1, 2)
    shape = x.shape
    for _ in range(3):
        branch = x.slice(1, 24, 24).transpose(0, 2, 3, 1).conv(24).conv(None, 3).conv(24)
        joined = x.slice(1, 0, 24).concat(branch.transpose(0, 3, 1, 2), 1)
        x = joined.reshape(2, 24, *shape[2:]).transpose(1, 0, 2, 3).reshape(*shape)
    return mean(x.transpose(0, 2, 3, 1).conv(128), 1, 2).conv(10)


def upscaler(x: Value) -> Value:
    _, _, height, width = x.shape
    x = x.transpose(0, 2, 3, 1).conv(32, 3).table().conv(12, 3).reshape(1, height, width, 3, 2, 2)
    return x.transpose(0, 3, 1, 4, 2, 5).reshape(1, 3, 2 * height, 2 * width).table()


def vision_transformer(x: Value) -> Value:
    tokens = x.transpose(0, 2, 3, 1).conv(64, 8, 8).reshape(1, 64, 64)
    return linear(mean(encoder(tokens, 4), 1), 10)


TFLITE, EXECUTORCH = "DOUBLE_ROUND", "SINGLE_ROUND"
MODELS: dict[str, tuple[Callable[[Value], Value], list[int], str]] = {
    "plain CNN": (plain_cnn, [1, 64, 64, 3], TFLITE),
    "residual CNN": (residual_cnn, [1, 32, 32, 3], TFLITE),
    "swish and squeeze-and-excitation": (squeeze_and_excite, [1, 64, 64, 3], TFLITE),
    "ShuffleNet": (shuffle_net, [1, 3, 96, 96], EXECUTORCH),
    "pixel shuffle": (upscaler, [1, 3, 32, 32], EXECUTORCH),
    "transformer block": (lambda x: encoder(x, 4), [1, 32, 64], EXECUTORCH),
    "vision transformer": (vision_transformer, [1, 3, 64, 64], EXECUTORCH),
}


def text(name: str) -> str:
    network, shape, rounding = MODELS[name]
    graph = Graph(shape, rounding)
    return graph.text(network(graph.input))

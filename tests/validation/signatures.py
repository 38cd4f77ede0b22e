"""Every TOSA op, with a letter for each element type that can vary."""

import itertools
import re
from collections.abc import Iterator

MX_VALUES = ["f8E4M3FN", "f8E5M2", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN", "!tosa.mxint8"]
ELEMENTS = [
    *["i1", "i4", "i8", "i16", "i32", "i48", "i64", "ui8", "f16", "bf16", "f32", "f64"],
    *MX_VALUES,
    "f8E8M0FNU",
    *[f"!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:{value}>" for value in MX_VALUES],
]
# What each letter ranges over. `a` and `b` are the zero points of A and B, `0` is a zero of K, and
# `n` is the size of a table for A.
RANGES = {
    **dict.fromkeys("ABC", ELEMENTS),
    "I": ["i32", "i64"],
    # Arm's verifier crashes on a clamp of TOSA's own element types.
    "K": [element for element in ELEMENTS if "!" not in element],
    "M": MX_VALUES,
    "N": MX_VALUES,
    "S": ["i32", "i48", "f16", "bf16", "f32"],
}


def arrays(**values: list[int]) -> str:
    return ", ".join(f"{k} = array<i64: {', '.join(map(str, v))}>" for k, v in values.items())


def convolution(axes: int) -> str:
    return arrays(pad=[0] * 2 * axes, stride=[1] * axes, dilation=[1] * axes) + ", acc_type = $S"


AXIS = "axis = 0 : i32"
BLOCKS = "block_size = #tosa.block_size<BLOCK_SIZE_32>"
WINDOW = arrays(kernel=[1, 1], stride=[1, 1], pad=[0] * 4)
CONV = "1x1x1x32:A 32x1x1x32:B 32:C 1:a 1:b > 1x1x1x32:C"
RESCALE = (
    "scale32 = false, rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>, per_channel = false, "
    "input_unsigned = false, output_unsigned = false"
)

# Names, then `operands > results`, then properties. `2x3:A` is a tensor, `[2,3]` a constant shape
# and `=1` a constant i32.
TEMPLATES = [
    (
        (
            "abs bitwise_not ceil clz cos exp floor log logical_not reciprocal rsqrt sin erf sigmoid "
            "tanh identity"
        ),
        "32:A > 32:A",
        "",
    ),
    (
        (
            "add sub intdiv pow maximum minimum logical_left_shift logical_right_shift bitwise_and "
            "bitwise_or bitwise_xor logical_and logical_or logical_xor"
        ),
        "32:A 32:A > 32:A",
        "",
    ),
    ("arithmetic_right_shift", "32:A 32:A > 32:A", "round = false"),
    ("mul", "32:A 32:A 1:i8 > 32:B", ""),
    ("negate", "32:A 1:a 1:a > 32:A", ""),
    ("clamp", "32:K > 32:K", "min_val = $0, max_val = $0"),
    ("table", "32:A $n:B > 32:C", ""),
    ("equal greater greater_equal", "32:A 32:A > 32:i1", ""),
    ("select", "32:i1 32:A 32:A > 32:A", ""),
    (
        "reduce_all reduce_any reduce_max reduce_min reduce_product reduce_sum",
        "2x32:A > 1x32:A",
        AXIS,
    ),
    ("argmax argmin", "2x32:A > 32:B", AXIS),
    ("concat", "1x32:A 1x32:A 1x32:A > 3x32:A", AXIS),
    ("pad", "32:A [0,0] 1:a > 32:A", ""),
    ("reshape", "32:A [1,32] > 1x32:A", ""),
    ("reshape_block_scaled", "32:A [1,32] > 1x32:A", BLOCKS.replace("32", "1")),
    ("reshape_block_scaled", "32:A 1:B [1,32] > 1x32:A 1x1:B", BLOCKS),
    ("reverse", "2x32:A > 2x32:A", AXIS),
    ("slice", "2x32:A [0,0] [1,32] > 1x32:A", ""),
    ("tile", "1x32:A [2,1] > 2x32:A", ""),
    ("transpose", "1x2x32:A > 2x1x32:A", "perms = array<i32: 1, 0, 2>"),
    ("gather", "1x2x32:A 1x1:I > 1x1x32:A", ""),
    ("scatter", "1x2x32:A 1x1:I 1x1x32:A > 1x2x32:A", ""),
    ("row_gather", "1x2x32:A 1x1:I =1 > 1x1x32:A", ""),
    ("row_gather_block_scaled", "1x2x32:A 1x1:I =1 > 1x1x32:A", BLOCKS.replace("32", "1")),
    ("row_gather_block_scaled", "1x2x32:A 1x2x1:B 1x1:I =1 > 1x1x32:A 1x1x1:B", BLOCKS),
    *[
        (
            "resize",
            "1x2x2x32:A [1,1,1,1] [0,0] [0,0] > 1x2x2x32:B",
            f"mode = #tosa.resize_mode<{mode}>",
        )
        for mode in ["BILINEAR", "NEAREST_NEIGHBOR"]
    ],
    ("cast", "32:A > 32:B", ""),
    ("cast", "32:A > 32:B", "input_unsigned = true"),
    ("cast_from_block_scaled", "32:M 1:f8E8M0FNU > 32:A", BLOCKS),
    ("cast_to_block_scaled", "32:A > 32:M 1:f8E8M0FNU", BLOCKS),
    ("rescale", "32:A 1:i16 1:i8 1:a 1:b > 32:B", RESCALE),
    ("apply_scale", "32:A 32:A 32:i8 > 32:A", "rounding_mode = #tosa.rounding_mode<SINGLE_ROUND>"),
    ("const", "> 32:A", "values = dense_resource<__elided__> : tensor<32x$A>"),
    (
        "const",
        "> 32:!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:$M>",
        (
            "values = dense_resource<__elided__> : "
            "tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:$M, {1.0}>>"
        ),
    ),
    ("custom", "32:A > 32:A", 'operator_name = "a", domain_name = "b", implementation_attrs = ""'),
    ("avg_pool2d", "1x1x1x32:A 1:a 1:a > 1x1x1x32:A", WINDOW + ", acc_type = $S"),
    (
        "avg_pool2d_adaptive",
        "1x1x1x32:A 1:a 1:a [1,1] [1,1] [0,0,0,0] > 1x1x1x32:A",
        "acc_type = $S",
    ),
    ("max_pool2d", "1x1x1x32:A > 1x1x1x32:A", WINDOW),
    ("max_pool2d_adaptive", "1x1x1x32:A [1,1] [1,1] [0,0,0,0] > 1x1x1x32:A", ""),
    ("conv2d", CONV, convolution(2)),
    ("conv3d", CONV.replace("1x32", "1x1x32"), convolution(3)),
    ("depthwise_conv2d", CONV.replace("32x1x1x32", "1x1x32x1"), convolution(2)),
    ("transpose_conv2d", CONV, arrays(out_pad=[0] * 4, stride=[1, 1]) + ", acc_type = $S"),
    (
        "conv2d_block_scaled",
        (
            "1x1x1x32:M 1x1x1x1:f8E8M0FNU 1x1x1x32:N 1x1x1x1:f8E8M0FNU 1:C [0,0,0,0] [1,1] [1,1] "
            "> 1x1x1x1:C"
        ),
        BLOCKS,
    ),
    ("matmul matmul_t", "1x32x32:A 1x32x32:B 1:a 1:b > 1x32x32:C", ""),
    (
        "matmul_t_block_scaled",
        "1x1x32:M 1x1x1:f8E8M0FNU 1x1x32:N 1x1x1:f8E8M0FNU > 1x1x1:C",
        BLOCKS,
    ),
    ("fft2d", "1x2x32:A 1x2x32:A > 1x2x32:A 1x2x32:A", "inverse = false"),
    ("rfft2d", "1x2x2:A > 1x2x2:A 1x2x2:A", ""),
    ("dim", "32:A > [1]", AXIS),
    (
        (
            "add_shape sub_shape mul_shape div_ceil_shape div_floor_shape mod_shape max_shape "
            "min_shape"
        ),
        "[1] [1] > [1]",
        "",
    ),
    ("exp2_shape log2_ceil_shape log2_floor_shape concat_shape", "[1] > [1]", ""),
    ("slice_shape", "[1,1] =1 =1 > [1]", ""),
    ("assert_equal_shape", "[1] [1] >", "allow_broadcast = true"),
]

# The ops that need regions or a declaration, as whole lines.
DECLARE = '"tosa.variable"() {sym_name = "v$#", type = $A, var_shape = dense<32> : tensor<1xindex>}'
YIELD = '{^a(%x: $T): "tosa.yield"(%x) : ($T) -> ()}'
LINES = {
    "variable": f"{DECLARE} : () -> () func.func @f$#() {{ "
    '%r = "tosa.variable_read"() {name = "v$#"} : () -> $T '
    '"tosa.variable_write"(%r) {name = "v$#"} : ($T) -> () return }',
    "cond_if": "func.func @f$#(%c: tensor<1xi1>, %a: $T) { "
    f'%r = "tosa.cond_if"(%c, %a) ({YIELD}, {YIELD}) : (tensor<1xi1>, $T) -> $T return }}',
    "while_loop": 'func.func @f$#(%a: $T) { %r = "tosa.while_loop"(%a) ({^a(%x: $T): '
    '%c = "tosa.const"() {values = dense<false> : tensor<1xi1>} : () -> tensor<1xi1> '
    f'"tosa.yield"(%c) : (tensor<1xi1>) -> ()}}, {YIELD}) : ($T) -> $T return }}',
}


def spell(word: str) -> tuple[str, str | None]:
    """The type of a word in a template, and the constant op that defines it, if any."""
    if word.startswith("["):
        length = word.count(",") + 1
        values = f"dense<{word}> : tensor<{length}xindex>"
        return f"!tosa.shape<{length}>", f'"tosa.const_shape"() {{values = {values}}}'
    if word.startswith("="):
        return "tensor<1xi32>", f'"tosa.const"() {{values = dense<{word[1:]}> : tensor<1xi32>}}'
    shape, element = word.split(":", 1)
    return f"tensor<{shape}x{'$' * (len(element) == 1)}{element}>", None


def function(name: str, signature: str, properties: str) -> str:
    operands, results = ([spell(word) for word in side.split()] for side in signature.split(">", 1))
    numbered = list(enumerate(operands))
    arguments = ", ".join(f"%{at}: {ty}" for at, (ty, op) in numbered if not op)
    constants = "".join(f"%{at} = {op} : () -> {ty} " for at, (ty, op) in numbered if op)
    uses = ", ".join(f"%{at}" for at, _ in numbered)
    inputs, outputs = (", ".join(ty for ty, _ in side) for side in (operands, results))
    op = f'"tosa.{name}"({uses}) {{{properties}}} : ({inputs}) -> ({outputs})'
    return f"func.func @f$#({arguments}) {{ {constants}{op} return }}"


def zero_point(element: str) -> str:
    return "f32" if "block_scaled" in element else element


def zero(element: str) -> str:
    return f"{'1.0' if 'f' in element else '0'} : {element}"


def fill(line: str) -> Iterator[str]:
    letters = sorted(set(re.findall(r"\$([A-Z])", line)))
    pieces = re.split(r"\$([A-Za-z0])", line)
    for choice in itertools.product(*(RANGES[letter] for letter in letters)):
        types = dict(zip(letters, choice, strict=True))
        types |= {letter.lower(): zero_point(element) for letter, element in types.items()}
        types["0"] = zero(types.get("K", "i8"))
        types["n"] = "256" if types.get("A") == "i8" else "513"
        yield "".join(types[piece] if at % 2 else piece for at, piece in enumerate(pieces))


def cases() -> dict[str, list[str]]:
    """For each op, a line of IR for each combination of types. Many are not valid IR."""
    lines = [(name, line.replace("$T", "tensor<32x$A>")) for name, line in LINES.items()]
    for names, signature, properties in TEMPLATES:
        lines += [(name, function(name, signature, properties)) for name in names.split()]
    found: dict[str, list[str]] = {}
    numbers = itertools.count()
    for name, line in lines:
        filled = (case.replace("$#", str(next(numbers))) for case in fill(line))
        found.setdefault(name, []).extend(filled)
    return found

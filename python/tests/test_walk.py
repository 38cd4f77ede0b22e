"""Reading ops, values, types and attributes."""

import numpy as np
import pytest
import tosa_opt


def constant(data, ty):
    text = f'%0 = "tosa.const"() <{{values = {data} : {ty}}}> : () -> {ty}'
    return next(tosa_opt.parse(text).walk("tosa.const")).results[0].constant


def test_an_op_shows_its_operands_types_and_attributes(model):
    conv = next(model.walk("tosa.conv2d"))
    assert conv.attributes["stride"] == (1, 1)
    assert str(conv.attributes["acc_type"]) == "f32"
    assert conv.results[0].type.shape == (1, 8, 8, 3)
    assert conv.results[0].type.element_type == "f32"
    assert conv.operands[2].constant.tolist() == [0.125, 0.0, -0.5]
    assert conv.operands[0].constant is None
    assert f"    {conv}\n" in str(model)
    assert conv.location.endswith('classifier.mlir":13:11)')


def test_ops_and_values_lead_to_each_other(model):
    function = next(model.walk("func.func"))
    assert function.parent == model.operation and model.operation.parent is None
    ((body,),) = function.regions
    assert list(function.walk()) == [function, *body.operations]
    (image,) = body.arguments
    assert (image.name, image.producer) == ("%arg0", None)
    (user,) = image.users
    assert user.operands == [image] and user.results[0].producer in {user}


def test_attributes_are_python_values():
    attributes = """a = 1 : i128, b = true, c = 0.5 : f16, d = "text", e = [@f, unit], f = {g = -1},
        h = #tosa.nan_mode<IGNORE>, i = tensor<?x2xi8>, j = "\\FF", k = affine_map<(d0) -> (d0)>"""
    found = tosa_opt.parse(f"module attributes {{x.all = {{{attributes}}}}} {{}}")
    found = found.operation.attributes["x.all"]
    assert found.pop("i").shape == (None, 2)
    assert found == {
        "a": 1,
        "b": True,
        "c": 0.5,
        "d": "text",
        "e": ["f", True],
        "f": {"g": -1},
        "h": "IGNORE",
        "j": b"\xff",
        "k": "affine_map<(d0) -> (d0)>",
    }


@pytest.mark.parametrize(
    ("element", "values", "dtype"),
    [
        ("i1", [True, False], np.bool_),
        ("i4", [-8, 7], np.int8),
        ("i8", [-128, 127], np.int8),
        ("ui16", [0, 65535], np.uint16),
        ("i48", [-(2**47), 1], np.int64),
        ("f16", [0.5, -2.0], np.float16),
        ("bf16", [0.5, -2.0], np.float32),
        ("f8E5M2", [0.5, -2.0], np.float32),
    ],
)
def test_constants_are_read_only_arrays(element, values, dtype):
    array = constant(f"dense<{str(values).lower()}>", f"tensor<2x{element}>")
    assert (array.dtype, array.tolist(), array.flags.writeable) == (dtype, values, False)


def test_a_splat_takes_no_memory_and_an_elided_constant_is_none():
    splat = constant("dense<1.5>", "tensor<1000000x1000000xf32>")
    assert splat.shape == (10**6, 10**6) and splat[-1, -1] == 1.5
    assert constant("dense_resource<__elided__>", "tensor<4xf32>") is None

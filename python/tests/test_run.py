"""Running, comparing and cutting."""

import os
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest
import tosa_opt

IMAGE = np.linspace(-1, 1, 128, dtype=np.float32).reshape(1, 2, 8, 8)

SUM_AND_DIFFERENCE = """
func.func @main(%a: tensor<?xi32>, %b: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>)
    attributes {tf.entry_function = {inputs = "a,b:0", outputs = "sum,difference"}} {
  %0 = tosa.add %a, %b : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32> loc("it's a {sum}, here")
  %1 = tosa.sub %a, %b : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?xi32>
}
func.func @none() { return }
"""
A, B = np.int32([5, 7]), np.int32([1, 2])


def test_run_gives_what_the_program_does(model, example, tmp_path):
    np.save(tmp_path / "x.npy", IMAGE)
    command = [sys.executable, "-m", "tosa_opt", example, "--run", "--input=x.npy", "-o", "y.npz"]
    subprocess.run(command, cwd=tmp_path, check=True)
    (expected,) = np.load(tmp_path / "y.npz").values()
    result = model.run(IMAGE)
    assert (result.shape, result.dtype) == ((1, 3), np.float32) and result.flags.writeable
    assert np.array_equal(result, expected)


def test_inputs_go_by_position_or_name_and_results_are_a_tuple():
    model = tosa_opt.parse(SUM_AND_DIFFERENCE)
    for results in [model.run(A, B), model.run(B, a=A), model.run({"b:0": B, "a": A})]:
        assert isinstance(results, tuple)
        assert [result.tolist() for result in results] == [[6, 9], [4, 5]]
    assert model.run(function="none") == ()


def test_the_layout_of_an_input_does_not_matter(model):
    strided = np.repeat(IMAGE, 2, axis=3)[..., ::2]
    for image in [np.asfortranarray(IMAGE), strided, IMAGE.astype(">f4")]:
        assert np.array_equal(model.run(image), model.run(IMAGE))


def test_a_wrong_input_is_an_error_that_gives_both_types(model):
    with pytest.raises(tosa_opt.Error, match="(?s)(?=.*float64)(?=.*tensor<1x2x8x8xf32>)"):
        model.run(IMAGE.astype(np.float64))
    with pytest.raises(tosa_opt.Error, match="dtype"):
        model.run(np.array(["text"]))


def test_check_against_raises_on_a_difference(model, example):
    model.optimize(inputs=[IMAGE]).check_against(model)
    model.optimize(fast_math=True).check_against(example, IMAGE, fast_math=True)
    other = tosa_opt.parse(example.read_text().replace("[0.125, 0.0,", "[3.125, 0.0,"))
    for inputs in [(), (IMAGE,)]:
        with pytest.raises(tosa_opt.Error, match="@classify"):
            other.check_against(model, *inputs)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_stops_the_work_of_a_run():
    model = tosa_opt.parse("""func.func @main(%go: tensor<i1>) -> tensor<i1> {
        %0 = tosa.while_loop (%a = %go) : (tensor<i1>) -> tensor<i1> { tosa.yield %a : tensor<i1> }
        do { ^bb0(%b: tensor<i1>): tosa.yield %b : tensor<i1> }
        return %0 : tensor<i1>
    }""")
    go = np.array(True)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
        model.run(go)
    signal.signal(signal.SIGINT, before)
    assert not model.run(~go)


def test_the_parts_of_a_cut_model_make_up_the_whole(model):
    features = next(model.walk("tosa.conv2d")).results[0]
    head, tail = model.extract(outputs=features), model.extract(inputs=[features.name])
    assert not list(tail.walk("tosa.conv2d"))
    assert np.array_equal(tail.run(head.run(IMAGE)), model.run(IMAGE))


def test_a_layer_is_named_by_any_text():
    model = tosa_opt.parse(SUM_AND_DIFFERENCE)
    total = model.extract(outputs="it's a {sum}, here", function="main").run(A, B)
    assert total.tolist() == [6, 9]

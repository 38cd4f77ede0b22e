"""No call harms or holds up the interpreter."""

import multiprocessing
import os
import signal
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
import tosa_opt

unix = pytest.mark.skipif(os.name != "posix", reason="needs FIFOs, signals and fork")


def test_a_panic_is_an_exception(model):
    with pytest.raises(tosa_opt.InternalError, match="on request"):
        tosa_opt._native.panic_for_test()
    assert "tosa.conv2d" in str(model.optimize())


def test_warnings_are_python_warnings_at_the_caller():
    model = tosa_opt.parse("""func.func @f(%x: tensor<2xi32>) -> tensor<2xi32> {
        %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
        %unused = tosa.abs %x : (tensor<2xi32>) -> tensor<2xi32>
        %0 = tosa.bitwise_not %x : (tensor<2xi32>) -> tensor<2xi32>
        %1 = tosa.intdiv %0, %zero : (tensor<2xi32>, tensor<1xi32>) -> tensor<2xi32>
        return %1 : tensor<2xi32>
    }""")
    with pytest.warns(tosa_opt.ModelWarning, match=r"^<string>:\d+:\d+: warning") as caught:
        model.optimize(check_values=True)
    assert caught[0].filename == __file__
    with warnings.catch_warnings(), pytest.raises(tosa_opt.ModelWarning):
        warnings.simplefilter("error")
        model.optimize(check_values=True)


@unix
def test_other_threads_run_during_a_call(model, tmp_path):
    fifo = tmp_path / "fifo"
    os.mkfifo(fifo)
    with ThreadPoolExecutor() as pool:
        loading = pool.submit(tosa_opt.load, fifo)
        with fifo.open("w") as stream:
            stream.write(str(model))
        assert str(loading.result()) == str(model)


@unix
def test_ctrl_c_ends_a_call_that_would_not(tmp_path):
    fifo = tmp_path / "fifo"
    os.mkfifo(fifo)
    streams = []

    def interrupt():
        streams.append(fifo.open("w"))  # This returns once the call is under way.
        os.kill(os.getpid(), signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=interrupt).start()
        tosa_opt.load(fifo)
    signal.signal(signal.SIGINT, before)
    streams[0].close()


def test_deep_nesting_needs_no_stack_of_the_caller():
    text = f"module attributes {{x.deep = {'[' * 990}{']' * 990}}} {{}}"
    before = threading.stack_size(128 << 10)
    with ThreadPoolExecutor() as pool:
        printed = pool.submit(lambda: str(tosa_opt.parse(text).optimize())).result()
    threading.stack_size(before)
    assert "[" * 990 in printed


def fold_a_large_tensor():
    size = 1 << 20
    data, ty = f'dense<"0x00{"5A" * (size - 1)}">', f"tensor<{size}xi8>"
    model = tosa_opt.parse(f"""func.func @f() -> {ty} {{
        %0 = "tosa.const"() <{{values = {data} : {ty}}}> : () -> {ty}
        %1 = tosa.bitwise_not %0 : ({ty}) -> {ty}
        return %1 : {ty}
    }}""")
    return [op.name for op in model.optimize().walk()]


@unix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_does_not_wait_for_the_threads_of_its_parent():
    names = fold_a_large_tensor()
    assert "tosa.bitwise_not" not in names
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(fold_a_large_tensor).get(timeout=60) == names

"""Loading, optimizing and saving."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
import tosa_opt


def program(*arguments):
    command = [sys.executable, "-m", "tosa_opt", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("fast_math", [False, True])
def test_optimize_gives_a_new_model_as_the_program_does(model, example, fast_math):
    before = str(model)
    optimized = model.optimize(fast_math=fast_math, check_values=True)
    assert f"{optimized}\n" == program(example, "-O", f"--fast-math={fast_math}")
    assert str(model) == before != str(optimized)


def test_apply_takes_a_pipeline(model, example, capsys):
    assert f"{model.apply('canonicalize,cse')}\n" == program(example, "--canonicalize", "--cse")
    model.apply("print-op-stats")
    assert "tosa.conv2d" in capsys.readouterr().err


def test_every_source_gives_the_same_model(model, example):
    text = example.read_text()
    bindings = SimpleNamespace(operation=SimpleNamespace(get_asm=lambda **_: text.encode()))
    for source in [str(example), text.encode(), bytearray(text, "utf-16"), bindings]:
        assert str(tosa_opt.load(source)) == str(model)
    assert str(tosa_opt.parse(text)) == str(model)


def test_save_and_to_bytes_agree(model, tmp_path):
    path = tmp_path / "model.mlir"
    model.save(path, emit_for="llvm24", locations=True)
    assert path.read_bytes() == model.to_bytes(emit_for="llvm24", locations=True)
    assert b"perms([" in path.read_bytes() and b'classifier.mlir":4:' in path.read_bytes()


def test_a_model_outlives_its_file(tmp_path):
    size = 5 << 20
    data, ty = f'dense<"0x00{"5A" * (size - 1)}">', f"tensor<{size}xi8>"
    path = tmp_path / "weights.mlir"
    path.write_text(f'%0 = "tosa.const"() <{{values = {data} : {ty}}}> : () -> {ty}')
    model = tosa_opt.load(path)
    path.write_text("")
    assert data in str(model)


def test_unknown_ops_need_the_option():
    text = '"my.op"() : () -> ()'
    with pytest.raises(tosa_opt.Error):
        tosa_opt.parse(text)
    assert text in str(tosa_opt.parse(text, allow_unregistered_dialects=True))


def test_errors_are_exceptions(model, tmp_path):
    with pytest.raises(tosa_opt.Error, match="^<string>:2:24: error: 'func.return' op has 0"):
        tosa_opt.parse("\nfunc.func @f() -> i1 { return }")
    with pytest.raises(tosa_opt.Error, match="no-such-pass"):
        model.apply("no-such-pass")
    with pytest.raises(FileNotFoundError, match="absent.mlir"):
        tosa_opt.load(tmp_path / "absent.mlir")
    with pytest.raises(FileNotFoundError):
        model.save(tmp_path / "absent" / "model.mlir")
    with pytest.raises(ValueError, match="llvm24"):
        model.to_bytes(emit_for="llvm9")
    with pytest.raises(ValueError, match="parse"):
        tosa_opt.load(str(model))
    with pytest.raises(TypeError, match="not int"):
        tosa_opt.load(3)


@pytest.mark.skipif(sys.platform != "linux", reason="knows only ELF")
def test_the_installed_program_is_native():
    script = Path(sysconfig.get_path("scripts"), "tosa-opt")
    assert script.read_bytes().startswith(b"\x7fELF")
    version = subprocess.run([script, "--version"], capture_output=True, text=True, check=True)
    assert version.stdout == program("--version") == f"tosa-opt {tosa_opt.__version__}\n"


def test_the_example_in_the_docs_runs(example, tmp_path, monkeypatch):
    page = (example.parents[1] / "docs" / "python.md").read_text()
    code = page.split("```python\n")[1].split("```")[0]
    monkeypatch.chdir(tmp_path)
    exec(code.replace('"examples/classifier.mlir"', repr(str(example))), {})  # noqa: S102
    assert tosa_opt.load("fast.tosa").format == "flatbuffer"


@pytest.mark.parametrize(("ending", "format"), [("tosa", "flatbuffer"), ("mlirbc", "bytecode")])
def test_a_binary_model_keeps_its_format(model, tmp_path, ending, format):
    path = tmp_path / f"model.{ending}"
    model.save(path)
    assert path.read_bytes() == model.to_bytes(format)
    again = tosa_opt.load(tosa_opt.load(path).optimize().to_bytes())
    assert again.format == format
    assert len(list(again.walk("tosa.transpose"))) == 1


def test_the_summary_has_the_forms_of_the_program(model, example):
    summary = model.summary()
    assert str(summary) == repr(summary) == program(example, "--print-summary")
    assert summary.ops == program(example, "--print-summary=ops")
    assert summary.to_dict() == json.loads(program(example, "--print-summary=json"))

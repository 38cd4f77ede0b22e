#!/usr/bin/env python3
"""Folds random constants through every op, and compares with Arm's reference model.

`just against-model-folds` installs the model and runs this.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zlib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from pathlib import Path

import ml_dtypes
import numpy as np
from cases import MAKERS, Case, Maker
from tensors import BLOCKED, FLOATS, MXINT8, Array, Draw, Type, from_bytes, shape

ROOT = Path(__file__).resolve().parents[2]
TABLE = ROOT / "docs" / "constant-folding.md"
MARKERS = ("<!-- differential run -->\n", "<!-- end of differential run -->\n")
RECORD = ROOT / "lit" / "reference-model.mlir"
RECORD_HEAD = """\
// Random constants through each op, with the results that Arm's reference model gave for them.
// `just against-model-folds --record` writes this file.
// RUN: tosa-opt %s --split-input-file {flags} | FileCheck %s
"""
FOLD = ["--constant-fold=max-widening=-1", "--mlir-print-elementsattrs-with-hex-if-larger=0"]
COLUMNS = ["i1", "i4", "i8", "i16", "i32", "i48", "i64", *FLOATS, MXINT8, "blocked", "index"]


class Outcome(Enum):
    AGREED = "values agree"
    UNPREDICTABLE = "both find the result unpredictable"
    NOT_IN_MODEL = "the model lacks the signature"


class Mismatch(Exception):
    pass


def program(name: str, case: Case, tiled: Array | None = None) -> str:
    lines = [operand.define(f"%c{at}") for at, operand in enumerate(case.operands)]
    operands = ", ".join(f"%c{at}" for at in range(len(case.operands)))
    attributes = ", ".join(f"{key} = {value}" for key, value in case.attributes.items())
    inputs = ", ".join(str(operand.type) for operand in case.operands)
    types = ", ".join(map(str, case.results))
    results = ", ".join(f"%r{at}" for at in range(len(case.results)))
    lines.append(
        f'{results} = "tosa.{name}"({operands}) {{{attributes}}} : ({inputs}) -> ({types})'
    )
    if (plain := case.results[0].plain()) != case.results[0]:
        lines.append(f'%plain = "tosa.cast"(%r0) : ({types}) -> {plain}')
        results, types = "%plain", str(plain)
    if tiled is not None:
        # The model cannot return a shape, but it rejects a tile whose result has another.
        one, results = Type([1] * len(tiled), "i8"), "%tiled"
        lines.append(f'%one = "tosa.const"() <{{values = dense<1> : {one}}}> : () -> {one}')
        lines.append(f"%ones = {shape(*one.shape).op()}")
        lines.append(f'%sizes = "tosa.add_shape"(%r0, %ones) : ({types}, {types}) -> {types}')
        output = Type((tiled + 1).tolist(), "i8")
        lines.append(f'%tiled = "tosa.tile"(%one, %sizes) : ({one}, {types}) -> {output}')
        types = str(output)
    body = "\n  ".join([*lines, f"return {results} : {types}"])
    return f"func.func @main() -> ({types}) {{\n  {body}\n}}\n"


def call(*command: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    # Without a PATH, the model does not start a debugger when it gives up.
    environment = {**os.environ, "PATH": os.devnull}
    return subprocess.run(
        command, input=stdin, env=environment, capture_output=True, text=True, check=False
    )


def parse_data(text: str, ty: Type) -> Array:
    """Reads what is inside `dense<...>`: hex, or one element to repeat."""
    if ty.element == MXINT8:
        data = bytes.fromhex("".join(re.findall(r"0x(..)", text)))
        return np.resize(np.frombuffer(data, np.int8), ty.shape)
    if text.startswith('"'):
        return from_bytes(bytes.fromhex(text[3:-1]), ty)
    if ty.element not in FLOATS:
        values = np.array(json.loads(text), np.int64)
    elif text.startswith("0x"):
        size = np.dtype(FLOATS[ty.element]).itemsize
        values = from_bytes(int(text, 16).to_bytes(size, "little"), Type([], ty.element))
    else:
        values = np.array(float(text)).astype(FLOATS[ty.element])
    return np.broadcast_to(values, ty.shape)


def fold(tosa_opt: str, name: str, case: Case) -> list[Array] | None:
    """The folded results, or None if they are unpredictable."""
    flags = [*FOLD, "--mlir-pass-statistics", "--mlir-print-op-generic"]
    process = call(tosa_opt, *flags, stdin=program(name, case))
    if process.returncode == 0 and "unpredictable" in process.stderr:
        return None
    if process.returncode != 0 or "declined" in process.stderr:
        raise Mismatch(f"tosa-opt does not fold it: {process.stderr[:600]}")
    data = dict(re.findall(r"(%\d+) = .*values = dense<(.*?)> : tensor", process.stdout))
    returned = re.findall(r"%\d+", process.stdout.split('"func.return"')[1])
    return [
        parse_data(data[value], ty.plain())
        for value, ty in zip(returned, case.results, strict=True)
    ]


def run_model(text: str, count: int) -> list[bytes] | Outcome:
    """The data of each result."""
    tools = Path(sysconfig.get_path("platlib"), "tosa_tools", "bin")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        process = call(tools / "tosa-translate", "--serialize", "-o", folder / "g.tosa", stdin=text)
        if process.returncode != 0:
            raise Mismatch(f"it cannot be serialized: {process.stderr[:400]}")
        names = [f"TosaOutput_{at}" for at in range(count)]
        description = {"tosa_file": "g.tosa", "ifm_name": [], "ifm_file": [], "ofm_name": names}
        (folder / "d.json").write_text(json.dumps(description | {"ofm_file": names}))
        flags = [f"--test_desc={folder / 'd.json'}", "--tosa_level=EIGHTK", "--terminate_early"]
        process = call(tools / "tosa_reference_model", *flags)
        if "UNPREDICTABLE" in process.stderr + process.stdout or "REQUIRE()" in process.stderr:
            return Outcome.UNPREDICTABLE
        if "OpFactory could not allocate" in process.stderr:
            return Outcome.NOT_IN_MODEL
        if process.returncode != 0:
            raise Mismatch(f"the model refuses it: {process.stderr[:400]}")
        # numpy cannot read the headers that the model writes for narrow floats.
        arrays = [(folder / name).read_bytes() for name in names]
        return [data[10 + int.from_bytes(data[8:10], "little") :] for data in arrays]


def compare(ours: Array, theirs: Array, element: str, case: Case) -> None:
    if element in FLOATS:
        info = ml_dtypes.finfo(FLOATS[element])
        ours, theirs = ours.astype(np.float64), theirs.astype(np.float64)
        magnitudes = np.where(np.isfinite(theirs), np.abs(theirs), 0)
        bound = case.ulps * magnitudes + case.shared_ulps * magnitudes.max()
        # An approximate function may flush a subnormal result to zero.
        bound = bound * float(info.eps) + (float(info.smallest_normal) if case.ulps else 0)
        same = (ours == theirs) | np.isnan(ours) & np.isnan(theirs) | (abs(ours - theirs) <= bound)
    else:
        same = ours == theirs
    if not same.all():
        at = tuple(np.argwhere(~same)[0].tolist())
        raise Mismatch(f"at {list(at)} tosa-opt has {ours[at]} and the model {theirs[at]}")


def trial(tosa_opt: str, name: str, case: Case) -> Outcome:
    ours = fold(tosa_opt, name, case)
    tiled = ours[0] if ours and case.results[0].element == "index" else None
    theirs = run_model(program(name, case, tiled), len(case.results))
    if theirs is Outcome.NOT_IN_MODEL:
        return theirs
    if ours is None or isinstance(theirs, Outcome):
        if ours is None and theirs is Outcome.UNPREDICTABLE:
            return theirs
        raise Mismatch(f"only {'the model' if ours else 'tosa-opt'} finds it unpredictable")
    if tiled is None:
        for values, data, ty in zip(ours, theirs, case.results, strict=True):
            with np.errstate(all="ignore"):
                compare(values, from_bytes(data, ty.plain()), ty.plain().element, case)
    return Outcome.AGREED


def drawn(seed: int, number: int, name: str, types: tuple[str, ...], maker: Maker) -> Case:
    label = zlib.crc32(f"{name}({', '.join(types)})".encode())
    return maker(Draw([seed, label, number], edges=number % 2 == 1), name, *types)


def recorded(args: argparse.Namespace, name: str, types: tuple[str, ...], maker: Maker) -> str:
    """A small case on which the model and tosa-opt agree exactly, as a test, if there is one."""
    cases = [drawn(args.seed, number, name, types, maker) for number in range(48)]
    # The smallest cases have too few elements to show a fault.
    for case in sorted(cases, key=lambda case: abs(len(program(name, case)) - 600))[:8]:
        text = program(name, case)
        case.ulps = case.shared_ulps = 0
        try:
            if len(text) > 3000 or trial(args.tosa_opt, name, case) is not Outcome.AGREED:
                continue
        except Mismatch:
            continue
        results = re.findall(r"dense<.*?> : tensor<", call(args.tosa_opt, *FOLD, stdin=text).stdout)
        label = re.sub(r"\W+", "_", "_".join([name, *types]))
        checks = "".join(f"// CHECK{{LITERAL}}: {result}\n" for result in results)
        return f"// CHECK-LABEL: @{label}(\n{checks}{text.replace('@main', f'@{label}')}"
    return ""


def record(args: argparse.Namespace) -> None:
    """Writes a test for the first and the last signature of each op."""
    by_op = defaultdict(list)
    for entry in MAKERS:
        by_op[entry[0]].append(entry)
    chosen = [own[at] for own in by_op.values() for at in sorted({0, len(own) - 1})]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tests = list(pool.map(lambda entry: recorded(args, *entry), chosen))
    head = RECORD_HEAD.format(flags=" ".join(FOLD))
    RECORD.write_text(head + "\n" + "\n// -----\n\n".join(filter(None, tests)), encoding="utf-8")
    covered = {entry[0] for entry, test in zip(chosen, tests, strict=True) if test}
    print(f"Recorded {sum(map(bool, tests))} cases of {len(covered)} ops.")
    print("None for:", " ".join(sorted(set(by_op) - covered)) or "no op")


def check(
    args: argparse.Namespace, name: str, types: tuple[str, ...], maker: Maker
) -> list[Outcome]:
    """The outcomes of one signature's trials. There are none after a mismatch, which is printed."""
    label = f"{name}({', '.join(types)})"
    outcomes: list[Outcome] = []
    while len(outcomes) < args.trials or Outcome.AGREED not in outcomes:
        number = len(outcomes)
        case = drawn(args.seed, number, name, types, maker)
        try:
            if number > args.trials + 20:
                raise Mismatch("no trial has values to compare")
            outcomes.append(trial(args.tosa_opt, name, case))
        except Mismatch as mismatch:
            path = ROOT / "target" / "differential" / (re.sub(r"\W+", "-", label) + ".mlir")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(program(name, case))
            print(f"{label}: {mismatch}\n  see {path}", flush=True)
            return []
        if outcomes[-1] is Outcome.NOT_IN_MODEL:
            break
    return outcomes


def table(agreed: dict[str, set[str]]) -> str:
    """A row for each set of element types, with the ops that were compared on exactly those."""
    columns = [column for column in COLUMNS if any(column in types for types in agreed.values())]
    groups = defaultdict(list)
    for name, types in sorted(agreed.items()):
        groups[tuple("✓" if column in types else "" for column in columns)].append(f"`{name}`")
    titles = {MXINT8: "mxint8", "blocked": "block_scaled", "index": "shape"}
    rows = [
        ["Ops", *(titles.get(column, column) for column in columns)],
        ["---"] * (len(columns) + 1),
    ]
    rows += [[" ".join(names), *marks] for marks, names in groups.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help="check only these ops, such as conv2d")
    parser.add_argument("--tosa-opt", default=str(ROOT / "target" / "release" / "tosa-opt"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trials", type=int, default=4, help="for each signature")
    parser.add_argument("--write-table", action="store_true", help=f"update {TABLE.name}")
    parser.add_argument("--record", action="store_true", help=f"only write {RECORD.name}")
    args = parser.parse_args()
    args.tosa_opt = os.path.abspath(shutil.which(args.tosa_opt) or args.tosa_opt)
    if args.record:
        record(args)
        return 0
    makers = [entry for entry in MAKERS if not args.ops or entry[0] in args.ops]
    if not makers or args.ops and args.write_table:
        parser.error("there is no such op" if not makers else "the table needs every op")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        checked = list(pool.map(lambda entry: check(args, *entry), makers))
    agreed: dict[str, set[str]] = defaultdict(set)
    lacking = []
    for (name, types, _), outcomes in zip(makers, checked, strict=True):
        if Outcome.AGREED in outcomes:
            agreed[name].update("blocked" if ty in BLOCKED else ty for ty in types)
        elif outcomes:
            lacking.append(f"{name}({', '.join(types)})")
    print("The model lacks:", " ".join(lacking) or "nothing")
    for outcome in Outcome:
        print(f"{sum(outcomes.count(outcome) for outcomes in checked):6} trials: {outcome.value}")
    compared, failed = sum(Outcome.AGREED in outcomes for outcomes in checked), checked.count([])
    print(f"{compared} signatures of {len(agreed)} ops agree, and {failed} do not")

    if args.write_table and not failed:
        text = TABLE.read_text(encoding="utf-8")
        head, tail = text.split(MARKERS[0])[0], text.split(MARKERS[1])[1]
        TABLE.write_text(head + table(agreed).join(MARKERS) + tail, encoding="utf-8")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Compares --tosa-validate with the specification and Arm's validator, on every op and type.

The rows of tosa.xml decide where they apply, and Arm's validator elsewhere.
`just validation` installs the validator and runs this. A case is one line of IR, so one process
judges thousands of them, and the line of each error says whose it is.
"""

import argparse
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

from signatures import cases
from specification import Specification

ROOT = Path(__file__).resolve().parents[2]
# Each extension, and the profiles of which it needs one.
INT, FP = ["pro_int"], ["pro_fp"]
EXTENSIONS_1_0 = {
    **dict.fromkeys(["int16", "int4", "doubleround", "inexactround"], INT),
    **dict.fromkeys(["bf16", "fp8e4m3", "fp8e5m2", "fft"], FP),
    **dict.fromkeys(["variable", "controlflow", "dynamic"], INT + FP),
}
MX = ["common", "fp4e2m1", "fp6e2m3", "fp6e3m2", "fp8e4m3", "fp8e5m2", "int8"]
EXTENSIONS_1_1 = {
    **EXTENSIONS_1_0,
    **dict.fromkeys(["int64", "shape"], INT + FP),
    **dict.fromkeys(["mxfp", "mxfp_conv", *(f"mx_{name}" for name in MX)], FP),
}
VALIDATE = "--tosa-validate=strict-op-spec-alignment validate-function-signature=false"
ERROR = re.compile(r"^<stdin>:(\d+):\d+: error: (.*)", re.MULTILINE)
# The operands of a case are arguments, which says nothing about their types.
NOT_CONSTANT = "expected compile time resolvable constant"
NO_OPERATOR = "tosa.apply_scale"
SUGGESTION = re.compile(r"did you mean \(.*\)\?")
LIST = re.compile(r"\[(.*?)\]")

Errors = dict[int, list[str]]


def attach(version: str, profiles: list[str], extensions: list[str]) -> str:
    lists = {"profiles": profiles, "extensions": extensions}
    options = [f"{name}={','.join(items)}" for name, items in lists.items() if items]
    return " ".join([f"--tosa-attach-target=specification_version={version}", *options])


FULL_TARGET = attach("1.1.draft", INT + FP, list(EXTENSIONS_1_1))


def targets() -> Iterator[str]:
    """Each version and set of profiles: with no extension, each one, all but each one, and all."""
    for version, extensions in [("1.0", EXTENSIONS_1_0), ("1.1.draft", EXTENSIONS_1_1)]:
        yield attach(version, [], [])
        for profiles in [INT, FP, INT + FP]:
            usable = [name for name, bases in extensions.items() if set(bases) & set(profiles)]
            others = ([other for other in usable if other != name] for name in usable)
            for chosen in [[], *([name] for name in usable), *others, usable]:
                yield attach(version, profiles, chosen)


def errors(program: list[str], lines: list[str], *flags: str) -> Errors:
    """The messages for each line, by its index."""
    quiet = ["--mlir-disable-threading", "-o", "/dev/null"]
    done = subprocess.run(
        [*program, *quiet, *flags],
        input="\n".join(lines),
        capture_output=True,
        text=True,
        check=False,
    )
    found = defaultdict(list)
    for line, message in ERROR.findall(done.stderr):
        found[int(line) - 1].append(message)
    if done.returncode != (1 if found else 0):
        sys.exit(f"{' '.join([*program, *flags])} failed:\n{done.stderr[-2000:]}")
    return found


def essence(message: str) -> str:
    """A message without its suggestion, and with its lists of extensions sorted."""
    message = SUGGESTION.sub("", message)
    return LIST.sub(lambda found: str(sorted(found[1].split(", "))), message)


@dataclass
class Comparison:
    ours: list[str]
    arm: list[str]
    specification: Specification
    shown: int
    tally: Counter[str] = field(default_factory=Counter)

    def judge(self, lines: list[str], *flags: str) -> list[str]:
        """Compares the verdicts on `lines`, and returns those whose types either program takes."""
        with ThreadPoolExecutor() as pool:
            tools = [self.ours, self.arm]
            ours, arm = pool.map(lambda tool: errors(tool, lines, *flags) if tool else {}, tools)
        accepted = []
        for at, line in enumerate(lines):
            both = ours.get(at, []), arm.get(at, [])
            passes = [all(NOT_CONSTANT in message for message in side) for side in both]
            plain = [sorted(map(essence, side)) for side in both]
            specified = self.specification.accepts(line, flags[0])
            self.tally["verdicts"] += 1
            self.tally["verdicts that rows decide"] += specified is not None
            self.tally["accepted"] += passes[0]
            if specified not in (None, passes[0]):
                self.differ("verdicts that differ from the rows", flags, line, both)
            elif not self.arm:
                passes[1] = False
            elif specified not in (None, passes[1]) or NO_OPERATOR in line:
                self.tally["where Arm's validator departs from the specification"] += 1
            elif passes[0] != passes[1]:
                self.differ("verdicts that differ", flags, line, both)
            elif plain[0] != plain[1]:
                self.tally["in other words"] += 1
            elif both[0] != both[1]:
                self.tally["in another order, or with another suggestion"] += 1
            if any(passes):
                accepted.append(line)
        return accepted

    def differ(self, how: str, flags: tuple[str, ...], line: str, both: object) -> None:
        self.tally[how] += 1
        if self.tally[how] <= self.shown:
            print(f"{how}: {' '.join(flags)}\n  {line}\n  ours, then Arm's: {both}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specification", type=Path, help="the path of tosa.xml")
    parser.add_argument("ops", nargs="*", help="only these ops, such as conv2d")
    parser.add_argument("--tosa-opt", type=Path, default=ROOT / "target/release/tosa-opt")
    parser.add_argument("--arm", type=Path, help="Arm's tosa-opt (default: that of tosa-tools)")
    parser.add_argument("--rows-only", action="store_true", help="do without Arm's validator")
    parser.add_argument("--show", type=int, default=10, help="differences to print of each kind")
    options = parser.parse_args()
    ours, arm = [str(options.tosa_opt)], []
    if not options.rows_only:
        path = options.arm or Path(str(files("tosa_tools") / "bin" / "tosa-opt"))
        # Printing each op would make Arm's time quadratic.
        arm = [str(path), "--mlir-print-op-on-diagnostic=false"]
    comparison = Comparison(ours, arm, Specification(options.specification), options.show)

    supported = []
    for name, lines in cases().items():
        if options.ops and name not in options.ops:
            continue
        while invalid := errors(arm or ours, lines):
            lines = [line for at, line in enumerate(lines) if at not in invalid]
        comparison.tally["combinations"] += len(lines)
        supported += comparison.judge(lines, FULL_TARGET, VALIDATE)
    # What the full target refuses, every target refuses.
    comparison.tally["supported combinations"] = len(supported)
    for target in targets():
        comparison.tally["targets"] += 1
        comparison.judge(supported, target, VALIDATE)

    for name, count in comparison.tally.items():
        print(f"{count:>9,} {name}")
    sys.exit(any("differ" in name for name in comparison.tally))


if __name__ == "__main__":
    main()

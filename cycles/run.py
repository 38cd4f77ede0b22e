"""Print the cycles that Arm's Vela estimates for generated models, before and after -O."""

import argparse
import csv
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import models

NPUS = {
    "Ethos-U85-256": "--accelerator-config ethos-u85-256",
    "Ethos-U55-128": "--accelerator-config ethos-u55-128 --config Arm/vela.ini"
    " --system-config Ethos_U55_High_End_Embedded --memory-mode Shared_Sram",
}
VELA = Path(sys.executable).with_name("vela")


def cycles(model: Path, npu: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(VELA), str(model), *NPUS[npu].split(), "--output-dir", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        with next(Path(folder).glob("*summary*.csv")).open() as summary:
            return round(float(next(csv.DictReader(summary))["cycles_total"]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tosa-opt", default="target/release/tosa-opt", help="the program")
    parser.add_argument("--flags", default="-O", help="as --flags=--optimize=disable=NAME")
    args = parser.parse_args()

    print("| Model |", *(f"{npu}: before | after | gain |" for npu in NPUS))
    print("| --- " * (1 + 3 * len(NPUS)) + "|")
    gains: dict[str, list[float]] = {npu: [] for npu in NPUS}
    for name in models.MODELS:
        with tempfile.TemporaryDirectory() as folder:
            before, after = Path(folder, "before.tosa"), Path(folder, "after.tosa")
            for path, flags in (before, []), (after, [*args.flags.split(), "--check-values"]):
                command = [args.tosa_opt, *flags, "-o", path]
                subprocess.run(command, input=models.text(name), text=True, check=True)
            row = f"| {name} |"
            for npu, own in gains.items():
                old, new = cycles(before, npu), cycles(after, npu)
                own.append(old / new)
                row += f" {old:,} | {new:,} | {old / new:.2f} |"
            print(row, flush=True)
    print(
        "| geometric mean |",
        *(f"| | {statistics.geometric_mean(own):.2f} |" for own in gains.values()),
    )
    is_slower = any(gain < 0.99 for own in gains.values() for gain in own)
    return 1 if is_slower else 0


if __name__ == "__main__":
    sys.exit(main())

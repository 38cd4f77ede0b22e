#!/usr/bin/env python3
"""Run every test: cargo's, the lit suite, and those of the Python package."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def run(*command: str | Path) -> None:
    status = subprocess.run(command, cwd=ROOT, check=False).returncode
    if status != 0:
        sys.exit(status)


def install_tools(name: str, requirements: Path) -> Path:
    """Installs `requirements` under target/ once, and returns the folder of their programs."""
    home = TARGET / name
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    # Installed scripts name their interpreter by path, so a moved checkout installs again.
    stamp, wanted = home / "installed.txt", f"{home}\n{requirements.read_text()}"
    if not stamp.exists() or stamp.read_text() != wanted:
        venv.create(home, clear=True, with_pip=True)
        run(programs / "python", *PIP, "--requirement", requirements)
        stamp.write_text(wanted)
    return programs


def test_python_package() -> None:
    """Installs an unoptimized wheel, and tests that."""
    tests = ROOT / "python" / "tests"
    python = install_tools("python-tools", tests / "requirements.txt") / "python"
    options = ("--no-build-isolation", "--no-deps", "--config-settings=build-args=--profile=dev")
    run(python, *PIP, "--force-reinstall", *options, ROOT)
    run(python, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", tests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", nargs="*", type=Path, help="run only these lit files or folders")
    parser.add_argument("--filecheck", help="a FileCheck to use instead of PyPI's, such as LLVM's")
    parser.add_argument("--python", action="store_true", help="test only the Python package")
    args = parser.parse_args()

    if args.python:
        test_python_package()
        return
    programs = install_tools("lit-tools", ROOT / "lit" / "requirements.txt")
    if args.tests:
        run("cargo", "build", "--package", "tosa-opt")
    else:
        # This also builds the program that lit runs.
        run("cargo", "test", "--workspace")
    tests = [test.resolve() for test in args.tests] or [ROOT / "lit"]
    filecheck = args.filecheck or programs / "filecheck"
    run(programs / "lit", "--succinct", "--verbose", f"--param=filecheck={filecheck}", *tests)
    if not args.tests:
        test_python_package()


if __name__ == "__main__":
    main()

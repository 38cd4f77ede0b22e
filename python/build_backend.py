"""Builds the wheel: maturin's, with the native program added.

maturin puts either an extension or a program in a wheel, so it builds one wheel of each, and the
program is copied over. Both get the same `build-args`, such as `--zig`.
"""

import base64
import hashlib
import os
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import (
    build_sdist,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_wheel",
]

EXECUTABLE = 0o100755 << 16


def build_wheel(
    wheel_directory: str,
    config_settings: Mapping[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    arguments = maturin.get_maturin_pep517_args(config_settings)
    program_settings = {"build-args": [*arguments, "--manifest-path=crates/tosa-opt/Cargo.toml"]}
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, maturin.build_wheel(scratch, program_settings))
        name: str = maturin.build_wheel(scratch, config_settings, metadata_directory)
        merge(Path(scratch, name), program, Path(wheel_directory, name))
    return name


def merge(extension_wheel: Path, program_wheel: Path, destination: Path) -> None:
    with zipfile.ZipFile(program_wheel) as wheel:
        (script,) = (name for name in wheel.namelist() if ".data/scripts/" in name)
        program, file_name = wheel.read(script), os.path.basename(script)
    digest = base64.urlsafe_b64encode(hashlib.sha256(program).digest()).decode().rstrip("=")

    with zipfile.ZipFile(extension_wheel) as wheel, zipfile.ZipFile(destination, "w") as merged:
        (record,) = (entry for entry in wheel.infolist() if entry.filename.endswith("/RECORD"))
        data = record.filename.replace(".dist-info/RECORD", ".data")
        rows = wheel.read(record).decode()
        # Another package may overwrite the script, so `python -m tosa_opt` has a copy of its own.
        for path in (f"{data}/scripts/{file_name}", f"tosa_opt/bin/{file_name}"):
            entry = zipfile.ZipInfo(path, record.date_time)
            entry.create_system, entry.external_attr = 3, EXECUTABLE  # 3 is Unix.
            merged.writestr(entry, program, zipfile.ZIP_DEFLATED)
            rows = f"{path},sha256={digest},{len(program)}\n{rows}"
        for entry in wheel.infolist():
            merged.writestr(entry, rows if entry is record else wheel.read(entry))

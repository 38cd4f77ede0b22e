"""`python -m tosa_opt` runs the native program, whichever `tosa-opt` is on the path."""

import os
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    program = Path(__file__).parent / "bin" / "tosa-opt"
    if sys.platform == "win32":
        # There, exec would let the caller go on before the program has ended.
        sys.exit(subprocess.call([program.with_suffix(".exe"), *sys.argv[1:]]))
    os.execv(program, ["tosa-opt", *sys.argv[1:]])

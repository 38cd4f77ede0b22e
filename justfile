# List the recipes.
default:
    @just --list

# Build the optimized program, target/release/tosa-opt.
build:
    cargo build --release --package tosa-opt

# Run every test, or only the given lit files and folders.
test *tests:
    python3 tests/run.py {{ tests }}

# Build a wheel that runs on any Linux with glibc 2.17 or later, in target/wheels.
wheel:
    python3 -m venv target/wheel-tools
    target/wheel-tools/bin/pip install --quiet --disable-pip-version-check maturin==1.17.3 ziglang==0.17.1
    PATH="$PWD/target/wheel-tools/bin:$PATH" pip wheel . --no-deps --no-build-isolation --wheel-dir target/wheels --config-settings=build-args='--zig --compatibility=manylinux2014'

# Run everything that CI runs.
ci:
    .ci/run

# Write the pass and op references again, from the tables.
docs:
    cargo run --quiet --package tosa-opt -- --reference=passes -o docs/passes.md
    cargo run --quiet --package tosa-opt -- --reference=rewrites -o docs/rewrites.md
    cargo run --quiet --package tosa-opt -- --reference=ops -o docs/ops.md

# Time tosa-opt beside LLVM's optimizers. `just bench --help` shows the options.
bench *options:
    cargo build --release --package tosa-opt --package tosa-bench
    cargo run --release --quiet --package tosa-bench -- {{ options }}

# Estimate with Vela the cycles of generated 8-bit models, before and after -O.
cycles *options: build
    python3 -m venv target/vela
    target/vela/bin/pip install --quiet --disable-pip-version-check -r cycles/requirements.txt
    target/vela/bin/python cycles/run.py {{ options }}

# Compare constant folding with Arm's reference model. `just against-model-folds --help` shows the options.
against-model-folds *options: build _reference-tools
    target/reference-tools/bin/python tests/reference/run.py {{ options }}

# Compare --tosa-validate with the tosa.xml at this path and with Arm's validator, on every op and combination of element types.
validation specification *options: build _reference-tools
    target/reference-tools/bin/python tests/validation/run.py {{ specification }} {{ options }}

_reference-tools:
    python3 -m venv target/reference-tools
    target/reference-tools/bin/pip install --quiet --disable-pip-version-check -r tests/reference/requirements.txt

# Install from git and from the packaged crates, and run each outside the checkout.
check-install *options:
    .ci/check-install {{ options }}

# Compare the output of passes with LLVM's on generated programs. docs/testing.md has the options.
against-llvm count="100000" *options: (_against "output" count options)

# Compare the verifier's verdicts and messages with LLVM's on mutated programs.
against-verifier count="20000" *options: (_against "verifier" count options)

# Send generated programs through bytecode, from LLVM and to it.
against-bytecode count="20000" *options: (_against "bytecode" count options)

# Run generated programs before and after -O on Arm's reference model.
against-model count="10000" *options: (_against "values" count options)

_against comparison count *options: build
    cargo run --release --quiet --package tosa-differential -- {{ comparison }} --count {{ count }} {{ options }}

# Run a target in `fuzz/fuzz_targets` for some seconds. Needs `cargo install --locked cargo-fuzz`.
fuzz target seconds="3600":
    fuzz/run {{ target }} {{ seconds }}

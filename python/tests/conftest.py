from pathlib import Path

import pytest
import tosa_opt


@pytest.fixture
def example():
    return Path(__file__).parents[2] / "examples" / "classifier.mlir"


@pytest.fixture
def model(example):
    return tosa_opt.load(example)

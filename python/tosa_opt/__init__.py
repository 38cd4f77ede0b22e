"""Load, optimize, run and inspect TOSA models.

model = tosa_opt.load("model.tosa")
y = model.run(x)
model.optimize().save("fast.tosa")
"""

from tosa_opt._model import Model, Summary, load, parse
from tosa_opt._native import (
    Block,
    Error,
    InternalError,
    ModelWarning,
    Operation,
    Type,
    Value,
    __version__,
)

__all__ = [
    "Block",
    "Error",
    "InternalError",
    "Model",
    "ModelWarning",
    "Operation",
    "Summary",
    "Type",
    "Value",
    "__version__",
    "load",
    "parse",
]

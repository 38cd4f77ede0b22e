"""What the rows of the specification's tosa.xml say about a case."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

MX_VALUES = {
    "f8E4M3FN": "fp8e4m3",
    "f8E5M2": "fp8e5m2",
    "f6E2M3FN": "fp6e2m3",
    "f6E3M2FN": "fp6e3m2",
    "f4E2M1FN": "fp4e2m1",
    "!tosa.mxint8": "mxint8",
}
NAMES = {"i1": "bool", "f16": "fp16", "f32": "fp32", "f8E8M0FNU": "fp8ue8m0", **MX_VALUES}
SCALED = {f"bs32_fp8ue8m0_{name}_t": name.removeprefix("mx") for name in MX_VALUES.values()}
# The extensions that a row marked DEDUCE-EXT takes from its types.
DEDUCED = {
    "i64_t": ["int64"],
    "i16_t": ["int16"],
    **{f"{name}_t": [name] for name in ["bf16", "fp8e4m3", "fp8e5m2"]},
    **{name: ["mx_common", f"mx_{values}"] for name, values in SCALED.items()},
}
# The draft changed these ops' rows after its commit cd5acdd, in pull requests 77, 78 and 91.
REVISED = re.compile(
    r'"tosa\.(conv[23]d|transpose_conv2d|gather|scatter|concat|pad|reshape|reverse|slice|tile'
    r'|transpose)"'
)
OP = re.compile(r'"tosa\.(\w+)"\(([^()]*)\) \{([^"]*)\} : \(([^()]*)\) -> \(([^()]*)\) return \}$')
ELEMENT = re.compile(r"tensor<(?:\d+x)+(!tosa\.block_scaled<.*?>+?|[^>]*)>")


@dataclass
class Row:
    mode: str
    types: dict[str, str]
    is_draft: bool
    # A target needs all of one of these.
    alternatives: list[set[str]]


def spelled(element: str) -> str:
    """The specification's name for an element type."""
    if element.startswith("!tosa.block_scaled"):
        return f"bs32_fp8ue8m0_{MX_VALUES[element.rstrip('>').rsplit(':', 1)[1]]}_t"
    return f"{NAMES.get(element, element)}_t"


def feature(name: str) -> str:
    return name.lower().removeprefix("ext-").replace("-", "_")


def rows(operator: ElementTree.Element) -> Iterator[Row]:
    """The operator's rows, with one for each choice from their sets of types."""
    names = [ty.attrib["name"] for ty in operator.findall("types/type")]
    for support in operator.findall("typesupport"):
        sets = {
            one.get("name"): one.attrib["values"].replace("bs32_fp8ue8m0_set_t", " ".join(SCALED))
            for one in support.findall("type_set")
        }
        binds = [bind.attrib for bind in support.findall("type_bind")]
        free = [bind for bind in binds if "same_as" not in bind and "access_elem_type" not in bind]
        for choice in itertools.product(*(sets[bind["set"]].split() for bind in free)):
            types = {name: support.attrib[name] for name in names if name in support.attrib}
            types |= {bind["type"]: ty for bind, ty in zip(free, choice, strict=True)}
            types |= {bind["type"]: types[bind["same_as"]] for bind in binds if "same_as" in bind}
            deduced = {name for ty in types.values() for name in DEDUCED.get(ty, [])}
            alternatives = [
                set(map(feature, profile.attrib.values()))
                for profile in support.findall("op_profile")
            ]
            alternatives = [
                needs - {"deduce_ext"} | deduced if "deduce_ext" in needs else needs
                for needs in alternatives
            ]
            # Plain floats deduce no extension, but still need their profile.
            alternatives = [needs or {"pro_fp"} for needs in alternatives]
            is_draft = support.get("version_added") != "1.0"
            yield Row(support.attrib["mode"], types, is_draft, alternatives)


class Specification:
    def __init__(self, path: Path) -> None:
        found = ElementTree.parse(path).iter("operator")
        self.operators = {operator.findtext("name", "").lower(): operator for operator in found}
        self.rows = {name: list(rows(operator)) for name, operator in self.operators.items()}
        self.known: dict[str, list[Row] | None] = {}

    def bindings(self, name: str, category: str, elements: list[str]) -> Iterator[tuple[str, str]]:
        """Pairs the names that the operator has for its element types with the case's types."""
        tensors = [
            argument.attrib
            for argument in self.operators[name].iter("argument")
            if argument.get("category") == category and "tensor_" in argument.attrib["type"]
        ]
        names = [tensor["tensor-element-type"] for tensor in tensors]
        if len(elements) > len(names):
            extra = tensors[0].get("tensor-element-scale-type", names[0])
            names[1:1] = [extra] * (len(elements) - len(names))
        return zip(names, map(spelled, elements), strict=True)

    def matching_rows(self, line: str) -> list[Row] | None:
        """The rows that have the types of a case, or None if rows do not decide it."""
        found = OP.search(line)
        if not found or not any(row.types for row in self.rows.get(found[1], [])):
            return None
        name, _, properties, inputs, outputs = found.groups()
        if "input_unsigned = true" in properties:
            return None
        bound = [
            *self.bindings(name, "input", ELEMENT.findall(inputs)),
            *self.bindings(name, "output", ELEMENT.findall(outputs)),
            *(("acc_t", spelled(ty)) for ty in re.findall(r"acc_type = (\w+)", properties)),
        ]
        other_mode = "nearest" if "BILINEAR" in properties else "bilinear"
        has_scales = any(role == "scale_t" for role, _ in bound)
        return [
            row
            for row in self.rows[name]
            if all(row.types.get(role, ty) == ty for role, ty in bound)
            and has_scales == (row.types.get("scale_t", "-") != "-")
            and other_mode not in row.mode
        ]

    def accepts(self, line: str, target: str) -> bool | None:
        """The verdict on a case for the options of --tosa-attach-target, if rows decide it."""
        if line not in self.known:
            self.known[line] = self.matching_rows(line)
        if (candidates := self.known[line]) is None:
            return None
        features = set(re.split("[ =,]", target))
        if "1.1.draft" in features and REVISED.search(line):
            return None
        if "tosa.dim" in line and "shape" not in features:
            # The row for block-scaled types forgets the extension that brings the operator.
            return False
        if "mxfp" in features and "block_scaled<" not in line:
            # LLVM's one extension for all values that have a separate tensor of scales.
            features |= {"mx_common", *(f"mx_{values}" for values in SCALED.values())}
        return any(
            needs <= features
            for row in candidates
            if "1.1.draft" in features or not row.is_draft
            for needs in row.alternatives
        )

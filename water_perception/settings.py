"""Parameters as dataclass fields: each one's type, default, range and description stand once."""

import json
import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import Field, dataclass, field, fields
from typing import Any, TypeVar, get_args, get_origin

from water_perception.errors import WaterPerceptionError

S = TypeVar("S", bound="Settings")

KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def setting(
    default: Any, text: str, low: float = -math.inf, high: float = math.inf, *, live: bool = False
) -> Any:
    """A live setting can change while the node runs; the others only before it is configured."""
    return field(default=default, metadata={"text": text, "range": (low, high), "live": live})


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Checks each field as it is made. A whole number will do for a float, and one item for a list."""

    def __post_init__(self) -> None:
        for each in fields(self):
            object.__setattr__(self, each.name, _checked(each, getattr(self, each.name)))

    @classmethod
    def parse(cls: type[S], assignments: Sequence[str]) -> S:
        """From texts such as ``swell=5``."""
        return cls(**parse_assignments(assignments, [each.name for each in fields(cls)]))


def parse_assignments(assignments: Sequence[str], names: Sequence[str]) -> dict[str, Any]:
    values = {}
    for name, _, text in (assignment.partition("=") for assignment in assignments):
        if name not in names:
            raise WaterPerceptionError(f"there is no setting {name!r}: use {', '.join(names)}")
        values[name] = _value(text)
    return values


def _value(text: str) -> Any:
    for read in json.loads, float:  # JSON has no ".5".
        with suppress(ValueError):
            return read(text)
    return text


def describe(each: Field) -> str:
    """What a value must be, in words."""
    low, high = each.metadata["range"]
    kind = KINDS[_item_type(each)] + (f" from {low:g} to {high:g}" if math.isfinite(low) else "")
    return f"a list, each item {kind}" if get_origin(each.type) is tuple else kind


def _item_type(each: Field) -> type:
    return (get_args(each.type) or (each.type,))[0]


def _checked(each: Field, value: Any) -> Any:
    if value is None and each.default is None:
        return None
    kind, many = _item_type(each), get_origin(each.type) is tuple
    items = (
        list(value)
        if many and not isinstance(value, str) and hasattr(value, "__iter__")
        else [value]
    )
    low, high = each.metadata["range"]
    for item in items:
        right = isinstance(item, (int, float) if kind is float else kind)
        number = kind in (int, float)
        if not right or (
            number and (isinstance(item, bool) or not (math.isfinite(item) and low <= item <= high))
        ):
            raise WaterPerceptionError(f"{each.name} is {value!r}: it must be {describe(each)}")
    if not items:
        raise WaterPerceptionError(f"{each.name} is empty: it needs at least one item")
    return tuple(map(kind, items)) if many else kind(value)

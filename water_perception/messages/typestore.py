"""Messages without ROS, by way of rosbags."""

from functools import cache
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from water_perception.messages.definitions import DEFINITIONS


@cache
def typestore() -> Any:
    """Jazzy's types, and vision_msgs."""
    store = get_typestore(Stores.ROS2_JAZZY)
    types: dict[str, Any] = {}
    for name, fields in DEFINITIONS["vision_msgs"].items():
        types |= get_types_from_msg("\n".join(fields), f"vision_msgs/msg/{name}")
    store.register(types)
    return store


def build(kind: str, values: dict[str, Any]) -> Any:
    """A rosbags message from nested fields. Those that are left out are zero."""
    store = typestore()
    return store.types[kind](
        **{name: _value(form, values.get(name)) for name, form in store.fielddefs[kind][1]}
    )


def _value(form: Any, value: Any) -> Any:
    node, detail = form
    if node == Nodetype.NAME:
        return build(detail, value or {})
    if node == Nodetype.BASE:
        return value or ("" if detail[0] == "string" else 0)
    (inner, item), length = detail
    if inner == Nodetype.NAME:
        return [build(item, each) for each in value or ()]
    return np.zeros(length, item[0]) if value is None else np.asarray(value, item[0])

"""Messages without ROS, by way of rosbags."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from water_perception.messages.definitions import DEFINITIONS
from water_perception.messages.kinds import Kinds


@cache
def typestore() -> Any:
    """Jazzy's types, and vision_msgs."""
    store = get_typestore(Stores.ROS2_JAZZY)
    types: dict[str, Any] = {}
    for name, fields in DEFINITIONS["vision_msgs"].items():
        types |= get_types_from_msg("\n".join(fields), f"vision_msgs/msg/{name}")
    store.register(types)
    return store


def build(kind: str, values: Any) -> Any:
    """A rosbags message from nested fields, or from a like message of ROS 1 or another release.

    Fields that are left out have the values that rclpy gives them.
    """
    return _builder(kind)(values)


@cache
def _builder(kind: str) -> Callable[[Any], Any]:
    made = typestore().types[kind]
    makers = [(name, _maker(form)) for name, form in typestore().fielddefs[kind][1]]
    unset = {"w": 1.0} if kind.endswith("/Quaternion") else {}

    def make(values: Any) -> Any:
        if isinstance(values, made):
            return values
        if values and not isinstance(
            values, dict
        ):  # ROS 1 writes CameraInfo's matrices in capitals.
            values = {name.lower(): value for name, value in vars(values).items()}
        values = values or unset
        return made(*[maker(values.get(name)) for name, maker in makers])

    return make


def _maker(form: Any) -> Callable[[Any], Any]:
    node, detail = form
    if node == Nodetype.NAME:
        return _builder(detail)
    if node == Nodetype.BASE:
        zero = "" if detail[0] == "string" else 0
        return lambda value: value or zero
    (inner, item), length = detail
    if inner == Nodetype.NAME:
        return lambda value: [*map(_builder(item), value or ())]
    return lambda value: np.zeros(length, item[0]) if value is None else np.asarray(value, item[0])


def _class_like(package: str, name: str) -> Any:
    """Something to call as one would an rclpy class, which has the type's constants too."""
    kind = f"{package}/msg/{name}"
    constants = {constant: value for constant, _, value in typestore().fielddefs[kind][0]}
    return type(name, (), {"__new__": lambda _, **fields: build(kind, fields), **constants})


BAG_KINDS = Kinds(_class_like)

"""The one place that imports OpenVINO, with its telemetry off."""

from functools import cache
from pathlib import Path
from typing import Any

from water_perception.environment import silence_openvino
from water_perception.errors import ModelError

silence_openvino()

import openvino as ov  # noqa: E402

__all__ = ["core", "ov", "read_graph"]


@cache
def core() -> Any:
    return ov.Core()


def read_graph(path: Path) -> Any:
    try:
        return core().read_model(path)
    except RuntimeError as error:
        raise ModelError(
            f"OpenVINO cannot read {path}, which may be damaged or cut short: copy or export it again"
        ) from error

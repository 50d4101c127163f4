"""The one place that imports OpenVINO, with its telemetry off."""

import gzip
import hashlib
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from water_perception.environment import silence_openvino
from water_perception.errors import ModelError

silence_openvino()

import openvino as ov  # noqa: E402

__all__ = ["core", "digest", "ov", "packed", "read_graph"]


@cache
def core() -> Any:
    return ov.Core()


def packed(path: Path) -> Path:
    """The shipped graphs are gzipped, which takes a fifth off the package."""
    return path.with_name(f"{path.name}.gz")


def digest(path: Path) -> str:
    """Changes when the graph's ``.xml`` or ``.bin`` does."""
    files = sorted(path.parent.glob(f"{path.stem}.*"))
    return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()


def read_graph(path: Path) -> Any:
    try:
        if path.exists():
            return core().read_model(path)
        parts = (
            gzip.decompress(packed(each).read_bytes()) for each in (path, path.with_suffix(".bin"))
        )
        return core().read_model(*parts)
    except (RuntimeError, OSError, EOFError, zlib.error) as error:
        raise ModelError(
            f"OpenVINO cannot read {path}, which may be damaged or cut short: copy or export it again"
        ) from error

"""Compiled graphs, kept on disk so that the next start need not compile them again.

OpenVINO's own cache is neither bounded nor checked, and a boat's computer often loses its power.
"""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from water_perception.detection.openvino_core import core, ov
from water_perception.environment import cache_folder
from water_perception.files import replace_file

KEPT_FILES = 24
CPU_PROPERTIES = "FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES"


def compiled(
    graph: Any, identity: str | None, size: tuple[int, int], settings: dict[str, Any]
) -> Any:
    """The graph for this CPU and this width and height. Without an identity, it is not kept."""
    cpu = [core().get_property("CPU", each) for each in CPU_PROPERTIES]
    name = hashlib.sha256(repr((identity, size, settings, cpu, ov.__version__)).encode())
    path = cache_folder() / "compiled" / f"{name.hexdigest()[:32]}.blob"
    with suppress(OSError, RuntimeError):
        content = path.read_bytes()
        if content[:4] == _checksum(blob := content[4:]):
            with suppress(OSError):
                path.touch()
            return core().import_model(blob, "CPU", settings)
    fixed = graph.clone()
    fixed.reshape({0: ov.PartialShape([1, size[1], size[0], 3])})
    model = core().compile_model(fixed, "CPU", settings)
    if identity:
        with suppress(OSError):  # A full or read-only disk costs only time.
            _keep(path, model.export_model().getvalue())
    return model


def _checksum(blob: bytes) -> bytes:
    return zlib.crc32(blob).to_bytes(4, "big")


def _keep(path: Path, blob: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, _checksum(blob) + blob)
    for old in sorted(path.parent.iterdir(), key=lambda each: -each.stat().st_mtime)[KEPT_FILES:]:
        old.unlink()

"""Writing files without losing any."""

import itertools
import os
from pathlib import Path

from water_perception.errors import WaterPerceptionError


def replace_file(path: Path, content: bytes) -> None:
    """Write all of the content or none of it, whenever the process is killed or the power fails."""
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def fresh_path(stem: Path) -> Path:
    """``STEM-N``, for the first N at which nothing exists."""
    numbered = (stem.with_name(f"{stem.name}-{number}") for number in itertools.count(1))
    return next(path for path in numbered if not path.exists())


def output_folder(wanted: Path | None, default_name: str) -> Path:
    """Make the wanted folder, which must be new or empty, or else a fresh one under ``runs``."""
    if wanted is None:
        wanted = fresh_path(Path("runs", default_name))
    elif wanted.exists() and (not wanted.is_dir() or any(wanted.iterdir())):
        raise WaterPerceptionError(f"{wanted} is in use: give --out a new or empty folder")
    wanted.mkdir(parents=True, exist_ok=True)
    return wanted

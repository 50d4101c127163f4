"""Writing files without losing any."""

import fcntl
import itertools
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from water_perception.errors import WaterPerceptionError


def replace_file(path: Path, content: bytes, *, named: bool = False) -> None:
    with replacing(path, named=named) as file:
        file.write(content)


@contextmanager
def replacing(path: Path, *, named: bool = False) -> Iterator[IO[bytes]]:
    """Write all of the content or none of it, whenever the process is killed or the power fails.

    A link is followed only if the user ``named`` the file: one in a stranger's folder may lead anywhere.
    """
    if named and path.exists() and not path.is_file():  # A pipe or a device is not ours to replace.
        with path.open("wb") as file:
            yield file
        return
    path = path.resolve() if named else path
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    partial.unlink(missing_ok=True)
    try:
        with partial.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Keep other processes that ask out of the folder. A killed process lets go by itself."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise WaterPerceptionError(
                f"another run is still using {folder}: stop it first"
            ) from error
        yield
    finally:
        os.close(handle)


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


@contextmanager
def emptied_on_mistake(folder: Path | None) -> Iterator[None]:
    """For a folder from ``output_folder``, so that the mended command may use it again."""
    try:
        yield
    except WaterPerceptionError:
        for each in folder.iterdir() if folder else ():
            shutil.rmtree(each) if each.is_dir() else each.unlink()
        raise

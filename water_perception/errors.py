"""The errors that users are meant to read."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

DISK_FAULTS = errno.ENOSPC, errno.EDQUOT, errno.EROFS
DISK_REMEDY = "(free or remount that disk, or write to another)"


class WaterPerceptionError(Exception):
    """A mistake that the user can mend. Its text is one line with the cause and the remedy."""


class ModelError(WaterPerceptionError):
    """A model is missing, damaged, untrusted or of the wrong kind."""


class DeviceError(WaterPerceptionError):
    """The device that was asked for cannot run the model."""


class ImageError(WaterPerceptionError):
    """An image cannot be decoded or is past a limit."""


class DataError(WaterPerceptionError):
    """A data set or a source of frames cannot be read."""


class GeometryError(WaterPerceptionError):
    """Something is missing or wrong that is needed to put a box on the water."""


def first_line(error: BaseException) -> str:
    """A library's complaint, cut down to fit in a one-line message."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into the command that installs what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise WaterPerceptionError(
            f"{purpose} needs {error.name}, which is not installed: "
            f"run pip install '.[{extra}]' in the water_perception checkout"
        ) from error


@contextmanager
def exit_on_mistake() -> Iterator[None]:
    """End the program with one line and status 2, where the user can mend the cause."""
    try:
        yield
    except (WaterPerceptionError, OSError) as error:
        remedy = [DISK_REMEDY] * (getattr(error, "errno", None) in DISK_FAULTS)
        print("error:", *str(error).splitlines(), *remedy, file=sys.stderr)
        sys.exit(2)

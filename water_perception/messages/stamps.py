"""builtin_interfaces/Time as seconds, and back."""

from typing import Any


def seconds(stamp: Any) -> float:
    return float(stamp.sec + stamp.nanosec / 1e9)


def stamp_fields(time: float) -> dict[str, int]:
    """The fields of a stamp, to the microsecond, which is all that a float of epoch time holds."""
    sec, microseconds = divmod(round(time * 1e6), 1_000_000)
    return {"sec": sec, "nanosec": microseconds * 1000}

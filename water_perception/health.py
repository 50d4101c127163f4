"""What ``/diagnostics`` says of a stream of messages. Time is an argument; no clock is read."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from statistics import median

PATIENCE = 3.0
"""Seconds of silence before a stream counts as stopped, and for which a fault is still shown."""
REMEMBERED_FAULTS = 100
OVERRUN = 3
"""Messages passed over for each one served, above which a warning is given."""
_OVERRUN_MESSAGE = (
    "Most messages come too fast to be served, or are lost on the way: lower the camera's rate or "
    "size, use a faster model or device, or make its publisher reliable"
)


class Level(IntEnum):
    OK = 0
    WARN = 1
    ERROR = 2


@dataclass(frozen=True)
class Status:
    level: Level
    message: str
    values: dict[str, str] = field(default_factory=dict)
    logged: bool = False
    """Whether the message went to the log when it arose, and need not go there again."""


class StreamHealth:
    """Counts one input's messages, and judges it by the last few seconds."""

    def __init__(self, now: float) -> None:
        self.served = self.dropped = self.bad = 0
        self._heard = now
        self._recent: deque[tuple[float, float, float, int]] = deque(maxlen=300)
        self._fault, self._fault_time = "", -float("inf")
        self._reported: set[str] = set()

    def record(self, now: float, *, work: float, age: float) -> None:
        """A message took ``work`` seconds, and its result went out ``age`` after its stamp."""
        self.served += 1
        self._heard = now
        self._recent.append((now, work, age, self.dropped))

    def reject(self, now: float, fault: str) -> bool:
        """Count a message that was skipped. True if this kind of fault is new, and worth a log line."""
        self.bad += 1
        self._heard = self._fault_time = now
        self._fault = fault
        kind = "".join(letter for letter in fault if not letter.isdigit())
        new = kind not in self._reported and len(self._reported) < REMEMBERED_FAULTS
        if new:
            self._reported.add(kind)
        return new

    def silent(self, now: float) -> bool:
        return now - self._heard > PATIENCE

    def status(self, now: float, waiting: Callable[[], str]) -> Status:
        """``waiting`` gives the message for a stream that has not begun or has stopped."""
        # Copied first, since another thread may be recording.
        recent = [row for row in self._recent.copy() if now - row[0] <= PATIENCE]
        values = {
            "rate_hz": "0.0",
            "frames": str(self.served),
            "dropped": str(self.dropped),
            "bad": str(self.bad),
        }
        if recent:
            times, work, age, _ = zip(*recent, strict=True)
            values["rate_hz"] = f"{(len(times) - 1) / max(times[-1] - times[0], 1e-3):.1f}"
            values["processing_ms"] = f"{median(work) * 1000:.1f}"
            values["latency_ms"] = f"{median(age) * 1000:.1f}"
        if self.silent(now):
            return Status(Level.ERROR, waiting(), values)
        if now - self._fault_time <= PATIENCE:
            return Status(Level.WARN if recent else Level.ERROR, self._fault, values, logged=True)
        if recent and recent[-1][3] - recent[0][3] > OVERRUN * len(recent):
            return Status(Level.WARN, _OVERRUN_MESSAGE, values)
        return (
            Status(Level.OK, "running", values) if recent else Status(Level.WARN, waiting(), values)
        )

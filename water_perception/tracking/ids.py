"""Track ids that are never used twice."""

import fcntl
import logging
import os
from pathlib import Path

log = logging.getLogger(__name__)

BLOCK = 100
EPOCH = 1_767_225_600
"""The start of 2026. Seconds since then fit the point cloud's 32-bit id for over a century."""


class Ids:
    """Counts up. With a ledger, ids are reserved in that file before use, so a crash repeats none."""

    def __init__(self, first: int = 1, ledger: Path | None = None) -> None:
        self.next, self._ledger, self._reserved = first, ledger, 0
        self._failing = False

    @classmethod
    def lasting(cls, ledger: Path, unix_time: float) -> "Ids":
        """Ids above those of all earlier runs, even if the ledger is lost or the clock is wrong."""
        return cls(max(1, int(unix_time - EPOCH)), ledger)

    def take(self, count: int) -> range:
        if count and self._ledger and self.next + count > self._reserved:
            try:
                self._reserve(self._ledger, count + BLOCK)
                self._failing = False
            except OSError as error:
                if not self._failing:
                    log.warning(
                        "Until %s can be written, only the clock keeps ids unique across restarts: %s",
                        self._ledger,
                        error.strerror,
                    )
                self._failing = True
        self.next += count
        return range(self.next - count, self.next)

    def _reserve(self, ledger: Path, count: int) -> None:
        ledger.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(ledger, os.O_RDWR | os.O_CREAT, 0o644), "r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            written = file.read().strip()
            self.next = max(self.next, int(written) if written.isdigit() else 0)
            os.pwrite(file.fileno(), b"%-20d" % (self.next + count), 0)
            os.fsync(file)
        self._reserved = self.next + count

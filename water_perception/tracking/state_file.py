"""The file in which the map survives a restart. One that is not used is kept, never overwritten."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from water_perception.errors import WaterPerceptionError, first_line
from water_perception.files import fresh_path, replace_file
from water_perception.tracking.state import FORMAT, State

log = logging.getLogger(__name__)


class StateFile:
    def __init__(self, path: Path) -> None:
        self.path, self._in_the_way = path, False

    def read(self) -> State | None:
        """None if there is no file yet, or a damaged one, which is set aside."""
        text = self.path.read_bytes() if self.path.exists() else b""
        if not text.strip():
            return None
        try:
            content = json.loads(text)
            if content["format"] != FORMAT:
                raise WaterPerceptionError(
                    f"{self.path} has format {content['format']} and this release reads {FORMAT}: "
                    "upgrade water_perception, or choose another state_file"
                )
            return State.from_content(content)
        except (ValueError, KeyError, TypeError) as error:
            self.set_aside(f"it is damaged or not a tracker's state ({first_line(error)})")
            return None

    def set_aside(self, reason: str) -> None:
        self._in_the_way, kept = True, self.path
        with suppress(OSError):  # On a read-only disk, it is tried again before each write.
            kept = self._make_way()
        log.warning(
            "Starting with an empty map. The saved one is kept as %s, but %s.", kept, reason
        )

    def write(self, state: State) -> None:
        self._make_way()
        replace_file(self.path, state.as_json(), named=True)

    def delete(self) -> None:
        self._make_way()
        self.path.unlink(missing_ok=True)

    def _make_way(self) -> Path:
        kept = self.path
        if self._in_the_way and kept.exists():
            kept = kept.rename(fresh_path(kept.with_name(f"{kept.name}.unused")))
        self._in_the_way = False
        return kept

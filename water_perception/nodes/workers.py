"""Serves several cameras at once, on as many threads as the detector has streams."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor


class Workers:
    """A camera's frames are served one after another, so its results keep their order."""

    def __init__(self, count: int) -> None:
        self._count, self._pool = count, ThreadPoolExecutor(count)
        self._next: dict[Hashable, Callable[[], None]] = {}
        self._busy: set[Hashable] = set()
        self._changed = threading.Condition()
        self._failure: Exception | None = None

    def start(self, camera: Hashable, work: Callable[[], None]) -> bool:
        """Returns once a thread is free, so the caller takes no frame that would go stale.

        True if this took the place of work that had not begun.
        """
        if self._count == 1:
            work()
            return False
        with self._changed:
            replaced, self._next[camera] = camera in self._next, work
            if camera not in self._busy:
                self._busy.add(camera)
                self._pool.submit(self._serve, camera)
            self._changed.wait_for(lambda: len(self._busy) < self._count)
        if self._failure:
            raise self._failure
        return replaced

    def close(self) -> None:
        self._pool.shutdown()

    def _serve(self, camera: Hashable) -> None:
        while True:
            with self._changed:
                if not (work := self._next.pop(camera, None)):
                    self._busy.remove(camera)
                    self._changed.notify()
                    return
            try:
                work()
            except Exception as error:  # Raised on the node's own thread, which ends the node.
                self._failure = error

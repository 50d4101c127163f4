"""Serves several cameras at once, on as many threads as the detector has streams."""

from collections.abc import Callable, Hashable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait


class Workers:
    """``start`` returns once a thread is free, so the caller takes no frame that would have to wait."""

    def __init__(self, count: int) -> None:
        self._count, self._pool = count, ThreadPoolExecutor(count)
        self._running: dict[Hashable, Future] = {}

    def start(self, camera: Hashable, work: Callable[[], None]) -> None:
        """A camera's frames are served one after another, so its results keep their order."""
        if self._count == 1:
            work()
            return
        if earlier := self._running.pop(camera, None):
            earlier.result()
        self._running[camera] = self._pool.submit(work)
        if len(self._running) >= self._count:
            done = wait(self._running.values(), return_when=FIRST_COMPLETED).done
            for each in [each for each, future in self._running.items() if future in done]:
                self._running.pop(each).result()  # Raises here what went wrong there.

    def close(self) -> None:
        self._pool.shutdown()

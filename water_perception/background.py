"""Overlapping decoding and encoding with inference. OpenCV and the runtimes release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 4


def default_jobs() -> int:
    return min(len(os.sched_getaffinity(0)), MOST_JOBS)


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int, ahead: int = 0) -> Iterator[R]:
    """The work on each item, a few at a time. One more than the jobs decodes while those infer.

    ``ahead`` fixes how many items are taken before their turn, whatever the jobs.
    """
    with ThreadPoolExecutor(jobs + 1) as pool:
        running: deque[Future] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > (ahead or jobs + 2):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def read_ahead(items: Iterable[T]) -> Iterator[T]:
    """The same items, none of which may be None, each made while the caller works on the last."""
    iterator = iter(items)
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, iterator, None)
        while (item := coming.result()) is not None:
            coming = pool.submit(next, iterator, None)
            yield item

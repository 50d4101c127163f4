"""Progress bars, on standard error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, ProgressColumn, TextColumn

T = TypeVar("T")

console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def track(items: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    with _bar(MofNCompleteColumn()) as bar:
        yield from bar.track(items, total, description=label)


@contextmanager
def share_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share of the work that is done."""
    with _bar() as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)


def _bar(*more: ProgressColumn) -> Progress:
    label = TextColumn("{task.description}", markup=False)
    columns = label, *Progress.get_default_columns()[1:], *more
    return Progress(*columns, console=console, redirect_stdout=False, refresh_per_second=4)

"""Self-contained HTML pages, with charts as inline SVG and no script."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import numpy as np

from water_perception.files import replace_file

MOST_POINTS = 1200
LEFT, TOP, RIGHT, BOTTOM = 52, 10, 16, 40
WORDS = {
    "map50": "mAP50",
    "map50_95": "mAP50-95",
    "hota": "HOTA",
    "idf1": "IDF1",
    "rate_hz": "rate, Hz",
    "position_error_m": "position error, m",
    "median_m": "median, m",
    "p95_m": "95th percentile, m",
}


class Series(NamedTuple):
    name: str
    points: np.ndarray


@dataclass
class Chart:
    title: str
    x_label: str
    series: Sequence[Series]
    bands: Sequence[tuple[float, float]] = ()
    """Stretches of x to shade."""
    wide: bool = False
    limits: np.ndarray | None = None
    """The lowest x and y, then the highest."""
    square: bool = False

    def __post_init__(self) -> None:
        self.width, self.height = (
            (1080, 200)
            if self.wide
            else (530, 530 - LEFT - RIGHT + TOP + BOTTOM if self.square else 340)
        )
        self.box = LEFT, TOP, self.width - RIGHT, self.height - BOTTOM
        if self.limits is None:
            points = np.vstack([each.points for each in self.series])
            self.limits = np.array(
                [[points[:, 0].min(), 0], [points[:, 0].max(), 1.05 * points[:, 1].max()]]
            )
        self._low, self._span = (
            self.limits[0],
            np.where(np.ptp(self.limits, axis=0) > 0, np.ptp(self.limits, axis=0), 1),
        )

    @classmethod
    def to_scale(cls, title: str, points: np.ndarray) -> "Chart":
        """An empty square that holds the points, with a metre as long across as up."""
        centre, half = (points.min(0) + points.max(0)) / 2, np.ptp(points, axis=0).max() * 0.55 + 1
        return cls(title, "x", [], limits=np.array([centre - half, centre + half]), square=True)

    def holds(self, point: np.ndarray) -> bool:
        return bool(((point >= self._low) & (point <= self._low + self._span)).all())

    def place(self, points: Any) -> Any:
        left, top, right, bottom = self.box
        share = (np.asarray(points) - self._low) / self._span
        return ([left, bottom] + share * [right - left, top - bottom]).round(1).tolist()

    def line(self, points: np.ndarray) -> str:
        """A long series keeps the lowest and highest point of each stretch, so that no peak is lost."""
        if len(points) > MOST_POINTS and not self.square:
            parts = np.array_split(points, MOST_POINTS // 2)
            points = np.vstack(
                [part[sorted([part[:, 1].argmin(), part[:, 1].argmax()])] for part in parts]
            )
        return " ".join(f"{x:g},{y:g}" for x, y in self.place(points))

    def ticks(self, axis: int) -> list[tuple[float, str]]:
        low, span = self._low[axis], self._span[axis]
        power = 10 ** math.floor(math.log10(span / 6))
        step = next(
            each * power
            for each in (1, 2, 5, 10, 20)
            if span / (each * power) <= (4 if self.wide and axis else 8)
        )
        values = np.arange(math.ceil(low / step), (low + span) / step + 1e-6) * step
        return [(self.place([value, value])[axis], f"{round(value, 6):.10g}") for value in values]


def precision_recall(curves: Mapping[str, np.ndarray]) -> Chart:
    series = [
        Series(name, np.column_stack([np.linspace(0, 1, len(each)), each]))
        for name, each in curves.items()
    ]
    return Chart(
        "Precision, at an IoU of 0.5", "recall", series, limits=np.array([[0, 0], [1, 1.02]])
    )


def words(key: str) -> str:
    """A figure's name in JSON, as people read it."""
    return WORDS.get(key, key.replace("_", " "))


def render(path: Path, template: str, **values: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(
        words=words,
        figure=lambda x: f"{x:,}" if isinstance(x, int) else f"{x:.3f}".rstrip("0").rstrip("."),
    )
    replace_file(path, pages.get_template(template).render(values).encode(errors="replace"))

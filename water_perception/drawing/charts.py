"""Matplotlib figures, without a display and without its global state."""

import io
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

mpl.rcParams.update(
    {
        "text.parse_math": False,  # A class may be called $5.
        "axes.grid": True,
        "axes.axisbelow": True,
        "grid.color": "#e4e7eb",
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
)


def figure(width: float, height: float) -> Any:
    """The size is in hundreds of pixels."""
    return Figure((width, height), dpi=100, layout="constrained")


def png(chart: Figure) -> bytes:
    chart.savefig(buffer := io.BytesIO(), format="png", metadata={"Software": None})
    return buffer.getvalue()

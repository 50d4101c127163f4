"""Rows as CSV and as Markdown."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

Rows = Sequence[Mapping[str, Any]]


def to_csv(rows: Rows, columns: Sequence[str] | None = None) -> str:
    columns = columns or list(rows[0])
    return rows_to_csv([columns, *([row[key] for key in columns] for row in rows)])


def rows_to_csv(rows: Sequence[Sequence[Any]]) -> str:
    csv.writer(text := io.StringIO()).writerows(map(_as_text, cells) for cells in rows)
    return text.getvalue()


def to_markdown(rows: Rows) -> str:
    lines = [list(rows[0]), *(row.values() for row in rows)]
    cells = [
        [re.sub(r"([|<\\*`\[])", r"\\\1", "" if cell is None else str(cell)) for cell in line]
        for line in lines
    ]
    cells.insert(1, ["---"] * len(rows[0]))
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def _as_text(cell: Any) -> Any:
    """A spreadsheet would run a name that starts like a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell

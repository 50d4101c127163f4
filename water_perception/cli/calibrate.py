import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import needs_extra


def calibrate(
    model: Annotated[Path, Argument(help="A folder that train wrote. It is changed in place.")],
    data: common.Data,
    one_class: common.OneClass = False,
    confidence: Annotated[
        float | None, Option(help="The model's threshold. Default: chosen on the val splits.")
    ] = None,
    as_json: common.Json = False,
) -> None:
    """Make a trained model's CPU graphs, and choose its precision and threshold."""
    from water_perception.training.datasets import open_datasets

    datasets = open_datasets(data, one_class=one_class, with_val=True)
    calibrate_and_print(model, datasets, as_json, confidence)


def calibrate_and_print(
    model: Path, datasets: list[Any], as_json: bool, confidence: float | None = None
) -> None:
    with redirect_stdout(sys.stderr):  # NNCF draws its progress on standard output.
        card = load_calibration()(model, datasets, confidence)
    if as_json:
        common.print_json({"model": str(model), **asdict(card)})
        return
    scores = dict(card.scores)
    title = f"{model}: {scores.pop('runtime')}, confidence {card.confidence:g}"
    common.print_table(title, scores) if scores else print(title)


def load_calibration() -> Callable[..., Any]:
    with needs_extra("train", "calibrate"):
        from water_perception.training import calibration
    return calibration.calibrate

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import needs_extra


def bench(
    part: Annotated[
        Literal["all", "detector", "tracker"], Argument(help="What to measure.")
    ] = "all",
    model: common.Model = None,
    source: Annotated[
        Path | None, Option(help="Images or a video to time on. Default: simulated frames.")
    ] = None,
    width: Annotated[int, Option(min=1, max=8192, help="Frames are scaled to this first.")] = 1280,
    height: Annotated[int, Option(min=1, max=8192)] = 720,
    frames: Annotated[int, Option(min=1, help="How many frames to time on each side.")] = 100,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    trust_model: common.Trust = False,
    runs: Annotated[int, Option(min=1, help="Simulated runs for each of the tracker's cases.")] = 2,
    seed: Annotated[int, Option(min=0, help="The first run's seed.")] = 100,
    all_cases: Annotated[
        bool, Option("--all-cases", help="Add the tracker's harder cases.")
    ] = False,
    as_json: common.Json = False,
) -> None:
    """Measure the detector beside Ultralytics' predict, and the tracker beside its ByteTrack."""
    from water_perception.detection.detector import Detector

    with needs_extra("train", "bench"):
        from water_perception.evaluation.bench import compare, sample_frames
        from water_perception.evaluation.tracker_bench import compare_trackers

    result: dict[str, Any] = {}
    if part != "tracker":
        pictures = sample_frames(source, (width, height), frames)
        detector = Detector(model, device, precision=precision, trust_model=trust_model, warm=())
        result |= compare(detector, pictures, frames)
        if not as_json:
            _print_detector(result)
    if part != "detector":
        result["tracker"] = compare_trackers(seed, runs, all_cases=all_cases)
        if not as_json:
            _print_tracker(result["tracker"])
    if as_json:
        common.print_json(result)


def _print_detector(result: dict[str, Any]) -> None:
    title = "{model}, {frame[0]}x{frame[1]} to boxes, {cpu}, {threads} threads".format(**result)
    common.print_table(title, {row.pop("name"): row for row in result["results"]})
    print(f"{result['speedup']}x as fast as predict\n")


def _print_tracker(result: dict[str, Any]) -> None:
    for side, title in ("ours", "Tracker"), ("bytetrack", "\nByteTrack, projected"):
        common.print_table(title, {name: sides[side] for name, sides in result["quality"].items()})
    common.print_table("\nOne update", result["speed"])
    print(
        "\nThe example planner collected {collected} of the {seen} objects seen".format(
            **result["planner"]
        )
    )

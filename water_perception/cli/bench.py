from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import needs_extra

PEERS = "yolov8n", "yolo26n"


def bench(
    part: Annotated[
        Literal["all", "detector", "tracker", "nodes", "soak"],
        Argument(help="What to measure. all is the detector and the tracker."),
    ] = "all",
    model: common.Model = None,
    source: Annotated[
        Path | None,
        Option(help="Images or a video to time on. Default: --data, or simulated frames."),
    ] = None,
    data: Annotated[
        Path | None, Option(help="A labelled set: adds mAP on its test split, or else on its val.")
    ] = None,
    peer: Annotated[
        list[str] | None,
        Option(
            help="A stock network's name, a model or none; repeatable. Default: yolov8n, yolo26n."
        ),
    ] = None,
    width: Annotated[int, Option(min=1, max=8192, help="Frames are scaled to this first.")] = 1280,
    height: Annotated[int, Option(min=1, max=8192)] = 720,
    frames: Annotated[int, Option(min=1, help="How many frames to time for each.")] = 100,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    trust_model: common.Trust = False,
    cameras: Annotated[int, Option(min=1, max=16, help="For nodes: how many cameras.")] = 1,
    rate: Annotated[
        float, Option(min=1, max=100, help="For nodes and soak: a camera's frames a second.")
    ] = 15,
    seconds: Annotated[int, Option(min=1, help="For nodes: how long to time them.")] = 20,
    jpeg: Annotated[bool, Option("--jpeg/--raw", help="For nodes: the kind of image.")] = True,
    tracker: Annotated[bool, Option(help="For nodes: run the tracker too.")] = True,
    minutes: Annotated[int, Option(min=1, max=10_000, help="For soak: the simulated time.")] = 480,
    runs: Annotated[int, Option(min=1, help="Simulated runs for each of the tracker's cases.")] = 2,
    seed: Annotated[int, Option(min=0, help="The first run's seed.")] = 100,
    all_cases: Annotated[
        bool, Option("--all-cases", help="Add the tracker's harder cases.")
    ] = False,
    as_json: common.Json = False,
) -> None:
    """Measure the detector and the tracker beside Ultralytics', or the running nodes."""
    from functools import partial

    from water_perception.classes import DEBRIS
    from water_perception.detection.catalog import DEFAULT_MODEL
    from water_perception.detection.detector import Detector
    from water_perception.evaluation.bench.frames import sample_frames
    from water_perception.training.datasets import Dataset

    result: dict[str, Any] = {}
    labelled = []
    if dataset := data and Dataset(data, one_class=True):
        labelled = dataset.samples("test" if "test" in dataset.splits else "val", [DEBRIS])
    pictures = (
        []
        if part in ("tracker", "soak")
        else sample_frames(source, labelled, (width, height), frames)
    )
    options: dict[str, Any] = {
        "model": model or DEFAULT_MODEL,
        "device": device,
        "precision": precision,
        "trust_model": trust_model,
    }
    if part == "nodes":
        with needs_extra("train", "bench"):
            from water_perception.nodes.bench import measure_nodes
        result["nodes"] = measure_nodes(
            pictures,
            options,
            cameras=cameras,
            rate=rate,
            seconds=seconds,
            jpeg=jpeg,
            tracker=tracker,
        )
        if not as_json:
            title = f"{cameras} x {width}x{height} {'JPEG' if jpeg else 'raw'} at {rate:g} Hz"
            common.print_table(f"{title}, timed from the image's publication", result["nodes"])
    if part == "soak":
        with needs_extra("train", "bench"):
            from water_perception.evaluation.bench.soak import soak_tracker
        result["soak"] = soak_tracker(minutes, rate, seed)
        if not as_json:
            common.print_table(f"{minutes} simulated minutes", {"tracker": result["soak"]})
    if part in ("all", "detector"):
        with needs_extra("train", "bench"):
            from water_perception.evaluation.bench.detector import compare, find_peer
        peers = [find_peer(each, trust=trust_model) for each in peer or PEERS if each != "none"]
        result |= compare(partial(Detector, **options, warm=()), peers, pictures, labelled, frames)
        if not as_json:
            _print_detector(result)
    if part in ("all", "tracker"):
        with needs_extra("train", "bench"):
            from water_perception.evaluation.bench.tracker import compare_trackers
        result["tracker"] = compare_trackers(seed, runs, all_cases=all_cases)
        if not as_json:
            _print_tracker(result["tracker"])
    if as_json:
        common.print_json(result)


def _print_detector(result: dict[str, Any]) -> None:
    title = "{model}, {frame[0]}x{frame[1]} to boxes, {cpu}, {threads} threads".format(**result)
    common.print_table(
        title, {f"{number}. {row['name']}": row for number, row in enumerate(result["results"], 1)}
    )
    print("ratio is each median over ours\n")


def _print_tracker(result: dict[str, Any]) -> None:
    for side, title in ("ours", "Tracker"), ("bytetrack", "\nByteTrack, projected"):
        common.print_table(title, {name: sides[side] for name, sides in result["quality"].items()})
    common.print_table("\nOne update", result["speed"])
    print(
        "\nThe example planner collected {collected} of the {seen} objects seen".format(
            **result["planner"]
        )
    )

import os
import subprocess
import sys

import pytest

from water_perception.nodes.running import keep_to_this_machine

keep_to_this_machine()
if worker := os.environ.get("PYTEST_XDIST_WORKER"):  # On cores of its own, timings hold.
    cores, count = sorted(os.sched_getaffinity(0)), int(os.environ["PYTEST_XDIST_WORKER_COUNT"])
    os.sched_setaffinity(0, cores[int(worker.removeprefix("gw")) % len(cores) :: count])
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
pytest.register_assert_rewrite("bags", "boat", "helpers", "ros_helpers", "scenes")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["ROS_HOME"] = str(tmp_path_factory.mktemp("ros"))


@pytest.fixture
def cli(monkeypatch, capsys, caplog, tmp_path):
    """Runs a command in this process and in a scratch folder, which spares it the imports."""
    from water_perception.cli.main import main

    monkeypatch.chdir(tmp_path)

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["water-perception", *map(str, words)])
        caplog.clear()
        caplog.handler.setLevel(0)  # NNCF raises the level of every handler that it can reach.
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main()
        out, error = capsys.readouterr()
        return subprocess.CompletedProcess(words, stop.value.code or 0, out, caplog.text + error)

    return run


@pytest.fixture(scope="session")
def boxes_bag(tmp_path_factory):
    """Eight simulated seconds of noisy detections, with the truth."""
    from bags import simulated

    return simulated(tmp_path_factory.mktemp("bags") / "boxes", 8, render=False)


@pytest.fixture(scope="session")
def images_bag(tmp_path_factory):
    """Sixteen rendered frames, with the truth."""
    from bags import simulated

    return simulated(tmp_path_factory.mktemp("bags") / "images", 1.6, width=640, area=10, litter=14)


@pytest.fixture(scope="session")
def detector():
    from water_perception import Detector

    return Detector(device="cpu")


@pytest.fixture(scope="session")
def rclpy_context():
    rclpy = pytest.importorskip("rclpy")
    from rclpy.signals import SignalHandlerOptions

    from water_perception.standalone.interfaces import ensure_interfaces

    ensure_interfaces()
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    yield
    rclpy.shutdown()


@pytest.fixture
def probe(rclpy_context, tmp_path):
    """A node in this process, in a namespace of its own, that starts and talks to other processes."""
    from ros_helpers import Probe

    with Probe(tmp_path) as node:
        yield node


@pytest.fixture(scope="session")
def drawn_set(tmp_path_factory):
    """A small YOLO data set of drawn litter, in two classes."""
    import cv2
    from helpers import litter_scene

    root = tmp_path_factory.mktemp("data") / "drawn"
    for seed, split in enumerate(["train"] * 4 + ["val"] * 2 + ["test"] * 2):
        image, boxes = litter_scene(640, 384, seed)
        for kind in "images", "labels":
            (root / split / kind).mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(root / split / f"images/{seed}.png"), image)
        lines = [
            f"{index % 2} {(x0 + x1) / 1280} {(y0 + y1) / 768} {(x1 - x0) / 640} {(y1 - y0) / 384}"
            for index, (x0, y0, x1, y1) in enumerate(boxes)
        ]
        (root / split / f"labels/{seed}.txt").write_text("\n".join(lines))
    splits = "".join(f"{split}: {split}/images\n" for split in ("train", "val", "test"))
    (root / "data.yaml").write_text(f"{splits}names: [bottle, can]\n")
    return root


@pytest.fixture(scope="session")
def stock_checkpoint(tmp_path_factory):
    """Makes an Ultralytics .pt whose random weights give varied scores."""
    import torch

    import water_perception.models  # noqa: F401

    # isort: split
    from ultralytics.nn.tasks import DetectionModel

    folder = tmp_path_factory.mktemp("checkpoints")

    def make(config="yolov8n.yaml", names=("bottle", "duck", "weed")):
        path = folder / f"{config}-{len(names)}.pt"
        if not path.exists():
            torch.manual_seed(0)
            network = DetectionModel(config, nc=len(names), verbose=False)
            network.names = dict(enumerate(names))
            for module in network.modules():
                if isinstance(module, torch.nn.BatchNorm2d):
                    module.momentum = 1
                    module.weight.data.fill_(0.3)
            network(torch.nn.functional.interpolate(torch.rand(4, 3, 10, 10), 320, mode="bilinear"))
            for name, value in network.named_parameters():
                if "cv3" in name and name.endswith(".2.bias"):
                    value.data.fill_(-2)
            torch.save(
                {"model": network.half(), "train_args": {"imgsz": 320, "task": "detect"}}, path
            )
        return path

    return make

"""Users' own models, held to Ultralytics' predictions."""

import pickle
import shutil
from pathlib import Path

import onnx
import pytest
from helpers import assert_same_boxes, litter_scene

import water_perception.models  # noqa: F401
from water_perception import Detections, Detector
from water_perception.detection.boxes import suppress
from water_perception.errors import DeviceError, ModelError

# isort: split
from ultralytics import YOLO

IMAGE = litter_scene(640, 384)[0]


def assert_agrees(model, checkpoint, *, rect=True, **options):
    """We clip boxes before suppression and Ultralytics after, so its boxes are taken unsuppressed."""
    every = {"conf": 0.01, "iou": 1.0, "max_det": 3000}
    boxes = YOLO(checkpoint).predict(IMAGE, rect=rect, device="cpu", **every, **options)[0].boxes
    found = Detections(boxes.xyxy.numpy(), boxes.conf.numpy(), boxes.cls.int().numpy())
    expected = suppress(found, iou=model.iou, limit=3)
    assert_same_boxes(model.detect(IMAGE)[:3], expected, iou=0.97)


@pytest.mark.parametrize(
    ("config", "names"),
    [
        ("yolov8n.yaml", ["weed"]),
        ("yolov8n.yaml", ["bottle", "duck"]),
        ("yolo26n.yaml", ["bottle", "duck", "weed"]),
    ],
)
def test_a_checkpoint_runs_on_openvino(stock_checkpoint, config, names):
    checkpoint = stock_checkpoint(config, names)
    model = Detector(checkpoint, "cpu", 0.01, trust_model=True, warm=())
    assert model.classes == names
    assert model.runtime.startswith("OpenVINO")
    assert_agrees(model, checkpoint)
    assert not list(checkpoint.parent.glob("*.onnx"))


@pytest.mark.parametrize(
    ("config", "options"),
    [
        ("yolov8n.yaml", {}),
        ("yolov8n.yaml", {"dynamic": True}),
        ("yolov8n.yaml", {"nms": True, "conf": 0.01}),
        ("yolo26n.yaml", {"nms": False}),
    ],
)
def test_ultralytics_own_exports_load(stock_checkpoint, tmp_path, config, options):
    checkpoint = shutil.copy(stock_checkpoint(config), tmp_path / "own.pt")
    exported = YOLO(checkpoint).export(format="onnx", simplify=False, **options)
    head = {"nms": False} if "26" in config else {}
    assert_agrees(
        Detector(exported, "cpu", 0.01, iou=1 if head else 0.5),
        checkpoint,
        rect="dynamic" in options,
        **head,
    )
    with pytest.raises(DeviceError, match="only on device cpu"):
        Detector(exported, "torch-cpu")
    bare = onnx.load(exported)
    del bare.metadata_props[:]
    onnx.save(bare, exported)
    with pytest.raises(ModelError, match="no Ultralytics metadata"):
        Detector(exported, "cpu")


def test_a_pickle_runs_nothing_without_trust(tmp_path):
    class Touch:
        def __reduce__(self):
            return Path.touch, (tmp_path / "ran",)

    (tmp_path / "model.pt").write_bytes(pickle.dumps(Touch()))
    for device in "cpu", "torch-cpu":
        with pytest.raises(ModelError, match=r"trust_model \(--trust-model\)"):
            Detector(tmp_path / "model.pt", device)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["model.pt", "model.onnx", "model.engine"])
def test_a_file_that_is_no_model_is_refused(tmp_path, name):
    (tmp_path / name).write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(ModelError, match=name):
        Detector(tmp_path / name, "cpu", trust_model=True)

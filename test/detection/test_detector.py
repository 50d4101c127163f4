import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from helpers import DATA, assert_finds, assert_same_boxes, litter_scene, needs_data

from water_perception import Detections, Detector, WaterPerceptionError
from water_perception.detection import devices
from water_perception.detection.boxes import suppress
from water_perception.detection.card import Card
from water_perception.detection.catalog import SHIPPED, shipped_names
from water_perception.detection.letterbox import Letterbox
from water_perception.detection.openvino_runtime import choose_precision
from water_perception.errors import DeviceError, ImageError, ModelError
from water_perception.evaluation.validation import validate
from water_perception.training.datasets import open_datasets

no_gpu = pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (601, 1001), (3840, 2160), (480, 270)])
def test_boxes_are_in_the_pixels_of_the_image(detector, size):
    image, truth = litter_scene(*size)
    found = detector.detect(image)
    assert_finds(found.xyxy, truth)
    assert (np.diff(found.score) <= 0).all()
    assert found.score.min() >= detector.confidence


@pytest.mark.parametrize("shape", [(720, 1280, 3), (1, 1, 3), (2, 5000, 3)])
def test_plain_water_gives_empty_arrays(detector, shape):
    found = detector.detect(np.full(shape, 114, np.uint8))
    assert (found.xyxy.shape, found.score.shape, found.class_id.shape) == ((0, 4), (0,), (0,))


def test_no_threshold_gives_the_best_300():
    assert len(Detector("aplight", "cpu", 0, iou=1, warm=()).detect(litter_scene()[0])) == 300


@pytest.mark.parametrize("model", shipped_names())
def test_shipped_graphs_are_made_from_the_shipped_weights(model):
    image = litter_scene(640, 360)[0]
    graph, weights = (
        Detector(model, device, 0.1, precision="float32", warm=())
        for device in ("cpu", "torch-cpu")
    )
    assert_same_boxes(graph.detect(image), weights.detect(image), iou=0.98, score=0.01)


@needs_data
@pytest.mark.parametrize("model", shipped_names())
def test_the_default_precision_keeps_the_accuracy_on_the_card(model):
    river = open_datasets([DATA / "river"])
    fast, full = (
        validate(Detector(model, "cpu", precision=precision, warm=()), river, "test").summary()
        for precision in ("auto", "float32")
    )
    assert fast["map50"] >= 0.5
    assert fast["map50_95"] >= full["map50_95"] - 0.01
    assert fast["map50"] == pytest.approx(
        Card.read(SHIPPED / model).scores["river test"]["map50"], abs=0.02
    )


@pytest.mark.parametrize(
    "image",
    [
        None,
        np.zeros((9, 9), np.uint8),
        np.zeros((9, 9, 3)),
        np.zeros((0, 9, 3), np.uint8),
        np.broadcast_to(np.uint8(0), (9000, 9000, 3)),
    ],
)
def test_what_is_not_a_bgr_image_is_refused(detector, image):
    with pytest.raises(ImageError):
        detector.detect(image)


@pytest.mark.parametrize(
    "options",
    [
        {"confidence": 2},
        {"iou": float("nan")},
        {"max_detections": 0},
        {"image_size": 10**5},
        {"precision": "int4"},
    ],
)
def test_bad_options_are_named(options):
    with pytest.raises(WaterPerceptionError, match=next(iter(options))):
        Detector("aplight", "cpu", **options)


@no_gpu
def test_cuda_without_a_gpu_is_an_error():
    with pytest.raises(DeviceError, match="use cpu or auto"):
        Detector(device="cuda")


@no_gpu
def test_auto_warns_of_a_gpu_that_it_cannot_use(monkeypatch, caplog):
    monkeypatch.setattr(devices, "GPU_DEVICE_FILES", ["/dev/null"])
    assert Detector("aplight", warm=()).runtime.startswith("OpenVINO")
    assert "has a GPU, but the CPU will be used: torch" in caplog.text


@pytest.mark.parametrize(
    ("measured", "native", "expected"),
    [
        ({"int8": 0.295, "bfloat16": 0.3}, ["int8", "bfloat16"], "int8"),
        ({"int8": 0.28, "bfloat16": 0.3}, ["int8", "bfloat16"], "bfloat16"),
        ({"int8": 0.28, "bfloat16": 0.3}, ["int8"], "float32"),
        ({"int8": 0.3}, ["bfloat16"], "float32"),
    ],
)
def test_precision_follows_from_the_card_and_the_cpu(measured, native, expected):
    card = Card(classes=["debris"], image_size=640, precisions={"float32": 0.3, **measured})
    assert choose_precision(card, native) == expected


def test_the_input_is_rectangular_and_boxes_come_back():
    letterbox = Letterbox.fit((1280, 720), (640, 640), trim=True)
    assert letterbox.canvas == (640, 384)
    boxes = np.array([[10, 22, 30, 52], [600, 350, 700, 384], [5, 0, 20, 11]], np.float32)
    restored = letterbox.restore(Detections(boxes, np.ones(3), np.zeros(3)))
    np.testing.assert_allclose(restored.xyxy, [[20, 20, 60, 80], [1200, 676, 1280, 720]])


@pytest.mark.parametrize(
    ("source", "scaled", "canvas"),
    [
        ((1280, 720), (640, 352), (640, 352)),
        ((1080, 1920), (352, 640), (352, 640)),
        ((640, 480), (640, 480), (640, 480)),
        ((1280, 800), (640, 400), (640, 416)),
        ((5000, 2), (640, 1), (640, 32)),
    ],
)
def test_only_a_slight_overflow_is_squeezed(source, scaled, canvas):
    letterbox = Letterbox.fit(source, (640, 640), trim=True, squeeze=True)
    assert (letterbox.scaled, letterbox.canvas) == (scaled, canvas)
    restored = letterbox.restore(Detections(np.array([[0, 0, *canvas]]), np.ones(1), np.zeros(1)))
    np.testing.assert_allclose(restored.xyxy, [[0, 0, *source]])


def test_of_the_shipped_models_only_skimmer_is_squeezed():
    cards = {name: Card.read(SHIPPED / name) for name in shipped_names()}
    assert [name for name, card in cards.items() if card.squeezed] == ["skimmer"]


def test_suppression_keeps_the_best_of_each_class():
    boxes = np.array([[0, 0, 10, 10], [1, 0, 11, 10], [1, 0, 11, 10], [8, 0, 18, 10]], np.float32)
    found = Detections(boxes, np.array([0.5, 0.9, 0.4, 0.6], np.float32), np.array([0, 0, 1, 0]))
    assert suppress(found, iou=0.5, limit=9).score == pytest.approx([0.9, 0.6, 0.4])


@pytest.mark.parametrize(
    ("name", "device", "words"),
    [
        ("card.yaml", "cpu", "not a valid card"),
        ("float.xml.gz", "cpu", "damaged"),
        ("float.bin.gz", "cpu", "damaged"),
        ("weights.safetensors", "torch-cpu", "damaged"),
    ],
)
def test_a_file_cut_short_is_named(tmp_path, name, device, words):
    folder = shutil.copytree(SHIPPED / "aplight", tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:40])
    with pytest.raises(ModelError, match=words):
        Detector(folder, device, precision="float32")


@pytest.mark.parametrize("version", [1, 2])
def test_a_card_of_each_format_opens_whole_and_a_later_one_is_refused(tmp_path, version):
    stored = (Path(__file__).parent / f"card-format-{version}.yaml").read_text()
    (tmp_path / "card.yaml").write_text(stored)
    Card.read(tmp_path).write(tmp_path)
    expected = yaml.safe_load(stored) | {"format": 2}
    expected["architecture"].setdefault("base", "yolov8n")
    assert yaml.safe_load((tmp_path / "card.yaml").read_text()) == expected
    (tmp_path / "card.yaml").write_text(stored.replace(f"format: {version}", "format: 99"))
    with pytest.raises(ModelError, match="upgrade"):
        Card.read(tmp_path)


def test_the_shipped_models_take_under_40_megabytes():
    assert sum(each.stat().st_size for each in SHIPPED.glob("*/*")) < 40e6


def test_the_cpu_path_imports_no_torch_and_opens_no_connection():
    code = """
import sys
used = []
watched = "socket.connect", "socket.getaddrinfo", "os.fork"
sys.addaudithook(lambda event, _: event in watched and used.append(event))
from water_perception import Detector
Detector("aplight", "cpu")
assert not {"torch", "ultralytics", "rclpy"} & set(sys.modules)
import water_perception.training.calibration, water_perception.training.trainer
assert not used, used
"""
    subprocess.run([sys.executable, "-c", code], check=True)

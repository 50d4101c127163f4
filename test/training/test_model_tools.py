"""explain, export, label, and val's report."""

import json

import cv2
import numpy as np
import pytest
from helpers import assert_refused, assert_same_boxes, json_lines, litter_scene
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from water_perception import Detections, Detector
from water_perception.drawing.writers import VideoFile
from water_perception.training import export
from water_perception.training.datasets import Dataset
from water_perception.training.gradcam import Explainer
from water_perception.training.picking import Picker


@pytest.mark.parametrize(("model", "pointwise"), [("aplight", False), ("improved", True)])
def test_the_heat_lies_on_the_litter(model, pointwise):
    image, truth = litter_scene(640, 360)
    heat = Explainer(
        Detector(model, "torch-cpu", warm=()), "bottle", None, pointwise=pointwise
    ).heat(image)
    near = truth.astype(int) + 16 * np.array([-1, -1, 1, 1])  # aplight's finest cells are 16 wide.
    on_litter = [heat[top:bottom, left:right].mean() for left, top, right, bottom in near]
    assert np.mean(on_litter) > 5 * heat.mean()


def test_explain_puts_two_models_side_by_side(cli, drawn_set):
    models = "--model", "aplight", "--model", "improved"
    (result,) = json_lines(
        cli("explain", drawn_set / "val", *models, "--layer", 9, "--count", 1, "--json")
    )
    assert [cv2.imread(each).shape[1] for each in result["pictures"]] == [2 * 644]
    assert_refused(cli("explain", drawn_set, "--class", "duck"), "no class 'duck'")


def test_exports_agree_with_torch_and_load_here_and_in_ultralytics(cli, drawn_set):
    pytest.importorskip("pnnx")
    from ultralytics import YOLO

    formats = "--format", "onnx", "--format", "openvino", "--format", "ncnn"
    options = "--model", "aplight", "--size", "640x384", "--images", drawn_set / "val", "--json"
    (result,) = json_lines(cli("export", *formats, *options))
    assert all(each["candidates"] > 6 and each["score_error"] < 0.001 for each in result.values())
    image = litter_scene(640, 384)[0]
    reference = Detector("aplight", "torch-cpu", warm=())
    assert_same_boxes(
        Detector(result["onnx"]["path"], warm=()).detect(image), reference.detect(image)
    )
    for kind in "openvino", "ncnn":
        boxes = (
            YOLO(result[kind]["path"])
            .predict(image, conf=reference.confidence, iou=0.5, imgsz=(384, 640))[0]
            .boxes.numpy()
        )
        assert_same_boxes(
            Detections(boxes.xyxy, boxes.conf, boxes.cls),
            reference.detect(image),
            iou=0.9,
            score=0.03,
        )


def test_an_export_that_differs_is_discarded(cli, drawn_set, monkeypatch, tmp_path):
    monkeypatch.setattr(export, "PIXEL_SLACK", -1)
    assert_refused(
        cli(
            "export",
            "--model",
            "aplight",
            "--size",
            64,
            "--images",
            drawn_set / "val",
            "--out",
            "out",
        ),
        "discarded",
    )
    assert not [*(tmp_path / "out").iterdir()]


def test_the_files_that_val_writes_give_its_scores_in_pycocotools(cli, drawn_set):
    (scores,) = json_lines(cli("val", drawn_set, "--model", "aplight", "--out", "out", "--json"))
    truth = COCO("out/truth.json")
    reference = COCOeval(truth, truth.loadRes("out/detections.json"), "bbox")
    reference.evaluate()
    reference.accumulate()
    reference.summarize()
    assert [scores["map50_95"], scores["map50"]] == pytest.approx(reference.stats[:2], abs=1e-4)
    assert scores["map50"] > 0


def test_doubt_and_lapses_are_picked_before_sure_frames_and_repeats_never():
    def boxes(*scores):
        return Detections(
            np.tile([0.0, 0, 9, 9], (len(scores), 1)), np.array(scores), np.zeros(len(scores), int)
        )

    picker, rng = Picker(0.3), np.random.default_rng(0)
    images = [rng.integers(0, 256, (12, 16, 3), np.uint8) for _ in range(6)]
    frames = [boxes(0.95), boxes(0.95), boxes(), boxes(0.95), boxes(0.31), boxes(0.95), boxes(0.3)]
    for number, (image, found) in enumerate(zip([*images, images[4]], frames, strict=True)):
        picker.add(number, number / 10, image, found, None)
    picked = picker.pick(10)
    assert [(each.number, each.missed) for each in picked[:2]] == [(2, 1), (6, 0)]
    assert len(picked) == 6


def test_picked_frames_open_as_a_data_set_and_as_truth_for_their_bag(cli, images_bag, tmp_path):
    (result,) = json_lines(
        cli("label", images_bag, "--model", "aplight", "--count", 3, "--out", "picked", "--json")
    )
    samples = Dataset(tmp_path / "picked").samples("train", ["debris"])
    assert [len(each.boxes) for each in samples] == [each["boxes"] for each in result["frames"]]
    assert (
        "Model-labelled"
        in json.loads((tmp_path / "picked/annotations/instances_default.json").read_text())["info"][
            "description"
        ]
    )
    boxes = json.loads((tmp_path / "picked/label-studio.json").read_text())[0]["predictions"][0][
        "result"
    ]
    assert sorted(each["value"]["x"] for each in boxes) == pytest.approx(
        100 * samples[0].boxes[:, 0], abs=0.001
    )
    (summary,) = json_lines(
        cli("replay", images_bag, "--model", "aplight", "--truth", "picked", "--json")
    )
    assert (summary["detection"]["images"], summary["detection"]["map50_95"]) == (3, 1)


def test_label_takes_one_frame_of_each_scene_in_a_video(cli, tmp_path):
    video = VideoFile(tmp_path / "trip.mp4", 10)
    for seed in 0, 0, 0, 0, 1, 1, 1, 1, 2:
        video.add(litter_scene(320, 192, seed)[0] // (1 + seed))
    video.close()
    (result,) = json_lines(cli("label", "trip.mp4", "--model", "aplight", "--count", 3, "--json"))
    assert sorted(each["frame"] // 4 for each in result["frames"]) == [0, 1, 2]

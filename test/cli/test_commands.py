"""Each command in a process of its own, as users call it."""

import json

import cv2
import pytest
from helpers import assert_finds, assert_refused, command, json_lines, litter_scene

from water_perception import Detector
from water_perception.drawing.writers import VideoFile


def test_detect_on_a_folder_draws_each_image_and_overwrites_nothing(tmp_path):
    scenes = {
        "a.jpg": litter_scene(),
        "a.png": litter_scene(640, 480),
        "día 2/a.jpg": litter_scene(seed=1),
    }
    (tmp_path / "in/día 2").mkdir(parents=True)
    for name, (image, _) in scenes.items():
        cv2.imwrite(str(tmp_path / "in" / name), image)
    result = command("detect", "in", "--json", "--out", "out", cwd=tmp_path)
    assert "3/3" in result.stderr
    for line, (name, (image, truth)) in zip(json_lines(result), scenes.items(), strict=True):
        assert (line["source"], line["stamp"], line["boxes"][0]["class"]) == (
            f"in/{name}",
            None,
            "debris",
        )
        assert_finds([box["xyxy"] for box in line["boxes"]], truth)
        assert cv2.absdiff(cv2.imread(str(tmp_path / "out" / name)), image).max() > 90
    assert (tmp_path / "out/detections.jsonl").read_text() == result.stdout
    assert_refused(command("detect", "in", "--out", "out", cwd=tmp_path), "new or empty")


def test_detect_on_a_video_stamps_each_frame_and_picks_a_fresh_folder(tmp_path):
    video = VideoFile(tmp_path / "trip.mp4", 10)
    for seed in range(4):
        video.add(litter_scene(640, 360, seed)[0])
    video.close()
    (tmp_path / "runs/detect-1").mkdir(parents=True)
    assert command("detect", "trip.mp4", "--confidence", 0.2, cwd=tmp_path).returncode == 0
    folder = tmp_path / "runs/detect-2"
    lines = [json.loads(line) for line in (folder / "detections.jsonl").read_text().splitlines()]
    assert [line["stamp"] for line in lines] == pytest.approx([0, 0.1, 0.2, 0.3])
    assert_finds([box["xyxy"] for box in lines[3]["boxes"]], litter_scene(640, 360, 3)[1])
    assert cv2.VideoCapture(str(folder / "trip.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 4


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["detect", "absent.jpg"], "does not exist"),
        (["detect", "train", "--model", "absent"], "use aplight, improved"),
        (["detect", "train", "--confidence", "high"], "--confidence"),
        (["detect"], "source"),
        (["fly"], "fly"),
        (["val", "train"], "data.yaml"),
        (["train", ".", "--crop", "100"], "multiple of 32"),
        (["info", "--arch", "vgg"], "unknown architecture"),
        (["live", "--sauce", "x"], "--sauce"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(drawn_set, words, cause):
    result = command(*words, cwd=drawn_set)
    assert_refused(result, cause)
    assert len(result.stderr.splitlines()) == 1
    assert not (drawn_set / "runs").exists()


def test_info():
    (line,) = json_lines(command("info", "--arch", "aplight", "--classes", 12, "--json"))
    assert (line["parameters"], line["gflops"]) == (2_740_548, 5.54)


def test_val_merges_litter_classes_and_pools_sets(drawn_set, detector, tmp_path):
    """The second set is labelled with the model's own boxes, so it must score full marks."""
    image = litter_scene(640, 640)[0]
    cv2.imwrite(str(tmp_path / "a.png"), image)
    outlines = detector.detect(image).xyxy[:, [0, 1, 2, 1, 2, 3]] / 640
    (tmp_path / "a.txt").write_text("\n".join(" ".join(map(str, [0, *row])) for row in outlines))
    (tmp_path / "own.yaml").write_text("test: .\nnames: [Plastic bag]")
    words = drawn_set, tmp_path / "own.yaml", "--split", "test", "--device", "cpu", "--json"
    (line,) = json_lines(command("val", *words))
    assert line["boxes"] == 12 + len(outlines)
    assert line["sets"]["own"]["map50_95"] == 1
    assert line["sets"]["drawn"]["map50_95"] < line["map50_95"] < 1


def test_train_learns_and_its_folder_loads(drawn_set, tmp_path):
    before = sorted(drawn_set.rglob("*"))
    options = [
        "--arch",
        "yolov8n",
        "--steps",
        150,
        "--crop",
        96,
        "--batch",
        8,
        "--one-class",
        "--credit",
        "Drawn",
    ]
    (card,) = json_lines(
        command("train", drawn_set, *options, "--out", tmp_path / "model", "--json")
    )
    assert card["scores"]["drawn test"]["map50"] > 0.5
    assert card["credits"] == ["Drawn"]
    assert str(tmp_path) not in card["training"]["command"]
    trained = Detector(tmp_path / "model", "cpu")
    assert (trained.classes, trained.confidence) == (["debris"], card["confidence"])
    assert sorted(drawn_set.rglob("*")) == before
    assert {"curves.csv", "curves.png"} < {each.name for each in trained.path.iterdir()}
    assert not (trained.path / "plan.json").exists()


def test_bench_gives_all_sides_the_same_work(drawn_set):
    options = "--frames", 5, "--data", drawn_set, "--peer", "skimmer", "--model", "skimmer"
    (line,) = json_lines(command("bench", "detector", *options, "--height", 384, "--json"))
    ours, theirs, _, exported = line["results"]
    assert exported["name"] == "skimmer, Ultralytics, OpenVINO int8"
    assert ours["boxes"] == pytest.approx(theirs["boxes"], abs=1)
    assert ours["map50"] == pytest.approx(theirs["map50"], abs=0.1)
    assert min(ours["map50"], exported["map50"]) > 0.5
    assert ours["memory_mb"] < theirs["memory_mb"]
    assert line["speedup"] == pytest.approx(theirs["p50_ms"] / ours["p50_ms"], abs=0.02)
    assert line["speedup"] > 1
    assert exported["p50_ms"] < 2 * theirs["p50_ms"]

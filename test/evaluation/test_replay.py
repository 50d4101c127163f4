import json
import re
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from bags import cut, messages, write_ros1, write_ros2
from helpers import assert_refused, json_lines

from water_perception.evaluation.replay.judges import Tally
from water_perception.messages.incoming import to_boxes
from water_perception.messages.typestore import build

RECORDED = "--detections", "camera/detections"
BOTH = "--truth", "/truth/detections", "--truth", "/truth/tracks"


@pytest.fixture(scope="module")
def rows(boxes_bag):
    return messages(boxes_bag)


@pytest.fixture
def replay(cli):
    return lambda *words: json_lines(cli("replay", *words, "--json"))[0]


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_images_give_the_same_results_each_time_and_in_each_form(replay, images_bag, tmp_path):
    options = "--model", "aplight", "--tracks"
    first = replay(images_bag, *BOTH, *options, "first")
    assert first["frames"] == first["tracked_frames"] == len(lines(tmp_path / "first")) == 16
    assert first["detection"]["map50"] > 0.1
    assert {"id", "x", "y"} <= lines(tmp_path / "first")[-1]["tracks"][0].keys()
    again = replay(images_bag, *BOTH, *options, "again", "--jobs", 1)
    assert first | {"timing": 0} == again | {"timing": 0}
    replay(write_ros1(tmp_path / "old.bag", messages(images_bag)), *options, "old")
    assert lines(tmp_path / "first") == lines(tmp_path / "again") == lines(tmp_path / "old")
    assert not (tmp_path / "runs").exists()


def test_two_models_give_a_report_a_video_and_a_bag_that_replays_alike(
    cli, replay, images_bag, tmp_path
):
    models = "--model", "improved", "--model", "aplight"
    result = cli(
        "replay", images_bag, *models, *BOTH, "--video", "--write-bag", "--tracks", "tracks"
    )
    assert re.search(r"improved +aplight", result.stdout)
    folder = tmp_path / "runs/replay-1"
    summary, page = (
        json.loads((folder / "summary.json").read_text()),
        (folder / "report.html").read_text(),
    )
    assert summary["compared"][0]["model"] == "aplight"
    assert page.count("<svg") == 7
    assert {address[:5] for address in re.findall(r'(?:src|href)="([^"]*)', page)} == {"data:"}
    assert cv2.VideoCapture(str(folder / "video.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) == 16
    written = {topic: message for topic, _, message in messages(folder / "bag")}
    last = lines(tmp_path / "tracks")[-1]["tracks"]
    assert [each.id for each in written["/debris/tracks"].detections] == [
        str(each["id"]) for each in last
    ]
    assert {"/debris/markers", "/debris/route", "/camera/tracked", "/tf_static"} <= written.keys()
    replay(folder / "bag", *RECORDED, "--tracks", "second")
    assert lines(tmp_path / "second")[-1]["tracks"] == last


def test_perfect_detections_score_full_marks_and_lie_where_the_truth_is(replay, boxes_bag):
    summary = replay(boxes_bag, "--detections", "/truth/detections", *BOTH)
    assert [summary["detection"][key] for key in ("map50", "map50_95", "precision", "recall")] == [
        1
    ] * 4
    tracking = summary["tracking"]
    assert (tracking["id_switches"], tracking["false_targets"]) == (0, 0)
    assert tracking["idf1"] > 0.9
    assert tracking["position_error"]["0 to 5 m"]["median_m"] < tracking["position_error_m"] < 0.4


def test_counts_and_false_targets_worked_by_hand():
    """Track 5 is on the object, 6 on one that does not count, and 7 on nothing, for half of 30 s."""
    tally, truths, optional = Tally(), np.array([1, 2]), np.array([False, True])
    for second in range(30):
        tracks = np.array([5, 6, 7][: 3 if second < 15 else 2])
        tally.add(second, truths, tracks, np.eye(2, len(tracks)), optional, tracks > 0)
    scores = tally.scores(period=1)
    assert (scores["count_error"], scores["final_count_error"]) == (0.5, 0)
    assert (scores["false_targets_per_minute"], scores["idf1"]) == (2, 2 * 30 / (30 + 45))


def write_truth(kind, folder, labelled):
    """Frame number, stamp, boxes and ids, for some frames."""
    folder.mkdir()
    if kind.startswith("coco"):
        names = {"coco by number": "frame_{0:06}.PNG", "coco by stamp": "C:\\trip\\{1}.jpg"}[kind]
        content = {
            "categories": [{"id": 3, "name": "Bottle"}],
            "images": [
                {
                    "id": n,
                    "file_name": names.format(n, round(stamp * 1e9)),
                    "width": 640,
                    "height": 360,
                }
                for n, stamp, *_ in labelled
            ],
            "annotations": [
                {"image_id": n, "category_id": 3, "bbox": [*box[:2] / 2, *(box[2:] - box[:2]) / 2]}
                for n, _, boxes, _ in labelled
                for box in boxes
            ],
        }
        (folder / "labels.json").write_text(json.dumps(content))
        return folder / "labels.json"
    if kind == "yolo":
        for _, stamp, boxes, _ in labelled:
            table = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]]) / (
                [1280, 720] * 2
            )
            np.savetxt(folder / f"{stamp:.3f}.txt", np.insert(table, 0, 0, 1), newline="\r\n")
        return folder
    table = [
        [n + 1, each, *box[:2], *(box[2:] - box[:2]), 1, -1, -1]
        for n, _, boxes, ids in labelled
        for box, each in zip(boxes, ids, strict=True)
    ]
    np.savetxt(folder / "gt.txt", table, delimiter=",")
    return folder / "gt.txt"


@pytest.mark.parametrize("kind", ["coco by number", "coco by stamp", "yolo", "mot"])
def test_files_for_some_frames_score_as_a_topic_for_those_frames(kind, replay, rows, tmp_path):
    truths = [row for row in rows if row[0] == "/truth/detections"]
    labelled = [
        (
            number,
            to_boxes(message).stamp,
            to_boxes(message).found.xyxy,
            [int(each.id) for each in message.detections],
        )
        for number, (*_, message) in enumerate(truths)
        if number % 7 == 3
    ]
    late = [("/labels", rows[-1][1] + 1, message) for *_, message in truths[3::7]]
    bag = write_ros2(
        tmp_path / "bag", [row for row in rows if row[0].startswith(("/tf", "/cam"))] + late
    )
    options = *RECORDED, "--start", 2, "--truth"
    expected, found = (
        replay(bag, *options, each)
        for each in ("labels", write_truth(kind, tmp_path / "truth", labelled))
    )
    assert found["detection"]["images"] == 8
    for key in "boxes", "map50", "map50_95", "precision", "recall":
        assert found["detection"][key] == pytest.approx(expected["detection"][key], abs=0.002)
    assert found.get("tracking") == (expected["tracking"] if kind == "mot" else None)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gt.txt", "900,1,5,5,9,9", "matches no frame"),
        ("1600000000.5.txt", "0 .5 .5 .1 .1", "matches no frame"),
        ("gt.txt", "1,1,5,5,9,9\n2,1,5,5,nine,9", "line 2"),
        ("gt.txt", "0,1,5,5,9,9", "--first-frame"),
        ("frame_1.txt", "", "no box"),
    ],
)
def test_truth_that_cannot_score_is_an_error_and_spares_the_tracks_file(
    cli, boxes_bag, tmp_path, name, content, words
):
    (tmp_path / "truth").mkdir()
    (tmp_path / "truth" / name).write_text(content)
    (tmp_path / "tracks").write_text("earlier")
    assert_refused(
        cli("replay", boxes_bag, *RECORDED, "--end", 1, "--truth", "truth", "--tracks", "tracks"),
        words,
    )
    assert (tmp_path / "tracks").read_text() == "earlier"


def test_a_window_keeps_what_was_sent_once_and_frames_of_other_names_are_found(
    replay, boxes_bag, tmp_path
):
    def renamed(message):
        for each in message.transforms:
            each.header.frame_id = f"boat/{each.header.frame_id}"
            each.child_frame_id = each.child_frame_id.replace("base", "boat/base")
        return message

    rows = messages(boxes_bag)
    kept = [
        (topic, time, renamed(message) if "tf" in topic else message)
        for topic, time, message in rows
        if topic in ("/tf", "/tf_static", "/camera/detections")
        or (topic.endswith("info") and time == rows[0][1])
    ]
    summary = replay(
        write_ros2(tmp_path / "bag", kept, "SQLITE3"), *RECORDED, "--start", 5, "--end", 7
    )
    assert (summary["frames"], summary["tracked_frames"], summary["fixed_frame"]) == (
        20,
        20,
        "boat/odom",
    )
    assert summary["tracks"] > 0


def test_without_a_pose_it_says_why_and_a_fixed_camera_needs_none(replay, rows, tmp_path):
    kept = [
        row for row in rows if row[0].startswith("/camera") and not 3 <= row[1] / 1e9 - 1.7e9 < 4
    ]
    bag = write_ros2(tmp_path / "bag", kept)
    summary = replay(bag, *RECORDED, "--tracks", "tracks")
    assert summary["detections"] > 0
    assert "has no TF" in summary["warnings"][0]
    assert [line["tracks"] for line in lines(tmp_path / "tracks")] == [[]] * 70
    assert summary["cameras"]["/camera/detections"]["gaps"] == [{"at": 2.9, "seconds": 1.1}]
    (tmp_path / "params.yaml").write_text(
        f"/**:\n  ros__parameters:\n    camera_height: 1\n    state_file: {tmp_path / 'params.yaml'}\n"
    )
    assert (
        replay(bag, *RECORDED, "--params-file", "params.yaml", "--camera-pitch", 15)[
            "tracked_frames"
        ]
        == 70
    )


def test_a_cut_bag_with_a_bad_frame_warns_and_ends_well(cli, images_bag, tmp_path):
    def compressed(number, message):
        data = cv2.imencode(".jpg", message.data.reshape(360, 640, 3))[1].ravel()[
            : 9 if number == 2 else None
        ]
        return build(
            "sensor_msgs/msg/CompressedImage",
            {"header": message.header, "format": "jpeg", "data": data},
        )

    rows = [
        (f"{topic}/compressed", time, compressed(time // 10**8 % 100, each))
        if "image" in topic
        else (topic, time, each)
        for topic, time, each in messages(images_bag)
    ]
    file = cut(write_ros2(tmp_path / "bag", rows) / "bag.mcap", 0.6)
    result = cli("replay", file.parent, "--model", "aplight", "--json", "--tracks", "tracks")
    (summary,) = json_lines(result)
    assert 8 <= summary["frames"] == len(lines(tmp_path / "tracks")) < 16
    assert summary["unreadable_frames"] == 1
    assert "cut short" in result.stderr
    detected = json_lines(cli("detect", file, "--model", "aplight", "--json"))
    assert [line["stamp"] for line in detected[:3]] == [1.7e9, 1.7e9 + 0.1, 1.7e9 + 0.3]
    assert sum(len(line["boxes"]) for line in detected) == summary["detections"]


def test_gates_set_the_exit_status(cli, boxes_bag):
    line = "replay", boxes_bag, *RECORDED, "--end", 1, "--json", "--fail-under"
    assert cli(*line, "map50=0.1", *BOTH[:2], "--fail-over", "frames=10").returncode == 0
    failed = cli(*line, "map50=0.99", *BOTH[:2])
    assert failed.returncode == 1
    assert (
        f"map50 is {json.loads(failed.stdout)['detection']['map50']}, under 0.99" in failed.stderr
    )
    assert_refused(cli(*line, "map50=0.1"), "--truth")
    assert_refused(cli(*line, "map=high"), "map50_95")


def test_class_names_stay_text_in_the_report(cli, rows, tmp_path):
    name = "<script>alert(1)</script>"
    kept = messages(write_ros2(tmp_path / "first", rows[:400]))
    for *_, message in (row for row in kept if row[0].endswith("detections")):
        for each in message.detections:
            each.results[0].hypothesis.class_id = name
    assert not cli(
        "replay", write_ros2(tmp_path / "bag", kept), *RECORDED, *BOTH[:2], "--out", "out"
    ).returncode
    page = (tmp_path / "out/report.html").read_text()
    assert "<script" not in page
    assert "&lt;script&gt;alert" in page


def test_replay_needs_neither_ros_nor_torch(images_bag, tmp_path):
    line = [sys.executable, "-X", "importtime", "-m", "water_perception", "replay", images_bag]
    options = "--model", "aplight", "--write-bag", *BOTH
    result = subprocess.run(
        [*line, *options], cwd=tmp_path, check=True, capture_output=True, text=True
    )
    assert re.search(r"\| +rosbags\n", result.stderr)
    assert not re.search(r"\| +(rclpy|vision_msgs|torch|matplotlib)\n", result.stderr)
    assert (tmp_path / "runs/replay-1/report.html").stat().st_size > 10_000


def test_frame_numbers_count_images_when_the_recorded_detector_skipped_some(
    replay, images_bag, tmp_path
):
    rows = messages(images_bag)
    truths = [row for row in rows if row[0] == "/truth/detections"]
    found = [("/camera/detections", time, message) for _, time, message in truths[::3]]
    labelled = [
        (n, 0, to_boxes(each).found.xyxy, [int(box.id) for box in each.detections])
        for n, (*_, each) in enumerate(truths)
    ]
    bag = write_ros2(tmp_path / "bag", sorted(rows + found, key=lambda row: row[1]))
    scores = replay(bag, *RECORDED, "--truth", write_truth("mot", tmp_path / "truth", labelled))[
        "detection"
    ]
    assert (scores["images"], scores["map50_95"]) == (6, 1)


def test_truth_without_stamps_or_of_another_camera_is_refused(cli, images_bag, tmp_path):
    rows = messages(images_bag)[:40]
    first = {topic: message for topic, _, message in reversed(rows)}
    image = first["/camera/image_raw"]
    rows += [
        (
            "/stern/image",
            rows[-1][1],
            replace(image, header=replace(image.header, frame_id="stern")),
        )
    ]
    rows += [("/stuck", rows[-1][1], first["/truth/detections"])] * 2
    line = (
        "replay",
        write_ros2(tmp_path / "bag", rows),
        "--model",
        "aplight",
        "--camera",
        "/stern/image",
        "--truth",
    )
    assert_refused(cli(*line, "/truth/detections"), "in the frame of /camera/image_raw")
    assert_refused(cli(*line, "/stuck"), "more than once")


def test_skipping_the_sky_changes_the_boxes_alike_for_any_jobs(cli, images_bag, tmp_path):
    geometry = "--camera-height", 1, "--camera-pitch", 1
    results = []
    for jobs, skip in (1, "true"), (4, "true"), (4, "false"):
        out = tmp_path / f"{jobs}-{skip}"
        options = "--jobs", jobs, "--set", f"skip_sky={skip}", "--out", out
        assert not cli("replay", images_bag, *geometry, *options).returncode
        results.append((out / "detections.jsonl").read_text())
    assert results[0] == results[1] != results[2]

import json
import sys
from dataclasses import replace

import numpy as np
import pytest
from bags import messages, write_ros1
from helpers import json_lines
from ros_helpers import corners
from rosgraph_msgs.msg import Clock
from vision_msgs.msg import Detection2DArray, Detection3DArray

from water_perception.messages.stamps import seconds

ONCE = {"loop": "false", "speed": 20, "wait_for": "[probe]"}


def test_the_live_nodes_give_the_tracks_that_replay_does(probe, cli, images_bag, tmp_path):
    """From a ROS 1 bag whose camera has another name, is rectified, and has a lens that distorts."""
    names = {"/camera/image_raw": "/bow/image_rect", "/camera/camera_info": "/bow/camera_info"}
    rows = [
        (
            names.get(topic, topic),
            time,
            replace(each, d=np.array([-0.3, 0.1, 0, 0, 0])) if "info" in topic else each,
        )
        for topic, time, each in messages(images_bag)
    ]
    bag = write_ros1(tmp_path / "trip.bag", rows)
    json_lines(
        cli("replay", bag, "--model", "aplight", "--tracks", "tracks", "--json", "--out", "out")
    )
    replayed = [json.loads(line) for line in (tmp_path / "tracks").read_text().splitlines()]
    boxes = [
        json.loads(line)["boxes"]
        for line in (tmp_path / "out/detections.jsonl").read_text().splitlines()
    ]
    heard, tracks = (
        probe.listen(Detection2DArray, "camera/tracked"),
        probe.listen(Detection3DArray, "debris/tracks"),
    )
    clock = probe.listen(Clock, "/clock", 1)
    arguments = probe.ros_args({**ONCE, "first_id": 1})
    live = probe.start(
        sys.executable,
        "-m",
        "water_perception",
        "live",
        "--source",
        bag,
        "--model",
        "aplight",
        *arguments,
    )
    probe.until(
        lambda: (
            tracks
            and seconds(tracks[-1].header.stamp) == replayed[-1]["stamp"]
            and len(heard) == 16
        )
    )
    for message, expected in zip(heard, boxes, strict=True):
        np.testing.assert_allclose(
            corners(message), [each["xyxy"] for each in expected], atol=0.011
        )
        assert [each.id for each in message.detections] == [
            str(each["id"] or "") for each in expected
        ]
    by_stamp = {line["stamp"]: line["tracks"] for line in replayed}
    assert len(tracks[-1].detections) > 2
    for message in tracks:
        expected = by_stamp[seconds(message.header.stamp)]
        found = [
            (int(each.id), each.bbox.center.position.x, each.bbox.center.position.y)
            for each in message.detections
        ]
        assert found == [
            pytest.approx((each["id"], each["x"], each["y"]), abs=0.001) for each in expected
        ]
    assert seconds(clock[-1].clock) == pytest.approx(replayed[-1]["stamp"], abs=0.5)
    live.interrupt()


def test_a_bag_waits_for_a_late_listener_and_plays_every_frame_to_remapped_topics(
    probe, images_bag
):
    remaps = "-r", "camera/image_raw:=bow/pictures", "-r", "camera/detections:=bow/boxes"
    line = sys.executable, "-m", "water_perception", "live", "--no-tracker", "--source", images_bag
    live = probe.start(*line, *probe.ros_args(ONCE), *remaps)
    probe.until(lambda: "Waiting for" in live.log)
    assert "The bag has ended" not in live.log
    heard = probe.listen(Detection2DArray, "bow/boxes")
    probe.until(lambda: len(heard) == 16)
    assert len({seconds(each.header.stamp) for each in heard}) == 16
    live.interrupt()

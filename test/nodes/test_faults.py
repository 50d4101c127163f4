"""One fault after another against the running nodes: each is named, and passes with its cause."""

import os
import signal
import sys
import time
from functools import partial

import cv2
import numpy as np
import psutil
import pytest
from boat import POINTS, Boat, ids, places
from builtin_interfaces.msg import Time
from helpers import assert_finds, litter_scene
from ros_helpers import corners, values
from rosgraph_msgs.msg import Clock
from scenes import MATRIX
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray, Detection3DArray

from water_perception import Detections
from water_perception.messages import outgoing
from water_perception.messages.stamps import seconds


def specks(count, value=600.0):
    corner = np.random.default_rng(0).uniform([0, 0], [1270, 150], (count, 2))  # In the sky.
    xyxy = np.hstack([corner, corner + 8])
    xyxy[0] = value
    return Detections(xyxy, np.full(count, 0.9), np.zeros(count, int))


def since(start, messages):
    return [each for each in messages if seconds(each.header.stamp) > start]


def test_the_tracker_names_each_fault_and_never_misplaces_a_track(probe):
    boat = Boat(probe)
    node = probe.start_node("tracker", base_frame=boat.base, pose_timeout=0.1)
    tracks = probe.listen(Detection3DArray, "debris/tracks")
    tracked = probe.listen(Detection2DArray, "camera/tracked")

    def recovers(**changes):
        """Earlier images may still be on their way, so only later stamps count."""
        start = time.time()
        probe.until(lambda: len(since(start, tracked)) > 2, partial(boat.send, **changes))

    def maps_both(x=20.0):
        """A slow machine takes so long over the specks that the two are forgotten for a moment."""
        start = time.time()
        probe.until(lambda: ids(since(start, tracks)) == first, partial(boat.send, x=x))

    def assert_placed(messages, points):
        for message in messages:
            rows = [first.index(each) for each in ids([message])]
            found = np.reshape(places(each.bbox.center for each in message.detections), (-1, 3))
            np.testing.assert_allclose(found[:, :2], points[rows], atol=0.15)

    probe.until_status("tracker", "does not connect", partial(boat.send, tf=False))
    first = boat.until(lambda: ids(tracks))
    for words, changes in [
        ("calibration is empty", {"matrix": MATRIX * 0}),
        ("older than the image", {"tf": False}),
        ("calibration is empty or NaN", {"matrix": MATRIX * np.nan}),
        ("has NaN", {"x": float("nan")}),
        ("over the limit of 3000", {"found": specks(3001)}),
    ]:
        probe.until_status("tracker", words, partial(boat.send, **changes))
        recovers()
    probe.until_status("tracker", "stamps repeat", partial(boat.send, stamp=boat.send().stamp))
    recovers(found=specks(1000, float("nan")))
    maps_both()
    assert_placed(tracks, POINTS)
    jumped = time.time()
    maps_both(x=70.0)  # The odometry jumps, and the map goes with it.
    assert_placed(since(jumped, tracks), POINTS + np.array([50, 0]))
    node.interrupt()


def test_the_tracker_runs_on_without_its_disk_and_through_fifty_lifecycles(
    probe, tmp_path, monkeypatch
):
    boat, disk = Boat(probe), tmp_path / "disk"
    disk.write_text("A file is in the way, which stops even root.")
    monkeypatch.setenv("ROS_HOME", str(disk))
    node = probe.start_node("tracker", base_frame=boat.base, state_file=disk / "state.json")
    tracks = probe.listen(Detection3DArray, "debris/tracks")
    probe.until_status("tracker", "not being saved", boat.send, "state_file")
    assert "Cannot write" in probe.call(Trigger, "debris/save").message
    assert "saved one stays" in probe.call(Trigger, "debris/reset").message
    disk.unlink()
    boat.until((disk / "state.json").exists)

    probe.cycle("tracker", 50)
    tracks.clear()
    assert len(boat.until(lambda: tracks)[-1].detections) == 2
    assert probe.count_publishers("debris/tracks") == 1
    node.interrupt()


def test_the_detector_keeps_nothing_from_fifty_lifecycles(probe):
    node = probe.start_node("detector")
    process = psutil.Process(node.child.pid)
    probe.until_status("detector", "Waiting")
    probe.cycle("detector", 5)
    memory, threads, files = process.memory_info().rss, process.num_threads(), process.num_fds()
    probe.cycle("detector", 45)
    assert process.memory_info().rss < 1.25 * memory
    assert process.num_threads() <= threads + 1
    assert process.num_fds() <= files + 1
    camera = probe.create_publisher(Image, "camera/image_raw", 1)
    heard, (image, truth) = probe.listen(Detection2DArray, "camera/detections"), litter_scene()
    probe.until(lambda: heard, lambda: camera.publish(probe.image(image)), period=0.2)
    assert_finds(corners(heard[0]), truth)
    node.interrupt()


def test_the_detector_survives_bad_images_odd_sizes_and_a_stopped_clock(probe):
    node = probe.start_node("detector", use_sim_time="true")
    camera = probe.create_publisher(CompressedImage, "camera/image_raw", 1)
    heard = probe.listen(Detection2DArray, "camera/detections")

    def send(content, form="jpeg", name=""):
        data = outgoing.as_bytes(np.frombuffer(content, np.uint8))
        camera.publish(CompressedImage(header=Header(frame_id=name), format=form, data=data))

    def boxes(bgr, suffix=".jpg", meanwhile=lambda: None):
        name, content = f"{bgr.shape}{suffix}", cv2.imencode(suffix, bgr)[1]
        probe.until(
            lambda: heard and heard[-1].header.frame_id == name,
            lambda: (meanwhile(), send(content, name=name)),
            period=0.1,
        )
        return corners(heard[-1])

    image, truth = litter_scene(640, 360)
    jpeg = cv2.imencode(".jpg", image)[1].tobytes()
    size = jpeg.index(b"\xff\xc0") + 5
    huge = jpeg[:size] + (60000).to_bytes(2, "big") * 2 + jpeg[size + 4 :]
    for words, content in ("over the limit", huge), ("cut short", b""), ("over the limit", huge):
        probe.until_status("detector", words, partial(send, content))
    probe.until_status("detector", "cut short", partial(send, jpeg[: len(jpeg) // 2]))
    assert not heard
    assert_finds(boxes(image, ".png"), truth)  # Mislabelled as JPEG.
    for size in (1283, 717), (359, 641):
        other, places_ = litter_scene(*size)
        assert_finds(boxes(other), places_)
    assert not boxes(np.zeros((1, 1, 3), np.uint8))

    probe.until_status("detector", "stands still", subject="clock")
    clock = probe.create_publisher(Clock, "/clock", 1)

    def race():
        for _ in range(100):
            clock.publish(Clock(clock=Time(sec=1, nanosec=time.time_ns() % 10**9)))
            time.sleep(0.001)

    assert_finds(boxes(image, meanwhile=race), truth)
    assert int(values(probe.status("detector", "camera"))["bad"]) > 3
    node.interrupt()


@pytest.mark.parametrize("name", ["detector", "tracker"])
def test_ctrl_c_at_any_moment_of_the_start_ends_it_quietly(probe, name):
    for delay in 0.3, 0.6, 0.9:
        node = probe.start_node(name)
        time.sleep(delay)
        os.killpg(node.child.pid, signal.SIGINT)
        assert node.child.wait(30) in (0, -signal.SIGINT)
        assert "water_perception" not in node.log.partition("Traceback")[2]


def test_a_damaged_parameter_file_ends_it_with_one_line(probe, tmp_path):
    (tmp_path / "params.yaml").write_text("/**:\n  ros__parameters:\n    cameras: [a, 1\n")
    code = "from water_perception.nodes.running import tracker; tracker()"
    line = sys.executable, "-c", code, "--ros-args", "--params-file", tmp_path / "params.yaml"
    node = probe.start(*line)
    assert node.child.wait(30) == 2
    assert "params file" in node.log.splitlines()[-1]
    assert "Traceback" not in node.log

"""The detector in a process of its own, over real DDS."""

import sys
import time

import cv2
import numpy as np
import pytest
from helpers import assert_finds, litter_scene
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.qos import qos_profile_sensor_data
from ros_helpers import corners, values
from sensor_msgs.msg import CompressedImage, Image
from vision_msgs.msg import Detection2DArray, LabelInfo

from water_perception.messages import outgoing
from water_perception.messages.images import to_bgr
from water_perception.messages.stamps import seconds
from water_perception.nodes.base import LATCHED

SCENE, TRUTH = litter_scene(640, 360)


def answer(probe, publisher, heard, message):
    """Publish until the detections for this very message come."""

    def found():
        return next((each for each in heard if each.header == message.header), None)

    return probe.until(found, lambda: publisher.publish(message), period=0.2)


def test_images_become_detections_and_thresholds_change_live(probe, detector):
    node = probe.start_node("detector", device="cpu")
    camera = probe.create_publisher(Image, "camera/image_raw", 1)
    heard = probe.listen(Detection2DArray, "camera/detections")

    message, expected = answer(probe, camera, heard, probe.image(SCENE)), detector.detect(SCENE)
    assert_finds(corners(message), TRUTH)
    np.testing.assert_allclose(corners(message), expected.xyxy, atol=1e-3)
    assert [each.results[0].hypothesis.score for each in message.detections] == pytest.approx(
        expected.score
    )
    assert {each.results[0].hypothesis.class_id for each in message.detections} == {"debris"}
    assert all(each.header == message.header for each in message.detections)
    assert not answer(probe, camera, heard, probe.image(np.full_like(SCENE, 110))).detections
    assert detector.runtime in node.log

    labels = probe.listen(LabelInfo, "label_info", LATCHED)
    assert [each.class_name for each in probe.until(lambda: labels)[0].class_map] == ["debris"]
    assert labels[0].threshold == pytest.approx(detector.confidence)

    pictures = probe.listen(Image, "camera/detections/image")
    probe.until(lambda: pictures, lambda: camera.publish(probe.image(SCENE)))
    assert 0 < (to_bgr(pictures[0]) != SCENE).mean() < 0.05

    for name, value in [
        ("confidence", 1.5),
        ("confidence", float("nan")),
        ("iou", "high"),
        ("model", "aplight"),
    ]:
        result = probe.set("detector", name, value)
        assert not result.successful
        assert name in result.reason
    assert probe.set("detector", "max_detections", 2).successful
    assert len(answer(probe, camera, heard, probe.image(SCENE)).detections) == 2
    assert probe.set("detector", "confidence", 1).successful
    assert not answer(probe, camera, heard, probe.image(SCENE)).detections
    probe.until(lambda: labels[-1].threshold == 1)
    node.interrupt()


def test_it_says_what_it_waits_for_and_follows_a_camera_that_changes(probe):
    node = probe.start_node("detector", model="aplight")
    probe.create_publisher(Image, "bow/image_color", 1)
    heard = probe.listen(Detection2DArray, "camera/detections")
    probe.until(lambda: "nothing publishes it" in node.log)
    probe.until(lambda: "bow/image_color" in node.log)
    assert probe.until_status("detector", "camera/image_raw").level == b"\x02"

    for qos in qos_profile_sensor_data, 1, qos_profile_sensor_data:
        camera = probe.create_publisher(Image, "camera/image_raw", qos)
        answer(probe, camera, heard, probe.image(SCENE[:180, :320]))
        wanted = camera.qos_profile.reliability
        probe.until(
            lambda wanted=wanted: (
                [
                    each.qos_profile.reliability
                    for each in probe.get_subscriptions_info_by_topic("camera/image_raw")
                ]
                == [wanted]
            )
        )
        probe.destroy_publisher(camera)

    camera = probe.create_publisher(Image, "camera/image_raw", 1)
    cut = probe.image(SCENE)
    cut.data = cut.data[:1000]
    probe.until(
        lambda: int(values(probe.status("detector"))["bad"]) > 3, lambda: camera.publish(cut)
    )
    assert "do not make a 640x360 bgr8 image" in probe.status("detector").message
    assert node.log.count("Skipping frames") == 1
    assert all(each.header != cut.header for each in heard)
    status = probe.until_status("detector", "running", lambda: camera.publish(probe.image(SCENE)))
    assert status.level == b"\x00"
    assert float(values(status)["rate_hz"]) > 1


def test_a_flooding_camera_builds_no_backlog_and_starves_no_other(probe):
    probe.start_node(
        "detector", cameras="[left/image_raw,right/image_raw/compressed]", device="cpu"
    )
    left = probe.create_publisher(Image, "left/image_raw", 50)
    right = probe.create_publisher(CompressedImage, "right/image_raw/compressed", 1)
    from_left, from_right = (
        probe.listen(Detection2DArray, f"{side}/detections") for side in ("left", "right")
    )
    small, data = cv2.resize(SCENE, (160, 90)), outgoing.as_bytes(cv2.imencode(".png", SCENE)[1])

    def compressed():
        return CompressedImage(header=probe.image(small).header, format="png", data=data)

    assert_finds(corners(answer(probe, right, from_right, compressed())), TRUTH)
    answer(probe, left, from_left, probe.image(small))
    from_right.clear()
    for index in range(600):
        left.publish(last := probe.image(small))
        if index % 60 == 0:
            right.publish(compressed())
        probe.pause(0.004)
    probe.until(lambda: from_left[-1].header == last.header, period=0.005)
    assert time.time() - seconds(last.header.stamp) < 1
    assert len(from_right) >= 8
    assert (np.diff([seconds(each.header.stamp) for each in from_left]) >= 0).all()
    probe.until(lambda: int(values(probe.status("detector", "left"))["dropped"]) > 200)

    def flood():
        for _ in range(20):
            left.publish(probe.image(small))

    assert probe.until_status("detector", "too fast", flood, "left").level == b"\x01"


def test_the_sky_is_skipped_only_while_the_tracker_vouches_for_it(probe):
    probe.start_node("detector", skip_sky="true")
    tracker = probe.start_node("tracker", camera_height=2.0, camera_pitch=-1.0, camera_fov=80.0)
    camera = probe.create_publisher(Image, "camera/image_raw", 1)
    heard = probe.listen(Detection2DArray, "camera/detections")

    def skipping(share):
        probe.until(
            lambda: (status := probe.status("detector")) and values(status).get("sky") == share,
            lambda: camera.publish(probe.image(SCENE)),
            period=0.1,
        )
        return corners(answer(probe, camera, heard, probe.image(SCENE)))

    assert_finds(skipping("0.375"), TRUTH[TRUTH[:, 1] > 135])
    tracker.end()
    assert_finds(skipping("0"), TRUTH)


def test_lifecycle_under_a_manager(probe):
    node = probe.start_node("detector", autostart="false", model="absent")
    camera = probe.create_publisher(Image, "camera/image_raw", 1)
    heard = probe.listen(Detection2DArray, "camera/detections")
    assert probe.state("detector") == "unconfigured"
    impossible = ChangeState.Request(transition=Transition(id=Transition.TRANSITION_DEACTIVATE))
    client = probe.create_client(ChangeState, "detector/change_state")
    probe.until(lambda: "ERROR" in node.log, lambda: client.call_async(impossible), period=0.3)
    assert not probe.change("detector", "configure")
    probe.until_status("detector", "there is no model 'absent'")
    assert probe.set("detector", "model", "aplight").successful
    for _ in range(2):
        assert probe.change("detector", "configure")
        assert camera.get_subscription_count() == 0
        assert probe.change("detector", "activate")
        answer(probe, camera, heard, probe.image(SCENE))
        assert probe.change("detector", "deactivate")
        probe.until(lambda: camera.get_subscription_count() == 0)
        assert probe.change("detector", "cleanup")
        probe.until(lambda: probe.count_publishers("camera/detections") == 0)
    assert probe.change("detector", "shutdown")
    node.interrupt()


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"cameras": "[bow/image_raw,bow/image_rect/compressed]"}, "would both publish"),
        ({"cameras": "[bow-cam/image]"}, "not a valid topic name"),
        ({"confidence": 7}, "from 0 to 1"),
        ({"device": "tpu"}, "unknown device"),
    ],
)
def test_a_bad_parameter_ends_it_with_one_line(probe, parameters, words):
    node = probe.start_node("detector", **parameters)
    assert node.child.wait(30) == 2
    assert len(node.log.splitlines()) == 1
    assert words in node.log


def test_live_publishes_a_folder(probe, tmp_path):
    (tmp_path / "day 1: bow").mkdir()
    cv2.imwrite(str(tmp_path / "day 1: bow/frame.png"), SCENE)
    heard = probe.listen(Detection2DArray, "camera/detections")
    live = [sys.executable, "-m", "water_perception", "live", "--source", tmp_path / "day 1: bow"]
    process = probe.start(*live, *probe.ros_args({}))
    probe.until(lambda: len(heard) > 1)
    assert_finds(corners(heard[1]), TRUTH)
    process.interrupt()

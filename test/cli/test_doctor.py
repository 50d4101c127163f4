import json
import sys
from dataclasses import replace

import numpy as np
import pytest
from bags import messages, write_ros2
from helpers import assert_refused, litter_scene


def troubles(output):
    findings = json.loads(output)["findings"]
    return {each["subject"].rpartition(": ")[2]: each for each in findings if each["level"] != "OK"}


def test_a_sound_bag_has_nothing_to_mend(cli, images_bag):
    result = cli("doctor", images_bag)
    assert result.returncode == 0
    assert {line[:2] for line in result.stdout.splitlines()} == {"OK"}
    assert "1.00 m above the water" in result.stdout
    assert "80 degrees across" in result.stdout
    assert_refused(cli("doctor", images_bag, "--camera", "bow"), "has no Image on bow")


def without(*topics):
    return lambda rows: [row for row in rows if row[0] not in topics]


def each(topic, change):
    return lambda rows: [(*row[:2], change(row[2])) if row[0] == topic else row for row in rows]


def unturned(message):
    turn = message.transforms[0].transform.rotation
    turn.x, turn.y, turn.z, turn.w = 0.0, 0.0, 0.0, 1.0
    return message


def late(message):
    message.header.stamp.sec -= 100
    return message


def renamed(message):
    message.transforms[0].header.frame_id = "boat/odom"
    return message


def thinned(rows):
    images = [row for row in rows if row[0] == IMAGES]
    return [row for row in rows if not any(row is lost for lost in images[5:10])]


IMAGES = "/camera/image_raw"


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (
            without("/camera/camera_info", "/tf_static"),
            {"calibration": "set camera_fov", "pose": "Publish the missing link"},
        ),
        (each("/tf_static", unturned), {"pose": "must be an optical one"}),
        (each(IMAGES, late), {"stamps": "100.00 s behind", "pose": "one clock"}),
        (each(IMAGES, lambda m: replace(m, data=m.data[:99])), {"images": "16 of 16 cannot"}),
        (each(IMAGES, lambda m: replace(m, data=m.data * 0)), {"images": "lens cap"}),
        (each("/tf", renamed), {"fixed_frame": "fixed_frame:=boat/odom"}),
        (thinned, {"rate": "31% of the images are missing"}),
    ],
)
def test_each_fault_of_a_bag_gets_its_remedy(cli, images_bag, tmp_path, spoil, expected):
    result = cli("doctor", write_ros2(tmp_path / "bag", spoil(messages(images_bag))), "--json")
    found = troubles(result.stdout)
    assert found.keys() == expected.keys()
    for name, words in expected.items():
        assert words in found[name]["message"]
    assert result.returncode == any(each["level"] == "ERROR" for each in found.values())


def test_one_cameras_two_topics_and_a_fixed_camera(cli, images_bag, tmp_path):
    rows = without("/tf", "/tf_static")(messages(images_bag))
    rows += [("/camera/image_rect", *row[1:]) for row in rows if row[0] == IMAGES]
    bag = write_ros2(tmp_path / "bag", sorted(rows, key=lambda row: row[1]))
    assert "give --camera-height" in troubles(cli("doctor", bag, "--json").stdout)["bag"]["message"]
    fixed = "--camera-height", 3, "--camera-pitch", 20
    assert "3.00 m above" in cli("doctor", bag, "--camera", "camera/image_raw", *fixed).stdout


def test_a_missing_model_is_a_finding(cli, images_bag):
    result = cli("doctor", images_bag, "--model", "absent", "--json")
    assert (result.returncode, list(troubles(result.stdout))) == (1, ["device"])


def test_on_a_live_graph_it_takes_the_running_trackers_parameters(probe):
    from boat import Boat
    from rclpy.qos import qos_profile_sensor_data
    from sensor_msgs.msg import Image

    boat, picture = Boat(probe), np.ascontiguousarray(litter_scene(160, 90)[0])
    probe.start_node("tracker", base_frame=boat.base, cameras="[camera/left,stern/image_raw]")
    camera = probe.create_publisher(Image, "camera/left", qos_profile_sensor_data)

    def send():
        image = probe.image(picture, boat.optical)
        boat.send(stamp=image.header.stamp)
        camera.publish(image)

    probe.until_status("tracker", "running", send)
    options = "doctor", "--seconds", 1.5, "--namespace", probe.get_namespace()
    doctor = probe.start(sys.executable, "-m", "water_perception", *options)
    probe.until(lambda: doctor.child.poll() is not None, send, period=0.1)
    assert doctor.child.returncode == 1, doctor.log
    for line in [
        "OK     camera/left: pose: it is 1.00 m above the water, and looks 15 degrees down",
        "WARN   camera/left: QoS: best effort",
        "ERROR  stern/image_raw: images: Waiting for",
        "WARN   detector: it is not running",
        f"OK     tracker: {probe.get_namespace()}/camera/detections: rate_hz",
        "OK     device: ",
    ]:
        assert line in doctor.log

"""The tracker in a process of its own, over real DDS."""

import json
import sys
from pathlib import Path as FilePath

import cv2
import numpy as np
import pytest
import yaml
from boat import POINTS, Boat, ids, places
from helpers import ROOT, command, json_lines
from nav_msgs.msg import OccupancyGrid, Path
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import String
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray, Detection3DArray
from visualization_msgs.msg import Marker, MarkerArray

from water_perception.messages.map_outputs import CLOUD
from water_perception.messages.stamps import seconds
from water_perception.nodes.base import LATCHED
from water_perception.simulation.renderer import Renderer
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.world import World


def test_every_topic_and_service(probe, tmp_path):
    boat = Boat(probe)
    node = probe.start_node("tracker", base_frame=boat.base, export_folder=tmp_path)
    tracks, routes = (
        probe.listen(Detection3DArray, "debris/tracks"),
        probe.listen(Path, "debris/route"),
    )
    clouds, markers = (
        probe.listen(PointCloud2, "debris/cloud"),
        probe.listen(MarkerArray, "debris/markers"),
    )
    tracked, grids = (
        probe.listen(Detection2DArray, "camera/tracked"),
        probe.listen(OccupancyGrid, "debris/density", LATCHED),
    )
    boat.until(
        lambda: (
            all([tracks, routes, clouds, markers, grids])
            and probe.until_status("tracker", "running", boat.send)
        )
    )
    first, second = ids(tracks)
    assert all(each.detections for each in tracks)  # An empty list would have meant clean water.
    expected, last = np.pad(POINTS, ((0, 0), (0, 1)), constant_values=3), tracks[-1]
    np.testing.assert_allclose(
        places(each.results[0].pose.pose for each in last.detections), expected, atol=0.1
    )
    np.testing.assert_allclose(
        places(each.bbox.center for each in last.detections), expected, atol=0.1
    )
    np.testing.assert_allclose(places(each.pose for each in routes[-1].poses), expected, atol=0.2)
    result = last.detections[1].results[0]
    assert (last.header.frame_id, result.hypothesis.class_id) == ("odom", "bottle")
    assert result.pose.covariance[0] > result.pose.covariance[7] > 0
    assert ids(tracked) == np.frombuffer(clouds[-1].data, CLOUD)["id"].tolist() == [first, second]
    assert {-1, 0, 25} == set(grids[-1].data)
    assert "1.00 m above the water" in node.log

    saved = probe.call(Trigger, "debris/save")
    assert saved.success
    (longitude, latitude) = json.loads((tmp_path / "map-1/debris.geojson").read_text())["features"][
        0
    ]["geometry"]["coordinates"]
    assert [(longitude - 5) * 68_678, (latitude - 52) * 111_267] == pytest.approx([5, 1], abs=0.1)

    boat.points = POINTS[1:]
    collected = probe.create_publisher(String, "debris/collected", 10)
    boat.until(collected.get_subscription_count)
    for text in "nonsense", str(first):
        collected.publish(String(data=text))
    boat.until(lambda: ids(tracks) == [second])
    assert probe.call(Trigger, "debris/reset").success
    boat.until(lambda: ids(tracks) == [second + 1])
    assert seconds(tracks[-1].detections[0].header.stamp) == pytest.approx(
        seconds(tracks[-1].header.stamp)
    )

    probe.pause(0.5)
    counts = len(tracks), len(routes)
    assert probe.until_status("tracker", "sends nothing", subject="detections")
    probe.until(lambda: probe.status("tracker").level == b"\x02")
    probe.pause(1)
    assert (len(tracks), len(routes), routes[-1].poses) == (counts[0], counts[1] + 1, [])
    shown = {}
    for marker in (each for array in markers for each in array.markers):
        shown[marker.ns, marker.id] = marker.action
        assert marker.action in (Marker.ADD, Marker.DELETE)
    assert {name for name, _ in shown} == {
        "in view",
        "uncertainty",
        "drift",
        "field of view",
        "ids",
    }
    assert set(shown.values()) == {Marker.DELETE}

    config = yaml.safe_load((ROOT / "config/water_perception.rviz").read_text())[
        "Visualization Manager"
    ]
    for display in config["Displays"]:
        assert display["Class"].startswith("rviz_default_plugins/")
        if (topic := display.get("Topic", {}).get("Value", "")).startswith("debris"):
            assert probe.count_publishers(topic) == 1
    node.interrupt()


def test_the_map_survives_kill_9_and_ids_survive_without_it(probe, tmp_path):
    boat, state = Boat(probe), tmp_path / "state.json"
    tracks = probe.listen(Detection3DArray, "debris/tracks")

    def run_until(condition, **parameters):
        node = probe.start_node("tracker", base_frame=boat.base, **parameters)
        boat.until(condition)
        node.child.kill()
        probe.pause(0.3)
        found = ids(tracks)
        tracks.clear()
        return found

    before = run_until(
        lambda: tracks and state.exists() and json.loads(state.read_text())["tracks"]["id"],
        state_file=state,
    )
    boat.points = []
    assert run_until(lambda: tracks, state_file=state) == before
    boat.points = POINTS
    assert min(run_until(lambda: tracks)) > max(before)


def test_a_fixed_camera_needs_only_height_pitch_and_field_of_view(probe, tmp_path):
    world = World(Scenario(seed=3, swell=0, mast=2, tilt=25, litter=4, area=4))
    cv2.imwrite(str(tmp_path / "frame.png"), Renderer(world).render())
    tracks = probe.listen(Detection3DArray, "debris/tracks")
    geometry = {"camera_height": 2, "camera_pitch": 25, "camera_fov": 80, "source_rate": 10}
    probe.start(
        sys.executable,
        "-m",
        "water_perception",
        "live",
        "--source",
        tmp_path / "frame.png",
        *probe.ros_args(geometry | {"confidence": 0.25}),  # A can half behind a bag scores low.
    )
    found = np.array(places(each.bbox.center for each in probe.until(lambda: tracks)[0].detections))
    assert len(found) >= 3
    assert np.linalg.norm(found[:, None, :2] - world.litter, axis=2).min(1).max() < 0.25


def test_the_demo_collects_litter_and_leaves_a_video_and_a_map(tmp_path):
    (result,) = json_lines(command("demo", "--seconds", 14, "--json", cwd=tmp_path))
    assert result["collected"] >= 1
    assert cv2.VideoCapture(str(tmp_path / result["video"])).get(cv2.CAP_PROP_FRAME_COUNT) > 60
    assert cv2.imread(str(tmp_path / FilePath(result["map"]))).std() > 5

"""The package as colcon builds it and, wherever the real ones import, as launch runs it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec

import cv2
import pytest
from helpers import ROOT, assert_finds, litter_scene
from ros_helpers import corners
from vision_msgs.msg import Detection2DArray, Detection3DArray

# Not "launch": from the repository's root, that finds our own folder.
needs_launch = pytest.mark.skipif(not find_spec("ros2launch"), reason="no ros2 launch")


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    pytest.importorskip("colcon_ros")
    folder = tmp_path_factory.mktemp("workspace")
    litter = shutil.ignore_patterns(".*", "*.egg-info", "build", "install", "log", "runs")
    shutil.copytree(ROOT, folder / "src/water_perception", ignore=litter)
    build = subprocess.run(
        [sys.executable, "-m", "colcon", "build"], cwd=folder, capture_output=True, check=False
    )
    assert build.returncode == 0, build.stderr.decode()
    return folder


@pytest.fixture
def picture(tmp_path):
    image, truth = litter_scene()
    cv2.imwrite(str(tmp_path / "frame.png"), image)
    return tmp_path / "frame.png", truth


def sourced(probe, workspace, *line):
    return probe.start("bash", "-c", '. install/setup.bash && exec "$@"', "-", *line, cwd=workspace)


def test_colcon_installs_nodes_that_find_their_weights_and_libraries(probe, workspace, picture):
    prefix = workspace / "install/water_perception"
    assert (prefix / "share/ament_index/resource_index/packages/water_perception").exists()
    assert (prefix / "share/water_perception/launch/detect.launch.py").exists()
    assert list(prefix.glob("lib/*/*/water_perception/weights/improved/int8.bin.gz"))
    heard = probe.listen(Detection2DArray, "camera/detections")
    for name in "detector", "image_source":
        sourced(
            probe,
            workspace,
            prefix / "lib/water_perception" / name,
            *probe.ros_args({"source": picture[0]}),
        )
    assert_finds(corners(probe.until(lambda: heard)[0]), picture[1])


LAUNCH = "ros2", "launch", "water_perception", "detect.launch.py"


@needs_launch
def test_launch_detects_and_stops_cleanly(probe, workspace, picture, tmp_path):
    (tmp_path / "params.yaml").write_text(
        "/**:\n  ros__parameters:\n    max_detections: 4\n"
        "/**/detector:\n  ros__parameters:\n    model: absent\n"
    )
    heard = probe.listen(Detection2DArray, "bow/detections")
    arguments = {
        "source": picture[0],
        "namespace": probe.get_namespace(),
        "image_topic": "bow/image_raw/compressed",
        "params_file": tmp_path / "params.yaml",
        "model": "improved",
        "confidence": 0.1,
        "camera_height": 6,
        "camera_pitch": 70,
        "camera_fov": 80,
    }
    launch = sourced(
        probe, workspace, *LAUNCH, *(f"{name}:={value}" for name, value in arguments.items())
    )
    assert len(probe.until(lambda: heard)[0].detections) == 4
    tracks = probe.listen(Detection3DArray, "debris/tracks")
    assert len(probe.until(lambda: tracks)[-1].detections) == 4
    for pid in re.findall(
        r"(?:detector|tracker)-\d\]: process started with pid \[(\d+)", launch.log
    ):
        os.kill(int(pid), signal.SIGKILL)
    probe.until(lambda: launch.log.count("process started") == 5)
    tracks.clear()
    probe.until(lambda: tracks)
    launch.interrupt()
    assert launch.log.count("process has finished cleanly") == 3


@needs_launch
@pytest.mark.parametrize(
    ("argument", "words"),
    [("model:=absent", "there is no model"), ("params_file:=absent", "does not exist")],
)
def test_a_mistake_ends_the_launch(probe, workspace, argument, words):
    launch = sourced(probe, workspace, *LAUNCH, argument)
    launch.child.wait(60)
    assert words in launch.log


@needs_launch
@pytest.mark.skipif(bool(shutil.which("rviz2")), reason="RViz is installed")
def test_without_rviz_asking_for_it_starts_no_node(probe, workspace):
    launch = sourced(probe, workspace, *LAUNCH, "rviz:=true")
    launch.child.wait(60)
    assert "'rviz2' not found" in launch.log
    assert "process started" not in launch.log


@needs_launch
def test_replay_launch_plays_every_frame_once_the_nodes_are_ready(
    probe, workspace, images_bag, tmp_path
):
    (tmp_path / "params.yaml").write_text("/**:\n  ros__parameters:\n    wait_for: [probe]\n")
    heard = probe.listen(Detection2DArray, "camera/tracked")
    arguments = f"bag:={images_bag}", f"namespace:={probe.get_namespace()}", "rviz:=false"
    arguments += (f"params_file:={tmp_path / 'params.yaml'}",)
    launch = sourced(probe, workspace, *LAUNCH[:-1], "replay.launch.py", *arguments)
    probe.until(lambda: len(heard) == 16 and "The bag has ended" in launch.log)
    assert heard[0].header.stamp.nanosec == 0
    launch.interrupt()

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from helpers import ROOT

UPSTREAM = {
    "vision_msgs/msg/Detection2DArray": "214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968",
    "vision_msgs/msg/Detection3DArray": "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018",
    "vision_msgs/msg/LabelInfo": "3d37df4015cdf660cc851c51897f2acd957e1ca6205ba0a99aebffb9406b0783",
    "tf2_msgs/msg/TFMessage": "e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087",
}


@pytest.mark.skipif(not find_spec("ros_wheels_bootstrapper"), reason="not on the ROS wheels")
@pytest.mark.parametrize("name", UPSTREAM)
def test_built_types_have_upstreams_hashes(rclpy_context, name):
    hashes = json.loads(Path(sys.prefix, "share", f"{name}.json").read_text())["type_hashes"]
    assert {"type_name": name, "hash_string": f"RIHS01_{UPSTREAM[name]}"} in hashes


def bare_python(path):
    """Python with nothing installed."""
    line = [sys.executable, "-S", "-m", "water_perception.standalone"]
    return subprocess.run(
        line,
        env={"PYTHONPATH": path, "ROS_DISTRO": "humble"},
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )


def test_without_ros_it_names_the_remedy():
    result = bare_python("")
    assert result.returncode == 2
    assert "pip install '.[ros]'" in result.stderr


def test_beside_a_real_ros_it_builds_nothing(rclpy_context, tmp_path):
    (tmp_path / "rclpy").symlink_to(Path(find_spec("rclpy").origin).parent)
    result = bare_python(str(tmp_path))
    assert result.returncode == 2
    assert "apt install ros-humble-vision-msgs ros-humble-tf2-msgs" in result.stderr

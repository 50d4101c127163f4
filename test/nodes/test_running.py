import os

import pytest

from water_perception.nodes.running import keep_to_this_machine


@pytest.mark.parametrize("distro", ["humble", "jazzy"])
def test_a_demo_cannot_reach_a_real_boat(monkeypatch, distro):
    ways_out = {"ROS_STATIC_PEERS": "boat", "ROS_DISCOVERY_SERVER": "boat:11811"}
    users = {"ROS_DOMAIN_ID": "215", "FASTRTPS_DEFAULT_PROFILES_FILE": "images.xml"}
    monkeypatch.setattr(os, "environ", {"ROS_DISTRO": distro, **ways_out, **users})
    keep_to_this_machine()
    assert not ways_out.keys() & os.environ.keys()
    assert os.environ["ROS_DOMAIN_ID"] != "215"
    assert os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] == "LOCALHOST"
    assert ("ROS_LOCALHOST_ONLY" in os.environ) == (distro == "humble")
    assert ("FASTRTPS_DEFAULT_PROFILES_FILE" in os.environ) == (distro != "humble")

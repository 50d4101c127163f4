"""The detector and the tracker in two network namespaces, joined only to each other."""

import os
import subprocess
import sys
import time
from pathlib import Path

import cv2
import pytest
from helpers import litter_scene

WATCHER = """
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from vision_msgs.msg import Detection3DArray

def tracks(message):
    print("ids", *(each.id for each in message.detections), flush=True)

def report(message):
    if "tracker" in message.status[0].name:
        print("status", message.status[0].message, flush=True)

rclpy.init()
node = rclpy.create_node("watcher")
node.create_subscription(Detection3DArray, "debris/tracks", tracks, 10)
node.create_subscription(DiagnosticArray, "/diagnostics", report, 10)
rclpy.spin(node)
"""
CABLE = """
import fcntl, os, pathlib, random, select, struct, subprocess, sys

loss, *hosts = sys.argv[1:]
ends = [os.open("/dev/net/tun", os.O_RDWR) for _ in hosts]
for end, host in zip(ends, hosts):
    fcntl.ioctl(end, 0x400454CA, struct.pack("16sH", b"cable", 0x1001))  # Bare IP packets.
    subprocess.check_call(["ip", "link", "set", "cable", "netns", host])
print("plugged in", flush=True)
while True:
    for end in select.select(ends, [], [])[0]:
        packet = os.read(end, 2048)
        if random.random() >= pathlib.Path(loss).stat().st_size / 100:
            os.write(sum(ends) - end, packet)
"""


class Host:
    def __init__(self, probe, number):
        self._probe, self.number = probe, number
        self.pid = probe.start("unshare", "--net", "sleep", "600").child.pid
        while Path(f"/proc/{self.pid}/ns/net").samefile("/proc/self/ns/net"):
            time.sleep(0.01)
        self._inside = ["nsenter", "--net", "--target", str(self.pid)]

    def run(self, line):
        return subprocess.call([*self._inside, *line.split()])

    def start(self, *line):
        peers = {
            "ROS_STATIC_PEERS": f"192.0.2.{3 - self.number}",
            "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4",
        }
        return self._probe.start(*self._inside, sys.executable, *line, env=os.environ | peers)


def test_tracks_keep_their_ids_through_loss_and_a_partition(probe, tmp_path):
    if subprocess.call("unshare --net ip tuntap add mode tun", shell=True):
        pytest.skip("needs root, iproute2 and /dev/net/tun")
    boat, shore = hosts = Host(probe, 1), Host(probe, 2)

    def lose(percent):
        (tmp_path / "loss").write_bytes(bytes(percent))

    lose(100)
    ends = tmp_path / "loss", boat.pid, shore.pid
    cable = probe.start("unshare", "--net", sys.executable, "-c", CABLE, *ends)
    probe.until(lambda: "plugged in" in cable.log)
    for host in hosts:
        assert not host.run(f"ip address add 192.0.2.{host.number}/24 dev cable")
        assert not host.run("ip link set lo up") | host.run("ip link set cable up")
    lose(0)
    cv2.imwrite(str(tmp_path / "frame.png"), litter_scene(640, 360)[0])
    live = "-m", "water_perception", "live", "--no-tracker", "--source", tmp_path / "frame.png"
    detector = boat.start(*live, "--ros-args", "-p", "source_rate:=8")
    geometry = "-p", "camera_height:=6", "-p", "camera_pitch:=70", "-p", "camera_fov:=80"
    code = "from water_perception.nodes.running import tracker; tracker()"
    tracker, watcher = shore.start("-c", code, "--ros-args", *geometry), shore.start("-c", WATCHER)

    def next_lines(word, count):
        start = len(watcher.log.splitlines())

        def lines():
            return [each for each in watcher.log.splitlines()[start:] if each.startswith(word)]

        return probe.until(lambda: len(lines()) >= count and lines()[:count])

    def assert_same_ids():
        """While images are rare, a track may be left out until it is recognised."""
        lines = next_lines("ids", 15)
        assert set(" ".join(lines).split()) == set(before.split())
        next_lines(before, 1)

    before = next_lines("ids", 10)[-1]
    assert len(before.split()) > 5
    lose(15)
    assert_same_ids()
    lose(100)
    next_lines("status Waiting for /camera/detections", 1)
    lose(15)
    assert_same_ids()
    next_lines("status running", 1)
    detector.interrupt()
    tracker.interrupt()

"""A real disk that fills up or turns read-only: a small tmpfs in a mount namespace of its own."""

import subprocess
import sys
from pathlib import Path

import cv2
import pytest
from helpers import litter_scene
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3DArray


class Disk:
    def __init__(self, probe, path):
        self.path = path
        mount = 'mount -t tmpfs -o size=256k none "$0" && echo mounted && sleep 600'
        holder = probe.start("unshare", "--mount", "sh", "-c", mount, path)
        probe.until(lambda: holder.log)
        if "mounted" not in holder.log:
            pytest.skip("needs the right to mount")
        self.inside = "nsenter", "--mount", "--target", str(holder.child.pid), "--wd=."
        self.seen = Path(f"/proc/{holder.child.pid}/root{path}")

    def fill(self):
        with pytest.raises(OSError, match="No space"):
            (self.seen / "ballast").write_bytes(bytes(2**20))

    def remount(self, mode):
        subprocess.check_call([*self.inside, "mount", "-o", f"remount,{mode}", self.path])


@pytest.fixture
def disk(probe, tmp_path):
    (tmp_path / "disk").mkdir()
    return Disk(probe, tmp_path / "disk")


def test_both_nodes_start_on_a_read_only_disk_and_save_whenever_they_can(
    probe, disk, tmp_path, monkeypatch
):
    for name in "ROS_HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(name, str(disk.path))
    cv2.imwrite(str(tmp_path / "frame.png"), litter_scene(640, 360)[0])
    geometry = {"camera_height": 6, "camera_pitch": 70, "camera_fov": 80}
    arguments = probe.ros_args({"state_file": disk.path / "state.json", **geometry})
    line = sys.executable, "-m", "water_perception", "live", "--source", tmp_path / "frame.png"
    disk.remount("ro")
    nodes = probe.start(*disk.inside, *line, *arguments)
    tracks = probe.listen(Detection3DArray, "debris/tracks")
    probe.until_status("tracker", "Read-only file system", subject="state_file")
    disk.remount("rw")
    probe.until((disk.seen / "state.json").exists)

    disk.fill()
    probe.until_status("tracker", "No space left", subject="state_file")
    assert (disk.seen / "state.json").read_text().endswith("}")
    assert not probe.call(Trigger, "debris/save").success
    tracks.clear()
    assert len(probe.until(lambda: tracks)[-1].detections) > 5
    (disk.seen / "ballast").unlink()
    assert probe.call(Trigger, "debris/save").success
    nodes.interrupt()


def test_a_video_that_does_not_fit_is_an_error(disk):
    code = (
        "import sys, pathlib, numpy; from water_perception.drawing.writers import VideoFile;"
        "video = VideoFile(pathlib.Path(sys.argv[1]), 10);"
        "[video.add(each) for each in numpy.random.randint(0, 255, (9, 480, 640, 3), 'uint8')];"
        "video.close()"
    )
    line = *disk.inside, sys.executable, "-c", code, disk.path / "a.mp4"
    result = subprocess.run(line, capture_output=True, text=True, check=False)
    assert "a.mp4 was cut short" in result.stderr

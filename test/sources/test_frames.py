import cv2
import numpy as np
import pytest

from water_perception.errors import DataError, ImageError
from water_perception.sources.frames import open_source


def test_a_folder_comes_in_counting_order_without_its_bad_files(tmp_path):
    for name in "frame10.png", "frame2.JPG", ".hidden.png":
        cv2.imwrite(str(tmp_path / name), np.zeros((8, 8), np.uint8))
    (tmp_path / "frame5.jpg").write_text("not a picture")
    faults = []
    frames = list(open_source(tmp_path, faults.append))
    assert [(frame.source.name, frame.bgr.shape) for frame in frames] == [
        ("frame2.JPG", (8, 8, 3)),
        ("frame10.png", (8, 8, 3)),
    ]
    assert len(faults) == 1
    with pytest.raises(ImageError, match="frame5"):
        list(open_source(tmp_path / "frame5.jpg", faults.append))


def test_a_video_cut_short_gives_what_is_there_and_says_so(tmp_path):
    path, rng = tmp_path / "cut.avi", np.random.default_rng(0)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for _ in range(60):
        writer.write(rng.integers(0, 255, (48, 64, 3), np.uint8))
    writer.release()
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    faults = []
    assert 20 < len(list(open_source(path, faults.append))) < 35
    assert "of 6.0 s is lost" in str(faults[0])


@pytest.mark.parametrize("name", ["absent.png", "notes.mp4", "empty"])
def test_what_holds_no_frames_is_refused(tmp_path, name):
    (tmp_path / "notes.mp4").write_text("words")
    (tmp_path / "empty").mkdir()
    with pytest.raises(DataError, match=name):
        open_source(tmp_path / name, print)

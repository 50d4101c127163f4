import shutil

import pytest
from helpers import assert_same_boxes, litter_scene

from water_perception import Detector
from water_perception.detection import compiled
from water_perception.detection.catalog import SHIPPED

SCENE = litter_scene(640, 360)[0]


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "water_perception/compiled"


def boxes(model="skimmer"):
    return Detector(model, "cpu", warm=()).detect(SCENE)


def test_a_kept_graph_is_used_again_unless_it_is_damaged(kept):
    first = boxes()
    (file,) = kept.iterdir()
    written = file.stat().st_ino
    assert_same_boxes(boxes(), first, score=0)
    assert file.stat().st_ino == written
    with file.open("r+b") as content:
        content.seek(20000)
        content.write(bytes(500000))
    assert_same_boxes(boxes(), first, score=0)
    assert file.stat().st_ino != written


def test_a_replaced_model_is_compiled_again_and_old_graphs_go(kept, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "KEPT_FILES", 1)
    first = boxes(shutil.copytree(SHIPPED / "skimmer", tmp_path / "model"))
    second = boxes(shutil.copytree(SHIPPED / "aplight", tmp_path / "model", dirs_exist_ok=True))
    assert first.score[0] != second.score[0]
    assert len(list(kept.iterdir())) == 1


def test_it_detects_where_nothing_can_be_kept(kept):
    kept.parent.write_text("in the way")
    assert len(boxes())

"""Folders and names from other people run no code, and steer no download and no write."""

import shutil
import socket
import subprocess
import sys

import cv2
import numpy as np
import pytest
from helpers import assert_refused

from water_perception.detection.card import Card
from water_perception.detection.catalog import locate
from water_perception.files import replace_file
from water_perception.models.loading import load_model
from water_perception.models.network import stock_skeleton
from water_perception.progress import track

MARK = "open('ran', 'w')"


def test_a_networks_description_is_not_taken_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    forged = stock_skeleton("yolov8n") | {"activation": f"({MARK}, torch.nn.SiLU())[1]"}
    (tmp_path / "yolov8n.yaml").write_text(str(forged))
    assert load_model(locate("aplight", trust=False))[1].classes == ["debris"]
    assert not (tmp_path / "ran").exists()


def test_a_node_imports_nothing_from_the_working_folder(tmp_path, monkeypatch, capfd):
    pytest.importorskip("rclpy")
    from water_perception.nodes.children import child

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    (tmp_path / "yaml.py").write_text(MARK)
    with child("detector", {"model": "absent"}) as node:
        node.wait(60)
    assert "there is no model" in capfd.readouterr().err
    assert not (tmp_path / "ran").exists()


def test_a_commands_workers_import_nothing_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    (tmp_path / "multiprocessing.py").write_text(MARK)
    (script := tmp_path / "bin/water-perception").parent.mkdir()
    script.write_text(
        "from water_perception.cli.main import main\nif __name__ == '__main__': main()"
    )
    line = [sys.executable, script, "simulate", "rendered", "--training-images", "1"]
    subprocess.run(line, timeout=120, check=True)
    assert not (tmp_path / "ran").exists()
    assert (tmp_path / "rendered/train/images/0.jpg").exists()


@pytest.mark.parametrize("name", ["bob's/yolov8n.pt", "yolov5n.pt"])
def test_a_checkpoint_is_read_whatever_its_name(stock_checkpoint, tmp_path, monkeypatch, name):
    def refuse(*_, **__):
        pytest.fail("it went for the network")

    (tmp_path / name).parent.mkdir(exist_ok=True)
    shutil.copy(stock_checkpoint(), tmp_path / name)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(subprocess, "Popen", refuse)
    assert load_model(tmp_path / name)[1].classes == ["bottle", "duck", "weed"]


def test_a_link_is_written_through_only_if_the_user_named_it(tmp_path):
    (victim := tmp_path / "victim").write_text("mine")
    for name in "found", "named":
        (tmp_path / name).symlink_to(victim)
    replace_file(tmp_path / "found", b"new")
    assert (victim.read_text(), (tmp_path / "found").read_text()) == ("mine", "new")
    replace_file(tmp_path / "named", b"new", named=True)
    assert victim.read_text() == "new"


def test_calibrate_replaces_a_linked_graph_and_not_what_it_links_to(cli, drawn_set, tmp_path):
    folder = shutil.copytree(locate(None, trust=False), tmp_path / "model")
    (victim := tmp_path / "victim").write_text("mine")
    (folder / "int8.bin").symlink_to(victim)
    assert_refused(cli("calibrate", folder, drawn_set, "--confidence", 35), "from 0 to 1")
    assert not cli("calibrate", folder, drawn_set, "--confidence", 0.123).returncode
    assert victim.read_text() == "mine"
    assert "drawn val" in (card := Card.read(folder)).scores
    assert card.confidence == 0.123


def test_each_picture_gets_a_drawing_of_its_own(cli, tmp_path):
    (tmp_path / "in").mkdir()
    for name in "a.pgm", "a.pgm.png":
        cv2.imwrite(str(tmp_path / "in" / name), np.zeros((48, 64), np.uint8))
    assert not cli("detect", "in", "--out", "out").returncode
    assert len(list((tmp_path / "out").glob("*.png"))) == 2


def test_a_name_in_a_progress_bar_stays_text(capsys):
    assert list(track([1], r"m\[/b]")) == [1]
    assert r"m\[/b]" in capsys.readouterr().err

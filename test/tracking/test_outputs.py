import csv
import json
from itertools import pairwise

import numpy as np
import pytest
from scenes import CAMERA

from water_perception import Tracks, View
from water_perception.tracking.density import Density
from water_perception.tracking.exports import export
from water_perception.tracking.georeference import Georeference
from water_perception.tracking.ids import EPOCH, Ids
from water_perception.tracking.route import Router
from water_perception.tracking.settings import MapSettings

BOAT = np.zeros(3)


def tracks_at(points, velocity=(0, 0), name="debris"):
    count = len(points)
    return Tracks(
        id=np.arange(1, count + 1),
        position=np.array(points, float).reshape(-1, 2),
        velocity=np.tile(np.array(velocity, float), (count, 1)),
        covariance=np.tile(0.01 * np.eye(2), (count, 1, 1)),
        last_seen=np.zeros(count),
        size=np.full(count, 0.2),
        score=np.full(count, 0.8),
        class_name=np.array([name] * count, object),
        target=np.ones(count, bool),
    )


def test_the_route_leads_each_target():
    # 0.6 m/s across and 0.8 m/s along make 1 m/s: 4 m away is met after 5 s.
    router = Router(MapSettings())
    np.testing.assert_allclose(
        router.plan(tracks_at([[8, 0], [4, 0]], (0, 0.6)), BOAT), [[4, 3], [8, 6]]
    )
    assert not len(router.plan(tracks_at([[4, 0]], (1.5, 0)), BOAT))


def test_only_targets_inside_the_area_are_routed_to():
    router = Router(MapSettings(operating_area="[[0, -5], [10, -5], [10, 5], [0, 5]]"))
    tracks = tracks_at([[3, 0], [12, 0], [5, 1], [9.9, 0]], (0.1, 0))
    tracks.target[2] = False
    router.plan(tracks, BOAT)
    assert router.order == [1]


def test_the_route_does_not_flip_between_equal_choices():
    router, rng, orders = Router(MapSettings()), np.random.default_rng(0), set()
    for _ in range(100):
        router.plan(
            tracks_at(np.array([[5, 4], [5, -4], [10, 4], [10, -4]]) + rng.normal(0, 0.08, (4, 2))),
            BOAT,
        )
        orders.add(tuple(router.order))
    assert len(orders) == 1


def test_the_route_is_shorter_than_always_taking_the_nearest():
    ours = greedy = 0
    for seed in range(10):
        points = np.random.default_rng(seed).uniform(-20, 20, (20, 2))
        route = Router(MapSettings()).plan(tracks_at(points), BOAT)
        assert sorted(route.tolist()) == sorted(points.tolist())
        ours += sum(np.linalg.norm(b - a) for a, b in pairwise([BOAT[:2], *route]))
        left, here = list(points), BOAT[:2]
        while left:
            step = left.pop(int(np.argmin([np.linalg.norm(each - here) for each in left])))
            greedy, here = greedy + np.linalg.norm(step - here), step
    assert ours < 0.95 * greedy


def test_density_tells_litter_clean_water_and_unseen_water_apart():
    density, view = Density(2.0, 600), View.fixed(CAMERA, 1, 15)
    view.pose[0, 3] = 5000
    density.look(0, view, 12, np.zeros(2))
    corner, cells = density.grid(tracks_at([[5005, 1], [5005.5, 1.5]]))

    def cell(x, y):
        return cells[tuple(((np.array([x, y]) - corner) // 2).astype(int)[::-1])]

    assert (cell(5005, 1), cell(5007, -3), cell(5003, 7)) == (50, 0, -1)


def sailed(heading, metres):
    """A boat that goes along x of a frame whose x points that many degrees left of east."""
    earth = Georeference()
    for x in np.arange(0, metres + 0.1, 0.25):
        east, north = x * np.cos(np.radians(heading)), x * np.sin(np.radians(heading))
        earth.add(np.array([x, 0]), 5 + east / 68_678, 52 + north / 111_267)
    return earth


def test_exports_are_wgs84_with_the_frames_heading_measured(tmp_path):
    assert (
        export(tmp_path, tracks_at([[0, 50]]), stamp=1, frame="odom", earth=sailed(90, 20))
        == "WGS84"
    )
    (feature,) = json.loads((tmp_path / "debris.geojson").read_text())["features"]
    assert feature["geometry"]["coordinates"] == pytest.approx([5 - 50 / 68_678, 52], abs=1e-6)
    assert "east" in export(tmp_path, tracks_at([]), stamp=1, frame="odom", earth=sailed(90, 1))


def test_without_a_fix_exports_say_that_they_are_local_and_names_stay_text(tmp_path):
    export(
        tmp_path, tracks_at([[3, 4]], name='=1+1,"é'), stamp=1, frame="odom", earth=Georeference()
    )
    content = json.loads((tmp_path / "debris.geojson").read_text())
    assert "local metres in odom" in content["coordinate_system"]
    assert content["features"][0]["geometry"]["coordinates"] == [3, 4]
    (row,) = csv.DictReader((tmp_path / "debris.csv").read_text("utf-8").splitlines())
    assert (row["class"], row["x"]) == ("'=1+1,\"é", "3.0")


def test_ids_are_reserved_again_once_the_disk_is_back(tmp_path, caplog):
    (tmp_path / "disk").touch()
    ids = Ids(1, tmp_path / "disk/ledger")
    assert [*ids.take(1), *ids.take(1)] == [1, 2]
    assert len(caplog.records) == 1
    (tmp_path / "disk").unlink()
    last = ids.take(1)[0]
    assert Ids(1, tmp_path / "disk/ledger").take(1)[0] > last


def test_ids_outlast_a_wrong_clock_and_a_lost_ledger(tmp_path):
    first = Ids.lasting(tmp_path / "ledger", EPOCH + 5000).take(300)
    assert Ids.lasting(tmp_path / "ledger", 0).take(1)[0] > first[-1]
    assert Ids.lasting(tmp_path / "ledger/unwritable", EPOCH + 9000).take(1)[0] > first[-1]

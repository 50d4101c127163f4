import itertools

import numpy as np
import pytest
from scenes import CAMERA, Voyage, boxes_of, optical_pose

from water_perception import Detections, Tracker, View, WaterPerceptionError
from water_perception.tracking.association import assign
from water_perception.tracking.filter import FACTORS, Common, Evidence, observe
from water_perception.tracking.table import Table

POINTS = np.array([[5, 1], [7, -2], [4, -1]])
ABOUT_TURN = {"turn": np.pi / 5}


def assert_at(tracks, points, tolerance=0.15):
    assert len(tracks) == len(points)
    assert np.linalg.norm(tracks.position[:, None] - points, axis=2).min(0).max() < tolerance


@pytest.mark.parametrize("rate", [2, 10, 30])
def test_objects_are_confirmed_and_glints_are_not(rate):
    voyage = Voyage(rate)
    assert not len(voyage.go(0.5, [*POINTS, [6, 3]]))
    assert_at(voyage.go(2, POINTS), POINTS)
    assert voyage.tracker.box_ids.tolist() == [1, 2, 3]
    assert voyage.ids == {1, 2, 3}


@pytest.mark.parametrize("rate", [2, 30])
def test_what_should_be_visible_and_is_not_is_forgotten(rate):
    voyage = Voyage(rate)
    voyage.go(3, POINTS)
    assert len(voyage.go(2, POINTS[:2])) == 3
    assert_at(voyage.go(6, POINTS[:2]), POINTS[:2])


def test_unseen_tracks_ride_the_current_and_keep_their_ids():
    voyage, drift = Voyage(), (0.03, -0.04)
    voyage.go(15, POINTS, drift=drift)
    voyage.go(5, POINTS, drift=drift, **ABOUT_TURN)
    remembered = voyage.go(45, POINTS, drift=drift)
    assert_at(remembered, POINTS + np.multiply(drift, 65), 0.3)
    np.testing.assert_allclose(remembered.velocity, [drift] * 3, atol=0.006)
    voyage.go(5, POINTS, drift=drift, turn=-0.7)
    assert voyage.go(5, POINTS, drift=drift).last_seen.min() == pytest.approx(voyage.time)
    assert voyage.ids == {1, 2, 3}


@pytest.mark.parametrize("rate", [3, 15])
def test_a_fast_river_under_a_bridge_with_a_moored_buoy(rate):
    tracker, view, rng = Tracker(), View.fixed(CAMERA, 6, 50), np.random.default_rng(0)
    upstream = np.column_stack([14 + 2.5 * np.arange(14), rng.uniform(-3, 3, 14)])
    owners = {}
    for time in np.arange(0, 30, 1 / rate):
        points = np.vstack([[6, 4], upstream - [1.2 * time, 0]])
        tracks = tracker.update(time, boxes_of(points[points[:, 0] < 13], view.pose), view)
        for track, position in zip(tracks.id, tracks.position, strict=True):
            owners.setdefault(track, np.linalg.norm(points - position, axis=1).argmin())
    assert sorted(owners.values()) == list(range(15))
    np.testing.assert_allclose(tracks.velocity[0], 0, atol=0.05)
    np.testing.assert_allclose(np.median(tracks.velocity, 0), [-1.2, 0], atol=0.05)


def test_two_cameras_share_a_track():
    voyage = Voyage()
    assert_at(voyage.go(3, [[5, 0], [2, 5]], pans=(-20, 30)), [[5, 0], [2, 5]])
    assert len(voyage.ids) == 2


def test_the_class_is_voted_on_and_only_litter_is_a_target():
    voyage = Voyage(classes=("bottle", "person"))
    voyage.go(2, [5, 0], kind=0)
    tracks = voyage.go(0.5, [5, 0], kind=1)
    assert (tracks.class_name.tolist(), tracks.target.tolist()) == (["bottle"], [True])
    tracks = voyage.go(3, [5, 0], kind=1)
    assert (tracks.id.tolist(), tracks.class_name.tolist(), tracks.target.tolist()) == (
        [1],
        ["person"],
        [False],
    )


def test_two_boxes_on_one_object_make_one_track_and_close_neighbours_two():
    assert len(Voyage().go(3, [[4, 0], [4, 0.02]])) == 1
    assert len(Voyage().go(3, [[4, 0], [4, 0.3]])) == 2


def test_tracks_that_come_together_merge_into_the_older():
    voyage = Voyage()
    voyage.go(1.5, [3, 0])
    for gap in np.linspace(0.4, 0.03, 30):
        voyage.go(0.5, [[3, 0], [3, gap]])
    assert voyage.ids == {1, 2}
    assert voyage.go(2, [[3, 0], [3, 0.03]]).id.tolist() == [1]


@pytest.mark.parametrize("rate", [2, 10])
def test_the_collector_retires_targets_only(rate):
    collector = "[[0, -0.4], [0.2, -0.4], [0.2, 0.4], [0, 0.4]]"
    voyage = Voyage(rate, collector=collector)
    assert_at(voyage.go(7, [[5, 0.1], [6, 1.5]], speed=1), [[6, 1.5]])
    assert len(Voyage(rate, ("hyacinth",), collector=collector).go(7, [5, 0.1], speed=1)) == 1


def test_ids_are_not_reused_after_retiring_a_reset_or_a_looped_bag():
    voyage = Voyage()
    voyage.go(2, [5, 0])
    assert voyage.tracker.retire([1, 7, 0]) == 1
    assert voyage.go(2, [5, 0]).id.tolist() == [2]
    voyage.tracker.reset()
    assert voyage.go(2, [5, 0]).id.tolist() == [3]
    voyage.time = 100.0
    assert not len(voyage.go(0.1, [5, 0]))
    assert voyage.go(2, [5, 0]).id.tolist() == [4]


@pytest.mark.parametrize("rate", [2, 10])
@pytest.mark.parametrize("jump", [(30, -20, 0), (0, 2, 0), (0, 0.4, 0), (-5, 5, 2), (0, 0, 1)])
def test_a_pose_jump_moves_the_map_and_duplicates_nothing(jump, rate):
    voyage, points = Voyage(rate), np.array([[3, 1], [10, 2], [11, -2]])
    voyage.go(8, points, speed=0.5)
    voyage.frame = np.array(jump, float)
    tracks = voyage.go(4, points, speed=0.5)
    assert voyage.ids == {1, 2, 3}
    assert_at(tracks, [voyage.reported([*point, 0])[:2] for point in points], 0.45)


def test_a_jump_with_nothing_in_view_moves_the_map_and_a_sudden_true_turn_does_not():
    voyage = Voyage()
    voyage.go(3, POINTS)
    voyage.boat[2] = np.pi
    assert_at(voyage.go(3, POINTS), POINTS)
    voyage.frame = np.array([40.0, 0, 0])
    assert_at(voyage.go(3, POINTS), POINTS + np.array([40, 0]))


def test_a_repeated_stamp_confirms_nothing():
    tracker, view = Tracker(), View(camera=CAMERA, pose=optical_pose())
    assert not any(len(tracker.update(5.0, boxes_of(POINTS, view.pose), view)) for _ in range(50))


def test_too_many_boxes_are_refused():
    found = Detections(np.zeros((4000, 4)), np.ones(4000), np.zeros(4000, int))
    with pytest.raises(WaterPerceptionError, match="limit"):
        Tracker().update(0.0, found, View.fixed(CAMERA, 1, 10))


@pytest.mark.parametrize("seed", range(10))
def test_assignment_is_optimal(seed):
    rng = np.random.default_rng(seed)
    table = rng.normal(1, 2, (5, 5)) * (rng.random((5, 5)) < 0.5)
    rows, columns = np.nonzero(table)
    chosen = assign(rows, columns, table[rows, columns])
    assert len(set(rows[chosen])) == len(set(columns[chosen])) == len(chosen)
    best = max(table[range(5), order].clip(0).sum() for order in itertools.permutations(range(5)))
    assert table[rows[chosen], columns[chosen]].sum() == pytest.approx(best)


def test_the_factored_filter_equals_a_full_kalman_filter():
    rng, table, common = np.random.default_rng(0), Table.empty(3), Common()
    table.own[:], table.shared[:] = (
        np.diag([1, 2, 0.5, 0.3]),
        rng.normal(0, 0.1, table.shared.shape),
    )

    def full():
        shared = table.shared.reshape(12, FACTORS)
        return shared @ shared.T + np.einsum("nm,nij->nimj", np.eye(3), table.own).reshape(12, 12)

    before, model, surprise = full(), rng.normal(size=(2, 2, 4)), rng.normal(size=(2, 2))
    wide = np.einsum("nm,nij->nimj", np.eye(2, 3), model).reshape(4, 12)
    gain = before @ wide.T @ np.linalg.inv(wide @ before @ wide.T + np.eye(4))
    evidence = Evidence(
        np.arange(2), surprise, model, model @ table.shared[:2], np.tile(np.eye(2), (2, 1, 1))
    )
    observe(table, common, evidence, np.ones(2, bool))
    np.testing.assert_allclose(table.mean.ravel(), gain @ surprise.ravel(), atol=1e-5)
    np.testing.assert_allclose(full(), before - gain @ wide @ before, atol=1e-5)
    marginals = table.covariance()
    common.compress(table, 2)
    np.testing.assert_allclose(table.covariance(), marginals, atol=1e-5)

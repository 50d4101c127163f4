import errno
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from scenes import SIZE, boxes_of, optical_pose
from scipy.spatial.transform import Rotation

from water_perception import WaterPerceptionError
from water_perception.health import Level
from water_perception.tracking.feeds import Boxes
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.settings import MapSettings

POINTS = np.array([[45, 1], [47, -2]])


def make(**settings):
    mapper = Mapper(MapSettings(**{"camera_fov": 90} | settings), ["camera/image_raw"], 0)
    mapper.feeds[0].image_size = SIZE
    mapper.poses.add(
        "base_link",
        "optical",
        None,
        (0, 0, 1, *Rotation.from_matrix(optical_pose()[:3, :3]).as_quat()),
    )
    return mapper


def run(
    mapper,
    start,
    seconds,
    *,
    x=40.0,
    speed=0.0,
    climb=0.0,
    points=POINTS,
    late=0.0,
    pose_lag=0.0,
    frame="optical",
):
    steps = []
    for time in start + np.arange(round(seconds * 10)) / 10:
        posed = time - pose_lag
        mapper.poses.add(
            "odom", "base_link", posed, (x + speed * (posed - start), 0, climb * posed, 0, 0, 0, 1)
        )
        found = boxes_of(points, optical_pose((x + speed * (time - start), 0, 0)))
        mapper.add_boxes(mapper.feeds[0], Boxes(time + late, frame, found, ["debris"]), time)
        steps += mapper.process(time)
    return steps


def status(mapper, now):
    return mapper.status(mapper.feeds[0], now, lambda: "waiting")


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({}, {"climb": 0.5}),
        ({}, {"pose_lag": 0.3}),
        ({"time_offset": -0.4}, {"late": 0.4}),
        ({"optical_frame": "optical"}, {"frame": "wrong"}),
    ],
)
def test_positions_hold_with_altitude_drift_late_poses_and_late_stamps(settings, options):
    mapper = make(**settings)
    assert len(run(mapper, 10, 3, speed=0.5, **options)) >= 27
    np.testing.assert_allclose(mapper.tracker.tracks.position, POINTS, atol=0.12)


def test_water_level_sets_the_cameras_height_and_a_level_pose_is_noticed(caplog):
    caplog.set_level("INFO")
    mapper = make(water_level=-0.5)
    run(mapper, 10, 2)
    np.testing.assert_allclose(mapper.tracker.tracks.position[0], [47.5, 1.5], atol=0.1)
    assert "1.50 m above the water" in caplog.text
    assert caplog.text.count("exactly level") == 1
    assert status(mapper, 12).level is Level.WARN


@pytest.mark.parametrize(
    ("settings", "options", "words"),
    [
        ({"camera_fov": 0}, {}, "no calibration on camera/camera_info"),
        ({"fixed_frame": "map"}, {}, "does not connect 'map'"),
        ({}, {"pose_lag": 2}, "older than the image"),
        ({}, {"frame": ""}, "no frame_id"),
        ({"water_level": -1}, {"frame": "base_link"}, "must be an optical one"),
        ({"water_level": 1.5}, {}, "not above the water"),
    ],
)
def test_without_geometry_there_are_no_positions_and_the_cause_is_named(settings, options, words):
    mapper = make(**settings)
    assert not run(mapper, 10, 2, **options)
    assert not mapper.trustworthy
    assert status(mapper, 12).level is Level.ERROR
    assert words in status(mapper, 12).message


def test_stamps_that_stand_still_are_a_fault_and_not_clean_water():
    mapper = make(camera_height=1, camera_pitch=15)
    for now in range(6):
        mapper.add_boxes(mapper.feeds[0], Boxes(0, "", boxes_of([], optical_pose()), []), now)
        assert len(mapper.process(now)) == (now == 0)
    assert status(mapper, 5).level is Level.ERROR
    assert "stamps repeat" in status(mapper, 5).message


def test_one_stray_stamp_costs_no_map_and_a_loop_starts_afresh():
    mapper = make(camera_height=1, camera_pitch=15)
    ahead = {"x": 0, "points": [5, 0]}
    run(mapper, 10, 3, **ahead)
    for stray, resumed in (8, 13), (18, 16):
        run(mapper, stray, 0.1, **ahead)
        run(mapper, resumed, 3, **ahead)
        assert mapper.tracker.tracks.id.tolist() == [1]
    run(mapper, 10, 2, **ahead)
    assert mapper.tracker.tracks.id.tolist() == [2]


def test_a_jump_between_images_moves_tracks_density_and_the_earth_alike():
    mapper = make()
    mapper.add_fix(10, "", 5.0, 52.0)
    run(mapper, 10, 3)
    before = mapper.earth.locate(mapper.tracker.tracks.position)
    known = (mapper.density.grid(mapper.tracker.tracks)[1] >= 0).sum()
    for time in np.arange(13, 14.5, 0.05):
        mapper.poses.add("odom", "base_link", time, (40 + 2 * (time > 13.7), 0, 0, 0, 0, 0, 1))
    run(mapper, 14.5, 2, x=42, points=POINTS + np.array([2, 0]))
    assert mapper.tracker.tracks.id.tolist() == [1, 2]
    np.testing.assert_allclose(
        mapper.earth.locate(mapper.tracker.tracks.position), before, atol=2e-6
    )
    assert (mapper.density.grid(mapper.tracker.tracks)[1] >= 0).sum() >= known


def test_an_empty_map_is_withheld_while_first_sightings_are_unconfirmed():
    littered, clean = make(), make()
    run(littered, 10, 0.3)
    run(clean, 10, 0.3, points=[])
    assert (littered.trustworthy, clean.trustworthy) == (False, True)
    run(clean, 10.3, 4, points=[])
    run(clean, 20, 0.3)
    assert not clean.trustworthy


@pytest.fixture
def saved(tmp_path):
    mapper = make(state_file=str(tmp_path / "state.json"))
    mapper.add_fix(10, "", 5.0, 52.0)
    run(mapper, 10, 3)
    mapper.save_state()
    return mapper


def test_the_map_survives_a_restart(saved):
    again = make(state_file=saved.settings.state_file)
    again.save_state()  # Before its first image, it must not write over the map.
    again = make(state_file=saved.settings.state_file)
    run(again, 13, 0.1, points=[])
    np.testing.assert_allclose(
        again.tracker.tracks.position, saved.tracker.tracks.position, atol=0.01
    )
    np.testing.assert_allclose(
        again.tracker.tracks.covariance, saved.tracker.tracks.covariance, atol=0.03, rtol=0.2
    )
    run(again, 20, 3, points=[*POINTS, [44, 3]])
    assert again.tracker.tracks.id.tolist() == [1, 2, 3]
    assert again.tracker.tracks.last_seen.min() > 22


@pytest.mark.parametrize(
    ("start", "x", "latitude"),
    [(15, 90, None), (200, 0, None), (200, 3, None), (5, 40, None), (15, 40, 52.01)],
)
def test_a_map_from_another_origin_is_set_aside(saved, caplog, start, x, latitude):
    file = Path(saved.settings.state_file)
    content, again = file.read_bytes(), make(state_file=str(file))
    if latitude:
        again.add_fix(start, "", 5.0, latitude)
    run(again, start, 2, x=x, points=[x + 5, 0])
    again.save_state()
    assert again.tracker.tracks.id.tolist() == [3]
    assert file.with_name("state.json.unused-1").read_bytes() == content
    assert "Starting with an empty map" in caplog.text


def test_a_damaged_state_is_kept_aside_and_a_newer_one_is_left_alone(saved):
    file = Path(saved.settings.state_file)
    text = file.read_text()
    file.write_text(text[:200])
    make(state_file=str(file))
    assert file.with_name("state.json.unused-1").read_text() == text[:200]
    file.write_text(json.dumps(json.loads(text) | {"format": 2}))
    with pytest.raises(WaterPerceptionError, match="upgrade"):
        make(state_file=str(file))
    assert file.exists()


def test_a_stored_state_of_format_1_opens_whole(tmp_path):
    mapper = make(
        state_file=str(shutil.copy(Path(__file__).with_name("state-format-1.json"), tmp_path))
    )
    run(mapper, 13, 0.1, points=[])
    tracks = mapper.tracker.tracks
    np.testing.assert_allclose(tracks.position, POINTS, atol=0.1)
    assert (tracks.id.tolist(), tracks.class_name.tolist(), mapper.tracker.ids.next) == (
        [1, 2],
        ["debris"] * 2,
        3,
    )
    assert mapper.export(tmp_path).startswith("WGS84")


def test_a_state_that_cannot_be_set_aside_yet_is_never_written_over(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    (file := tmp_path / "state.json").write_text("{ cut sh")
    with monkeypatch.context() as read_only:
        read_only.setattr(Path, "rename", refuse)
        mapper = make(state_file=str(file))
        run(mapper, 10, 2)
        with pytest.raises(OSError, match="Read-only"):
            mapper.save_state()
    mapper.save_state()
    assert file.with_name("state.json.unused-1").read_text() == "{ cut sh"
    assert json.loads(file.read_text())["tracks"]["id"] == [1, 2]


def test_boxes_that_wait_for_their_pose_keep_the_size_of_their_image():
    mapper = make(pose_timeout=5)
    feed, found = mapper.feeds[0], boxes_of(POINTS, optical_pose((40, 0, 0)))
    for step in range(15):
        mapper.add_boxes(feed, Boxes(10 + step / 10, "optical", found, ["debris"]), 0)
    feed.image_size = 640, 360
    for stamp in np.arange(10, 12, 0.1):
        mapper.poses.add("odom", "base_link", stamp, (40, 0, 0, 0, 0, 0, 1))
    mapper.process(0)
    np.testing.assert_allclose(mapper.tracker.tracks.position, POINTS, atol=0.15)

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from scenes import CAMERA, MATRIX, SIZE, boxes_of, optical_pose
from scipy.spatial.transform import Rotation

from water_perception import Camera, Detections, Tracker, TrackerSettings, View
from water_perception.errors import GeometryError
from water_perception.messages.calibration import Calibration
from water_perception.tracking.matching import by_turn
from water_perception.tracking.poses import NotYet, PoseHistory
from water_perception.tracking.sightings import DEPTH, sight

RAYS = np.array([[0, 0, 1], [0.5, 0.2, 1], [-0.7, -0.35, 1], [0.3, -0.3, 1]])
RAYS = RAYS / np.linalg.norm(RAYS, axis=1, keepdims=True)
LENSES = {
    "plumb_bob": [-0.28, 0.08, 0.001, -0.002, 0],
    "rational_polynomial": [0.6, -0.1, 0.001, 0.001, 0.01, 0.9, -0.02, 0.01],
    "equidistant": [0.05, -0.02, 0.004, 0],
}


def calibration(model="plumb_bob", roi=(0, 0, 0, 0), binning=0, k=MATRIX, r=None, p=None):
    info = SimpleNamespace(
        width=1280,
        height=720,
        distortion_model=model,
        d=LENSES.get(model, [0.1]),
        k=k.ravel(),
        r=np.zeros(9) if r is None else r.ravel(),
        p=np.zeros(12) if p is None else np.pad(p, ((0, 0), (0, 1))).ravel(),
        binning_x=binning,
        binning_y=binning,
        roi=SimpleNamespace(
            **dict(zip(["x_offset", "y_offset", "width", "height"], roi, strict=True))
        ),
    )
    return Calibration.from_message(info)


def opencv_pixels(model):
    project = cv2.fisheye.projectPoints if model == "equidistant" else cv2.projectPoints
    return (
        project(RAYS[:, None], np.zeros(3), np.zeros(3), MATRIX, np.array(LENSES[model]))[0][:, 0]
        + 0.5
    )


@pytest.mark.parametrize("model", LENSES)
@pytest.mark.parametrize(
    ("options", "size", "shift", "scale"),
    [
        ({}, None, 0, 1),
        ({}, (640, 360), 0, 0.5),
        ({"binning": 2}, (640, 360), 0, 0.5),
        ({"roi": (100, 60, 1000, 600), "binning": 2}, None, (100, 60), 0.5),
    ],
)
def test_rays_undo_opencvs_projection(model, options, size, shift, scale):
    camera = calibration(model, **options).camera(size, rectified=False, hull=None)
    np.testing.assert_allclose(camera.rays((opencv_pixels(model) - shift) * scale), RAYS, atol=1e-5)


def test_a_rectified_topic_uses_p_and_r():
    turn, new = (
        Rotation.from_rotvec([0.02, -0.03, 0.01]).as_matrix(),
        MATRIX * [[0.8, 1, 1.02], [1, 0.8, 1], [1, 1, 1]],
    )
    raw = opencv_pixels("plumb_bob")[:2, None] - 0.5
    pixels = (
        cv2.undistortPoints(raw, MATRIX, np.array(LENSES["plumb_bob"]), R=turn, P=new)[:, 0] + 0.5
    )
    camera = calibration(r=turn, p=new).camera(None, rectified=True, hull=None)
    np.testing.assert_allclose(camera.rays(pixels), RAYS[:2], atol=1e-4)


@pytest.mark.parametrize(
    ("options", "size", "words"),
    [
        ({"k": 0 * MATRIX}, None, "empty"),
        ({"k": np.nan * MATRIX}, None, "NaN"),
        ({"model": "omni"}, None, "unknown"),
        ({}, (640, 480), "cropped"),
    ],
)
def test_a_calibration_that_cannot_be_right_is_refused(options, size, words):
    with pytest.raises(GeometryError, match=words):
        calibration(**options).camera(size, rectified=False, hull=None)


def sighted(xyxy, view, target=True):
    found = Detections(np.array(xyxy, float), np.ones(len(xyxy)), np.zeros(len(xyxy), int))
    return sight(found, np.full(len(xyxy), target), view, TrackerSettings(), np.ones(2))


def test_the_waterline_meets_the_water_where_trigonometry_says():
    # A level camera 2 m up: 128 pixels below the centre is a slope of 1 in 5.
    found = sighted([[630, 480, 650, 488]], View.fixed(Camera.from_fov(SIZE, 90), 2, 0))
    np.testing.assert_allclose(found.point, [[10 + DEPTH, 0]], atol=0.01)
    assert found.size[0] == pytest.approx(20 / 640 * 10, rel=0.02)


def test_from_straight_above_the_centre_stands_for_the_object():
    found = sighted([[620, 340, 660, 380], [684, 340, 724, 380]], View.fixed(CAMERA, 5, 90))
    np.testing.assert_allclose(found.point, [[0, 0], [0, -0.5]], atol=0.01)


def test_a_camera_mounted_upside_down_finds_the_same_waterline():
    xyxy = boxes_of([6, 1], optical_pose()).xyxy
    flipped = np.tile(SIZE, 2) - xyxy[:, [2, 3, 0, 1]]
    found = sighted(flipped, View(camera=CAMERA, pose=optical_pose(roll=180)))
    np.testing.assert_allclose(found.point, [[6 + DEPTH, 1]], atol=0.02)


def test_what_cannot_be_litter_afloat_is_dropped():
    hull = np.array([[0.3, 1], [0.5, 0.85], [0.7, 1]])
    view = View.fixed(Camera(SIZE, MATRIX, hull=hull), 1, 0)
    sky, far, huge, tiny = (
        [600, 100, 620, 120],
        [600, 365, 610, 370],
        [100, 400, 1100, 440],
        [900, 700, 901, 701],
    )
    bow, broken, fine = [620, 680, 660, 700], [np.nan, 0, 9, np.inf], [600, 440, 630, 450]
    assert sighted([sky, far, huge, tiny, bow, broken, fine], view).box.tolist() == [6]
    assert len(sighted([huge], view, target=False)) == 1
    assert view.sees(np.array([[5, 0], [5, 6], [-5, 0], [1.9, 0]])).tolist() == [
        True,
        False,
        False,
        False,
    ]


def test_uncertainty_grows_along_the_line_of_sight_and_with_a_level_pose():
    def sigmas(level):
        tracker, pose = Tracker(), optical_pose()
        for frame in range(12):
            tracks = tracker.update(
                frame / 10,
                boxes_of([[3, 0], [9, 0]], pose),
                View(camera=CAMERA, pose=pose, level=level),
            )
        return np.sqrt(tracks.covariance.diagonal(axis1=1, axis2=2))

    (near, _), (along, across) = sigmas(False)
    assert along > 3 * max(near, across)
    assert along == pytest.approx((9**2 + 1) * np.radians(0.3), rel=0.4)
    assert sigmas(True)[1, 0] > 2 * along


def test_the_bearings_derivatives_match_differences():
    view, point = View.fixed(CAMERA, 2, 10), np.array([[5.0, -3]])
    bearing, slope = view.bearings(point)
    np.testing.assert_allclose(
        (view.bearings(point + 1e-6 * np.eye(2))[0] - bearing).T / 1e-6, slope[0], atol=1e-5
    )
    rays = Rotation.from_rotvec(-1e-6 * np.eye(3)).apply(np.array([5, -3, -2]) / 38**0.5)
    np.testing.assert_allclose(
        (rays[:, :2] / (1 - rays[:, 2:]) - bearing).T / 1e-6, by_turn(bearing)[0], atol=1e-5
    )


TRANSFORMS = [
    ("map", "odom", None, (100, 0, 0, 0, 0, 0, 1)),
    ("/base_link", "camera", None, (1, 0, 2, 0, 0, 0, 1)),
    ("odom", "base_link", 11.0, (2, 0, 0, *Rotation.from_euler("z", -170, degrees=True).as_quat())),
    ("odom", "base_link", 10.5, (0, 0, 0, *Rotation.from_euler("z", 170, degrees=True).as_quat())),
    ("odom", "base_link", 13.0, (9, 0, 0, 0, 0, 0, 1)),
    ("odom", "base_link", 12.0, (np.nan, 0, 0, 0, 0, 0, 1)),
]


@pytest.fixture
def history():
    poses = PoseHistory(max_gap=1.1)
    for each in TRANSFORMS:
        poses.add(*each)
    return poses


def test_a_pose_is_interpolated_the_short_way_round(history):
    pose, gap = history.lookup("map", "camera", 10.75)
    np.testing.assert_allclose(pose[:3], [[-1, 0, 0, 100], [0, -1, 0, 0], [0, 0, 1, 2]], atol=1e-9)
    np.testing.assert_allclose(
        history.lookup("camera", "map", 10.75)[0] @ pose, np.eye(4), atol=1e-9
    )
    assert gap == 0.5


def test_a_stale_or_missing_pose_is_never_used(history):
    for stamp, frame, error, words in [
        (13.1, "camera", NotYet, "has NaN"),
        (9, "camera", NotYet, "newer"),
        (12, "camera", GeometryError, "gaps"),
        (11, "mast", NotYet, "base_link, camera, map, odom"),
    ]:
        with pytest.raises(error, match=words):
            history.lookup("odom", frame, stamp)


def test_a_correction_of_odom_is_a_step_and_not_a_ramp(history):
    for stamp, x in (10.0, 100), (11.0, 103):
        history.add("map", "odom", stamp, (x, 0, 0, 0, 0, 0, 1))
    assert [history.lookup("map", "odom", stamp)[0][0, 3] for stamp in (10.9, 11.5)] == [100, 103]
    with pytest.raises(NotYet):
        history.lookup("map", "odom", 13)


def test_a_looped_bag_keeps_only_static_transforms(history):
    history.add("odom", "base_link", 1.0, (5, 0, 0, 0, 0, 0, 1))
    assert history.lookup("odom", "camera", 1.0)[0][0, 3] == 6
    with pytest.raises(NotYet):
        history.lookup("odom", "camera", 10.75)
    history.add("odom", "base_link", 1.5, (7, 0, 0, 0, 0, 0, 1))
    assert history.lookup("odom", "camera", 1.25)[0][0, 3] == 7
    with pytest.raises(NotYet):
        history.lookup("odom", "camera", 13)


def test_a_transform_that_comes_very_late_costs_no_other():
    poses = PoseHistory(max_gap=1.1)
    for stamp in 20, 20.5, 3, 21, 4:
        poses.add("odom", "base_link", stamp, (stamp, 0, 0, 0, 0, 0, 1))
    assert [poses.lookup("odom", "base_link", each)[0][0, 3] for each in (20.25, 21)] == [20.25, 21]


@pytest.mark.parametrize(("parent", "child"), [("odom", "/odom"), ("", "base_link"), ("odom", "")])
def test_a_transform_that_tf2_ignores_changes_nothing(history, parent, child):
    before = history.lookup("odom", "camera", 10.6)[0]
    history.add(parent, child, None, (5, 0, 0, 0, 0, 0, 1))
    np.testing.assert_array_equal(history.lookup("odom", "camera", 10.6)[0], before)


def test_agrees_with_tf2(history):
    buffer = pytest.importorskip("tf2_ros").Buffer()
    from geometry_msgs.msg import TransformStamped
    from rclpy.time import Time

    for parent, child, stamp, value in TRANSFORMS[:-1]:
        message = TransformStamped(child_frame_id=child)
        message.header.frame_id, message.header.stamp = (
            parent.lstrip("/"),
            Time(nanoseconds=int((stamp or 0) * 1e9)).to_msg(),
        )
        at, q = message.transform.translation, message.transform.rotation
        at.x, at.y, at.z, q.x, q.y, q.z, q.w = map(float, value)
        (buffer.set_transform if stamp else buffer.set_transform_static)(message, "test")
    at = buffer.lookup_transform(
        "map", "camera", Time(nanoseconds=10_600_000_000)
    ).transform.translation
    np.testing.assert_allclose(
        history.lookup("map", "camera", 10.6)[0][:3, 3], [at.x, at.y, at.z], atol=1e-9
    )

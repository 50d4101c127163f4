"""The tracker's topics under ``debris/``."""

import array
from collections.abc import Callable
from typing import Any

import numpy as np

from water_perception.messages.kinds import Kinds
from water_perception.messages.markers import Markers
from water_perception.messages.outgoing import as_bytes
from water_perception.messages.stamps import stamp_fields
from water_perception.messages.topics import CLOUD_TOPIC, ROUTE_TOPIC, TRACKS_TOPIC
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.table import Tracks

MARKER_PERIOD, DENSITY_PERIOD = 0.2, 1.0
CLOUD = np.dtype(
    [
        (name, "<u4" if name == "id" else "<f4")
        for name in ("x", "y", "z", "vx", "vy", "id", "score")
    ]
)
HEIGHT_VARIANCE = 0.05**2
UNKNOWN_ANGLE = np.pi**2 / 3


class MapOutputs:
    """Builds a message only while someone listens, except the density map, which is latched.

    ``publisher`` takes a class, a topic and whether to latch, and gives what rclpy would.
    """

    def __init__(
        self, mapper: Mapper, kinds: Kinds, publisher: Callable[[Any, str, bool], Any]
    ) -> None:
        self._mapper, self._kinds, self._markers = mapper, kinds, Markers(kinds)
        self._tracks = publisher(kinds.Detection3DArray, TRACKS_TOPIC, False)
        self._cloud = publisher(kinds.PointCloud2, CLOUD_TOPIC, False)
        self._route = publisher(kinds.Path, ROUTE_TOPIC, False)
        self._density = publisher(kinds.OccupancyGrid, "debris/density", True)
        self._shapes = publisher(kinds.MarkerArray, "debris/markers", False)
        self._header: Any = None
        self._spare: list[Any] = []
        self._marked = self._gridded = -np.inf

    def publish(self, now: float) -> None:
        mapper, kinds = self._mapper, self._kinds
        assert mapper.view
        tracks, z = mapper.tracker.tracks, float(mapper.view.water)
        self._header = header = kinds.Header(
            stamp=kinds.Time(**stamp_fields(mapper.tracker.stamp)),
            frame_id=mapper.settings.fixed_frame,
        )
        if self._tracks.get_subscription_count():
            self._tracks.publish(track_array(kinds, header, tracks, z, self._spare))
        if self._cloud.get_subscription_count():
            self._cloud.publish(cloud(kinds, header, tracks, z))
        if self._route.get_subscription_count():
            self._route.publish(path(kinds, header, mapper.boat[:2], mapper.route(), z))
        if self._shapes.get_subscription_count() and now - self._marked >= MARKER_PERIOD:
            self._marked = now
            views = [
                feed.last_view
                for feed in mapper.feeds
                if feed.last_view and not feed.health.silent(now)
            ]
            outlines = [view.footprint(view.reach(mapper.settings.max_range)) for view in views]
            self._shapes.publish(self._markers.draw(header, tracks, outlines, mapper.boat[:2], z))
        if now - self._gridded >= DENSITY_PERIOD:
            self._gridded = now
            self._density.publish(
                grid(kinds, header, *mapper.density.grid(tracks), mapper.density.resolution, z)
            )

    def stop(self) -> None:
        """Tell the planner, once, that there is nowhere to go, and clear RViz."""
        if self._header:
            self._route.publish(self._kinds.Path(header=self._header))
            self._shapes.publish(self._markers.replace([], self._header))
            self._header = None


def track_array(kinds: Kinds, header: Any, tracks: Tracks, z: float, spare: list[Any]) -> Any:
    """Fills in the spare detections and adds to them: making one takes longer than all the rest."""
    while len(spare) < len(tracks):
        spare.append(detection := kinds.Detection3D(results=[kinds.ObjectHypothesisWithPose()]))
        detection.bbox.center = detection.results[0].pose.pose
    message = kinds.Detection3DArray(header=header)
    covariances = np.tile(
        np.diag([0, 0, HEIGHT_VARIANCE, *[UNKNOWN_ANGLE] * 3]), (len(tracks), 1, 1)
    )
    covariances[:, :2, :2] = tracks.covariance
    columns = (
        tracks.id,
        tracks.position,
        tracks.last_seen,
        tracks.size,
        tracks.score,
        tracks.class_name,
    )
    rows = zip(*(each.tolist() for each in columns), covariances.reshape(-1, 36), strict=True)
    for (track, (x, y), seen, size, score, name, covariance), detection in zip(
        rows, spare, strict=False
    ):
        result, detection.id = detection.results[0], str(track)
        result.hypothesis.class_id, result.hypothesis.score = name, score
        position = result.pose.pose.position
        position.x, position.y, position.z, result.pose.covariance = x, y, z, covariance
        detection.header.frame_id = header.frame_id
        detection.header.stamp.sec, detection.header.stamp.nanosec = stamp_fields(seen).values()
        sides = detection.bbox.size
        sides.x, sides.y, sides.z = size, size, min(size, 0.2)
        message.detections.append(detection)
    return message


def cloud(kinds: Kinds, header: Any, tracks: Tracks, z: float) -> Any:
    points = np.empty(len(tracks), CLOUD)
    names = CLOUD.names or ()
    for name, column in zip(
        names, (*tracks.position.T, z, *tracks.velocity.T, tracks.id, tracks.score), strict=True
    ):
        points[name] = column
    fields = [
        kinds.PointField(
            name=name,
            offset=4 * index,
            datatype=kinds.PointField.UINT32 if name == "id" else kinds.PointField.FLOAT32,
            count=1,
        )
        for index, name in enumerate(names)
    ]
    return kinds.PointCloud2(
        header=header,
        height=1,
        width=len(points),
        fields=fields,
        point_step=CLOUD.itemsize,
        row_step=points.nbytes,
        data=as_bytes(points),
        is_dense=True,
    )


def path(kinds: Kinds, header: Any, start: np.ndarray, points: np.ndarray, z: float) -> Any:
    """A pose at each point, facing the way in which the boat arrives."""
    message, headings = (
        kinds.Path(header=header),
        np.angle(np.diff(np.vstack([start, points]), axis=0) @ [1, 1j]),
    )
    for (x, y), heading in zip(points.tolist(), headings, strict=True):
        stop = kinds.PoseStamped(header=header)
        stop.pose.position.x, stop.pose.position.y, stop.pose.position.z = x, y, z
        stop.pose.orientation.z, stop.pose.orientation.w = (
            float(np.sin(heading / 2)),
            float(np.cos(heading / 2)),
        )
        message.poses.append(stop)
    return message


def grid(
    kinds: Kinds, header: Any, corner: np.ndarray, cells: np.ndarray, resolution: float, z: float
) -> Any:
    message = kinds.OccupancyGrid(header=header, data=array.array("b", cells.tobytes()))
    info = message.info
    info.map_load_time, info.resolution, (info.height, info.width) = (
        header.stamp,
        resolution,
        cells.shape,
    )
    info.origin.position = kinds.Point(x=float(corner[0]), y=float(corner[1]), z=z)
    return message

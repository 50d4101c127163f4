"""Subscriptions to TF and CameraInfo, alike for the tracker and for ``doctor``."""

from collections.abc import Callable
from functools import partial

from sensor_msgs.msg import CameraInfo
from tf2_msgs.msg import TFMessage

from water_perception.messages.calibration import Calibration
from water_perception.messages.incoming import add_transforms
from water_perception.nodes.base import STATIC, ManagedNode
from water_perception.nodes.following import Follower
from water_perception.tracking.feeds import CameraFeed
from water_perception.tracking.mapper import Mapper


def follow_geometry(node: ManagedNode, mapper: Mapper, on_pose: Callable[[], None]) -> None:
    def on_tf(static: bool, message: TFMessage) -> None:
        add_transforms(mapper.poses, message, static=static)
        on_pose()

    def on_info(feed: CameraFeed, message: CameraInfo, _: int) -> None:
        feed.calibration = Calibration.from_message(message)

    if not mapper.settings.camera_height:
        node.subscribe(TFMessage, "/tf", partial(on_tf, False), 200)
        node.subscribe(TFMessage, "/tf_static", partial(on_tf, True), STATIC)
    for feed in mapper.feeds:
        Follower(node, feed.info_topic, [CameraInfo], partial(on_info, feed))

"""A boat that publishes all that the tracker needs, over real DDS."""

import numpy as np
from rclpy.qos import qos_profile_sensor_data
from scenes import MATRIX, boxes_of, optical_pose
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CameraInfo, NavSatFix
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray

from water_perception.messages import outgoing
from water_perception.nodes.base import LATCHED

POINTS = np.array([[25.0, 1], [27, -2]])


class Boat:
    """Lies at x = 20, with frames of its own, since /tf is shared with other tests."""

    def __init__(self, probe):
        self.probe, self.points = probe, POINTS
        self.base, self.optical = (
            f"{probe.get_namespace()[1:]}_{name}" for name in ("base", "optical")
        )
        self._tf = probe.create_publisher(TFMessage, "/tf", 10)
        self._info = probe.create_publisher(
            CameraInfo, "camera/camera_info", qos_profile_sensor_data
        )
        self._boxes = probe.create_publisher(Detection2DArray, "camera/detections", 10)
        self._fix = probe.create_publisher(NavSatFix, "gps/fix", qos_profile_sensor_data)
        turn = Rotation.from_matrix(optical_pose()[:3, :3]).as_quat().tolist()
        mount = self._transform(Header(frame_id=self.base), self.optical, {"z": 1.0}, turn)
        probe.create_publisher(TFMessage, "/tf_static", LATCHED).publish(mount)

    def send(self, *, stamp=None, x=20.0, tf=True, matrix=MATRIX, found=None):
        stamp = stamp or self.probe.get_clock().now().to_msg()
        header = Header(stamp=stamp, frame_id=self.optical)
        self._info.publish(CameraInfo(header=header, width=1280, height=720, k=matrix.ravel()))
        fix = NavSatFix(header=Header(stamp=stamp), latitude=52.0, longitude=5.0)
        fix.status.status = 0
        self._fix.publish(fix)
        found = boxes_of(self.points, optical_pose((20, 0, 0))) if found is None else found
        self._boxes.publish(outgoing.detection_array(header, found, ["bottle"]))
        if tf:
            place, turn = {"x": x, "z": 3.0}, [1e-4, 0.0, 0.0, 1.0]
            self._tf.publish(
                self._transform(Header(stamp=stamp, frame_id="odom"), self.base, place, turn)
            )
        return header

    def until(self, condition):
        return self.probe.until(condition, self.send)

    def _transform(self, header, child, shift, turn):
        transform = {"translation": shift, "rotation": dict(zip("xyzw", turn, strict=True))}
        return outgoing.fill(
            TFMessage(),
            {"transforms": [{"header": header, "child_frame_id": child, "transform": transform}]},
        )


def ids(messages):
    return [int(each.id) for each in messages[-1].detections] if messages else None


def places(poses):
    return [[each.position.x, each.position.y, each.position.z] for each in poses]

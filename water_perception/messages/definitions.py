"""The fields of the message types that neither the ROS wheels nor rosbags know.

They are the same on Humble, Jazzy and Rolling. A test holds their type hashes to upstream's.
"""

_HEADER = "std_msgs/Header header"
_RESULTS = "ObjectHypothesisWithPose[] results"

DEFINITIONS: dict[str, dict[str, list[str]]] = {
    "vision_msgs": {
        "Point2D": ["float64 x", "float64 y"],
        "Pose2D": ["Point2D position", "float64 theta"],
        "BoundingBox2D": ["Pose2D center", "float64 size_x", "float64 size_y"],
        "BoundingBox3D": ["geometry_msgs/Pose center", "geometry_msgs/Vector3 size"],
        "ObjectHypothesis": ["string class_id", "float64 score"],
        "ObjectHypothesisWithPose": [
            "ObjectHypothesis hypothesis",
            "geometry_msgs/PoseWithCovariance pose",
        ],
        "Detection2D": [_HEADER, _RESULTS, "BoundingBox2D bbox", "string id"],
        "Detection3D": [_HEADER, _RESULTS, "BoundingBox3D bbox", "string id"],
        "Detection2DArray": [_HEADER, "Detection2D[] detections"],
        "Detection3DArray": [_HEADER, "Detection3D[] detections"],
        "VisionClass": ["uint16 class_id", "string class_name"],
        "LabelInfo": [_HEADER, "VisionClass[] class_map", "float32 threshold"],
    },
    "tf2_msgs": {"TFMessage": ["geometry_msgs/TransformStamped[] transforms"]},
}

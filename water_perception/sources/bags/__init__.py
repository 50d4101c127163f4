"""ROS 1 and ROS 2 recordings, whole or cut short, without ROS."""

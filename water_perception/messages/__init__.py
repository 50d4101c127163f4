"""ROS messages to and from plain arrays. Nothing here imports ROS."""

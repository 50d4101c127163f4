"""Plays a bag into the live nodes and RViz, on the bag's clock, once the nodes are ready."""

from pathlib import Path

from ament_index_python.packages import get_packages_with_prefixes
from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration


def generate_launch_description() -> LaunchDescription:
    detect = PythonLaunchDescriptionSource(str(Path(__file__).with_name("detect.launch.py")))
    given = {"source": LaunchConfiguration("bag"), "use_sim_time": "true"}
    return LaunchDescription(
        [
            DeclareLaunchArgument(
                "bag", description="a ROS 2 bag folder, or a .mcap, .db3 or ROS 1 .bag file"
            ),
            DeclareLaunchArgument(
                "loop", default_value="false", description="true starts again at the end"
            ),
            DeclareLaunchArgument(
                "rviz",
                default_value=str("rviz2" in get_packages_with_prefixes()).lower(),
                description="true starts RViz; by default it does if it is installed",
            ),
            IncludeLaunchDescription(detect, launch_arguments=given.items()),
        ]
    )

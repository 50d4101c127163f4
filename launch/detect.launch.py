"""Starts the detector and the tracker and, if asked to, a source of images and RViz."""

import time
from pathlib import Path
from typing import Any

import yaml
from ament_index_python.packages import get_package_share_directory
from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from water_perception.messages.topics import beside

PACKAGE = "water_perception"
USER_MISTAKE = 2
STARTING = 20.0

# An argument that is left empty leaves its parameter to params_file, or else to the node's default.
PARAMETERS: dict[str, tuple[type, str]] = {
    "model": (str, "skimmer (default), improved, aplight, a model folder, or a .pt or .onnx file"),
    "trust_model": (bool, "true allows a .pt file, which can run any code as it loads"),
    "device": (str, "auto (default), cpu, cuda or cuda:N"),
    "confidence": (float, "the lowest score to publish; by default the model's"),
    "tiles": (int, "for large images: also look at this many tiles across and down"),
    "skip_sky": (bool, "true spends the detector's pixels below the horizon"),
    "source": (str, "an image, folder, video, bag or camera device to publish as the camera"),
    "loop": (bool, "false plays the source once"),
    "speed": (float, "for a bag: its seconds in each real one (default 1)"),
    "start": (float, "for a bag: the seconds into it at which to start"),
    "end": (float, "for a bag: the seconds into it at which to end"),
    "fixed_frame": (str, "the frame of all positions (default odom)"),
    "base_frame": (str, "the boat's frame (default base_link)"),
    "water_level": (float, "metres from the origin of base_frame up to the water (default 0)"),
    "camera_height": (float, "for a fixed camera without TF: its metres above the water"),
    "camera_pitch": (float, "for a fixed camera: the degrees by which it looks down"),
    "camera_fov": (float, "for a camera without CameraInfo: its horizontal degrees of view"),
    "use_sim_time": (bool, "true follows /clock"),
}
OTHERS = {
    "image_topic": ("", "the camera's topic (default camera/image_raw), or several with commas"),
    "params_file": ("", "a ROS parameter file, such as a copy of config/params.yaml"),
    "tracker": ("true", "false leaves the tracker out"),
    "rviz": ("false", "true starts RViz"),
    "namespace": ("", "a namespace for all nodes and their topics"),
}


def start(context: LaunchContext) -> list[Node]:
    given = {name: context.launch_configurations[name] for name in [*PARAMETERS, *OTHERS]}
    overrides: dict[str, Any] = {
        name: ParameterValue(
            given[name] if kind is str else LaunchConfiguration(name), value_type=kind
        )
        for name, (kind, _) in PARAMETERS.items()
        if given[name]
    }
    if given["image_topic"]:
        overrides["cameras"] = [topic.strip() for topic in given["image_topic"].split(",")]
    if given["source"]:
        overrides["started_with"] = ["detector", *["tracker"] * _is_on(context, "tracker")]
    files = [Path(given["params_file"]).expanduser()] if given["params_file"] else []
    if files and not files[0].is_file():  # launch_ros would only warn, and run on the defaults.
        raise FileNotFoundError(f"params_file {files[0]} does not exist")
    shared = {"namespace": given["namespace"], "output": "screen"}
    wanted = {
        "detector": True,
        "tracker": _is_on(context, "tracker"),
        "image_source": bool(given["source"]),
    }
    launched = time.monotonic()

    def end_if_hopeless(event: Any, _: LaunchContext) -> list[Shutdown]:
        """Otherwise a node that dies is started again."""
        never_started = event.returncode > 0 and time.monotonic() - launched < STARTING
        return [Shutdown()] if never_started or event.returncode == USER_MISTAKE else []

    nodes = [
        Node(
            package=PACKAGE,
            executable=executable,
            name=executable.removeprefix("image_"),  # Named, arguments win over params_file.
            parameters=[*files, overrides] if overrides else files,
            on_exit=end_if_hopeless,
            respawn=executable != "image_source",
            respawn_delay=1.0,
            **shared,
        )
        for executable in wanted
        if wanted[executable]
    ]
    if _is_on(context, "rviz"):
        # Fail here if RViz is missing. Found out later, launch would quit and leave the nodes running.
        get_package_share_directory("rviz2")
        written = _tracker_parameters(files[0]) if files else {}
        camera = (overrides.get("cameras") or written.get("cameras") or ["camera/image_raw"])[0]
        frame = given["fixed_frame"] or written.get("fixed_frame", "odom")
        config = Path(get_package_share_directory(PACKAGE), "config", f"{PACKAGE}.rviz")
        rviz = Node(
            package="rviz2",
            executable="rviz2",
            arguments=["-d", str(config), "-f", frame],
            parameters=[{"use_sim_time": overrides.get("use_sim_time", False)}],
            remappings=[("camera/detections/image", beside(camera, "detections/image"))],
            **shared,
        )
        nodes.append(rviz)
    return nodes


def _is_on(context: LaunchContext, name: str) -> bool:
    return bool(IfCondition(LaunchConfiguration(name)).evaluate(context))


def _tracker_parameters(file: Path) -> dict[str, Any]:
    """What the file gives the tracker, so that RViz shows the same camera and frame."""
    sections = (
        each
        for name, each in yaml.safe_load(file.read_bytes()).items()
        if name.endswith(("*", "tracker"))
    )
    return {
        name: value for each in sections for name, value in each.get("ros__parameters", {}).items()
    }


def generate_launch_description() -> LaunchDescription:
    arguments = {name: ("", text) for name, (_, text) in PARAMETERS.items()} | OTHERS
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=text)
        for name, (default, text) in arguments.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=start)])

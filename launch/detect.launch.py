"""Starts the detector, and a source of images if one is named."""

from pathlib import Path
from typing import Any

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

PACKAGE = "water_perception"
USER_MISTAKE = 2

# An argument that is left empty leaves its parameter to params_file, or else to the node's default.
PARAMETERS: dict[str, tuple[type, str]] = {
    "model": (str, "improved (default), aplight, a model folder, or a .pt or .onnx file"),
    "trust_model": (bool, "true allows a .pt file, which can run any code as it loads"),
    "device": (str, "auto (default), cpu, cuda or cuda:N"),
    "confidence": (float, "the lowest score to publish; by default the model's"),
    "source": (str, "an image, folder, video or camera device to publish as the camera"),
    "use_sim_time": (bool, "true follows /clock"),
}
OTHERS = {
    "image_topic": ("", "the camera's topic (default camera/image_raw), or several with commas"),
    "params_file": ("", "a ROS parameter file, such as a copy of config/params.yaml"),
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
    files = [Path(given["params_file"]).expanduser()] if given["params_file"] else []
    if files and not files[0].is_file():  # launch_ros would only warn, and run on the defaults.
        raise FileNotFoundError(f"params_file {files[0]} does not exist")
    executables = ["detector", *["image_source"] * bool(given["source"])]
    return [
        Node(
            package=PACKAGE,
            executable=executable,
            namespace=given["namespace"] or None,
            parameters=[*files, overrides] if overrides else files,
            output="screen",
            on_exit=lambda event, _: [Shutdown()] if event.returncode == USER_MISTAKE else None,
        )
        for executable in executables
    ]


def generate_launch_description() -> LaunchDescription:
    arguments = {name: ("", text) for name, (_, text) in PARAMETERS.items()} | OTHERS
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=text)
        for name, (default, text) in arguments.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=start)])

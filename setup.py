"""Ranges are here; ``constraints.txt`` pins them for ``./run``."""

from pathlib import Path

from setuptools import find_packages, setup

NAME = "water_perception"

ROS_WHEELS = {
    "rclpy": "7.1.6",
    "rmw-fastrtps-cpp": "8.4.3",
    "diagnostic-msgs": "5.3.6",
    "nav-msgs": "5.3.6",
    "sensor-msgs": "5.3.6",
    "std-srvs": "5.3.6",
    "visualization-msgs": "5.3.6",
    # The rest are for building vision_msgs and tf2_msgs.
    "ament-cmake": "2.5.4",
    "ament-cmake-gmock": "2.5.4",
    "ament-cmake-gtest": "2.5.4",
    "ament-cmake-include-directories": "2.5.4",
    "ament-cmake-pytest": "2.5.4",
    "ament-cmake-ros": "0.12.0",
    "ament-package": "0.16.4",
    "python-cmake-module": "0.11.1",
    "rosidl-core-generators": "0.2.0",
    "rosidl-default-generators": "1.6.0",
}
TORCH = [
    "onnx>=1.16",
    "safetensors>=0.4",
    "torch>=2.5",
    "ultralytics-opencv-headless>=8.4.190,<8.5",
]


def shared(folder: str) -> tuple[str, list[str]]:
    return f"share/{NAME}/{folder}", [str(path) for path in Path(folder).glob("*.*")]


setup(
    name=NAME,
    version="0.7.2",
    description="Floating debris detection and tracking for cleanup boats, for ROS 2",
    license="AGPL-3.0-only",
    python_requires=">=3.10",
    packages=find_packages(include=[NAME, f"{NAME}.*"]),
    package_data={NAME: ["weights/*/*", "drawing/templates/*", "py.typed"]},
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{NAME}"]),
        (f"share/{NAME}", ["package.xml"]),
        shared("launch"),
        shared("config"),
    ],
    install_requires=[
        "faster-coco-eval>=1.8.1,<2",  # We read its matches, which it does not promise to keep.
        "jinja2>=3",
        "numpy>=1.21",
        "opencv-python-headless>=4.8",
        "openvino>=2025.4",
        "openvino-telemetry>=2026.5",  # The first that an environment variable turns off.
        "pillow>=9",
        "pyproj>=3.3",
        "pyyaml>=5.4",
        "rich>=13.8",
        "rosbags>=0.11",
        "scipy>=1.8",
        "typer>=0.27",
    ],
    extras_require={
        "ros": [
            *(f"ros-jazzy-{name}=={version}" for name, version in ROS_WHEELS.items()),
            "catkin-pkg",
            "cmake>=3.20,<4",
            "ninja",
            "setuptools",
        ],
        "gpu": TORCH,
        "train": [*TORCH, "lap>=0.5.12", "matplotlib>=3.7", "nncf>=2.19", "psutil", "timm>=1.0.9"],
        "ncnn": ["ncnn", "pnnx"],
        "test": [
            "colcon-core",
            "colcon-python-setup-py",
            "colcon-ros",
            "colcon-bash",
            "mypy",
            "ncnn",
            "pnnx",
            "pycocotools",
            "pytest",
            "pytest-rerunfailures",
            "pytest-xdist",
            "ruff",
            "tabulate",  # For TrackEval, which ./run adds without its other demands.
            "types-PyYAML",
        ],
    },
    entry_points={
        "console_scripts": [
            f"water-perception = {NAME}.cli.main:main",
            f"detector = {NAME}.nodes.running:detector",
            f"tracker = {NAME}.nodes.running:tracker",
            f"simulator = {NAME}.nodes.running:simulator",
            f"example_planner = {NAME}.nodes.running:example_planner",
            f"image_source = {NAME}.nodes.running:source",
        ]
    },
)

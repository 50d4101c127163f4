"""Makes sure that rclpy and the message packages import, building the packages if it must."""

import fcntl
import importlib
import logging
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.util import find_spec
from pathlib import Path

from water_perception.errors import WaterPerceptionError
from water_perception.files import replace_file
from water_perception.messages.definitions import DEFINITIONS

log = logging.getLogger(__name__)

CMAKE = """cmake_minimum_required(VERSION 3.20)
project({name})
foreach(dependency ament_cmake rosidl_default_generators std_msgs geometry_msgs)
  find_package(${{dependency}} REQUIRED)
endforeach()
rosidl_generate_interfaces({name} {files} DEPENDENCIES std_msgs geometry_msgs)
ament_package()
"""
MANIFEST = """<package format="3">
  <name>{name}</name>
  <version>0.0.0</version>
  <description>The part of {name} that water_perception uses.</description>
  <maintainer email="maintainers@example.org">water_perception maintainers</maintainer>
  <license>AGPL-3.0-only</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""


def ensure_interfaces() -> None:
    """Build what is missing beside the ROS wheels. A real ROS is never touched."""
    if not find_spec("rclpy"):
        raise WaterPerceptionError(
            "ROS 2 is not available: source its setup file or, on a machine without ROS, "
            "run pip install '.[ros]' in the water_perception checkout"
        )
    if not (missing := _missing()):
        return
    if not find_spec("ros_wheels_bootstrapper"):
        distro = os.environ.get("ROS_DISTRO", "DISTRO")
        packages = " ".join(f"ros-{distro}-{name.replace('_', '-')}" for name in missing)
        raise WaterPerceptionError(f"{' and '.join(missing)} not found: apt install {packages}")
    with Path(sys.prefix, ".water_perception.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Nodes start together; one builds and the others wait.
        for name in _missing():
            log.warning(
                "Building the ROS message package %s. This is done once, within a minute.", name
            )
            _build(name)
    importlib.invalidate_caches()


def _missing() -> list[str]:
    importlib.invalidate_caches()
    return [name for name in DEFINITIONS if not find_spec(name)]


def _build(name: str) -> None:
    if not shutil.which("g++"):
        raise WaterPerceptionError(f"building {name} needs a C++ compiler: apt install g++")
    prefix, site = Path(sys.prefix), Path(sysconfig.get_path("platlib"))
    _forget_the_build_machine(prefix)
    with tempfile.TemporaryDirectory(prefix=".build-", dir=prefix) as temporary:
        source, stage = Path(temporary, name), Path(temporary, "stage")
        _write_package(name, source)
        options = {
            "CMAKE_BUILD_TYPE": "Release",
            "CMAKE_INSTALL_PREFIX": prefix,
            "BUILD_TESTING": "OFF",
        }
        options["Python3_EXECUTABLE"] = sys.executable
        for arguments in (
            ["-B", "build", "-G", "Ninja", *(f"-D{key}={value}" for key, value in options.items())],
            ["--build", "build"],
            ["--install", "build"],
        ):
            _cmake(arguments, source, stage)
        # The Python package arrives last and in one step, so a build that is cut short is redone.
        staged = stage / prefix.relative_to("/")
        module = (stage / site.relative_to("/") / name).rename(source / "module")
        shutil.copytree(staged, prefix, dirs_exist_ok=True)
        module.rename(site / name)


def _forget_the_build_machine(prefix: Path) -> None:
    """The wheels' CMake files name include folders of the machine that made them."""
    for file in prefix.glob("share/*/cmake/export_*__rosidl_generator_pyExport.cmake"):
        replace_file(file, re.sub(rb'"/opt/python/[^"]*"', b'""', file.read_bytes()))


def _write_package(name: str, folder: Path) -> None:
    (folder / "msg").mkdir(parents=True)
    for message, fields in DEFINITIONS[name].items():
        (folder / "msg" / f"{message}.msg").write_text("\n".join(fields))
    files = " ".join(f"msg/{message}.msg" for message in DEFINITIONS[name])
    (folder / "CMakeLists.txt").write_text(CMAKE.format(name=name, files=files))
    (folder / "package.xml").write_text(MANIFEST.format(name=name))


def _cmake(arguments: list[str], source: Path, stage: Path) -> None:
    environment = os.environ | {
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
        "AMENT_PREFIX_PATH": sys.prefix,
        "CMAKE_PREFIX_PATH": sys.prefix,
        "DESTDIR": str(stage),
    }
    record = Path(sys.prefix, "interfaces.log")
    with record.open("w") as output:
        command = ["cmake", *arguments]
        status = subprocess.call(command, cwd=source, env=environment, stdout=output, stderr=output)
    if status:
        raise WaterPerceptionError(
            f"building {source.name} failed: it needs g++ and Python's headers (python3-dev); see {record}"
        )

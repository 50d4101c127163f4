from importlib.util import find_spec

from water_perception.standalone.interfaces import ensure_interfaces

if find_spec("rclpy"):
    ensure_interfaces()
else:
    collect_ignore_glob = ["*.py"]

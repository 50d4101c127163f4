"""Running nodes in a process until it is told to stop."""

import gc
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from water_perception.environment import calm_blas, ros_home
from water_perception.errors import WaterPerceptionError, exit_on_mistake, first_line
from water_perception.process import keep_freed_memory
from water_perception.standalone.interfaces import ensure_interfaces


def detector() -> None:
    _main("detector")


def source() -> None:
    _main("source")


def tracker() -> None:
    _main("tracker")


def simulator() -> None:
    _main("simulator")


def example_planner() -> None:
    _main("example_planner")


def _main(name: str) -> None:
    with exit_on_mistake():
        run_nodes([name], sys.argv)


def run_nodes(names: Sequence[str], arguments: Sequence[str], **overrides: Any) -> None:
    """Run the named nodes, each on a thread of its own, until a signal or the first failure.

    The overrides, unless None, win over parameters in the arguments.
    """
    calm_blas()
    with ros_session(arguments) as stop, ExitStack() as stack:
        nodes = []
        for name in names:
            kind = getattr(
                import_module(f"{__package__}.{name}"), f"{name.title().replace('_', '')}Node"
            )
            nodes.append(node := kind())
            stack.callback(node.destroy_node)
        for node in nodes:
            if hasattr(node, "autostart") and not stop.is_set():
                node.autostart(**overrides)
        gc.freeze()  # Or each full collection would stall a frame to go through the libraries.
        spin(nodes, stop)


def keep_to_this_machine() -> None:
    """Give this process and its children a DDS domain of their own, on loopback."""
    os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", ROS_DOMAIN_ID=str(_free_domain()))
    for name in "ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER":
        os.environ.pop(name, None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
        # There, that only adds loopback to the transports of a profile.
        os.environ.pop("FASTRTPS_DEFAULT_PROFILES_FILE", None)


def _free_domain() -> int:
    """One that is not the user's and whose first participant's port is free, so no real boat listens."""
    domains = [215 + (os.getpid() + step) % 17 for step in range(17)]
    for domain in (each for each in domains if str(each) != os.environ.get("ROS_DOMAIN_ID")):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 7410 + 250 * domain))
            return domain
    raise WaterPerceptionError("DDS domains 215 to 231 are all in use: stop another demo first")


@contextmanager
def ros_session(arguments: Sequence[str]) -> Iterator[threading.Event]:
    """rclpy, ready for use. Ctrl-C and SIGTERM set the event, and interrupt nothing."""
    stop = threading.Event()
    signalled = threading.Event()

    def on_signal(*_: Any) -> None:
        signalled.set()
        stop.set()

    before = {each: signal.signal(each, on_signal) for each in (signal.SIGINT, signal.SIGTERM)}
    ensure_interfaces()
    keep_freed_memory()
    import rclpy
    from rclpy.signals import SignalHandlerOptions

    try:
        rclpy.init(args=_with_logging(arguments), signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise WaterPerceptionError(
            f"ROS refused its arguments or params file: {first_line(error)}"
        ) from error
    package = logging.getLogger("water_perception")
    package.handlers, package.propagate = [_ToRos()], False
    package.setLevel(logging.INFO)
    try:
        yield stop
    finally:
        for number, handler in before.items():  # Under launch, one Ctrl-C arrives twice.
            signal.signal(number, signal.SIG_IGN if signalled.is_set() else handler)
        package.handlers, package.propagate = [], True
        rclpy.shutdown()


def _with_logging(arguments: Sequence[str]) -> list[str]:
    """ROS will not start if it cannot make its log file, so on such a disk it logs to the screen alone."""
    folder = Path(os.environ.get("ROS_LOG_DIR") or ros_home() / "log").expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return [*arguments[:1], "--ros-args", "--disable-external-lib-logs", "--", *arguments[1:]]
    return list(arguments)


def spin(nodes: Sequence[Any], stop: threading.Event) -> None:
    with ThreadPoolExecutor(len(nodes)) as pool:
        for thread in [pool.submit(_spin_one, node, stop) for node in nodes]:
            thread.result()


def _spin_one(node: Any, stop: threading.Event) -> None:
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.impl.implementation_singleton import rclpy_implementation

    executor = SingleThreadedExecutor()
    executor.add_node(node)
    try:
        while not stop.is_set():
            try:
                executor.spin_once(timeout_sec=0.1)
            except rclpy_implementation.RCLError as error:
                # rclpy raises this through the executor when asked for an impossible transition.
                node.get_logger().error(first_line(error), throttle_duration_sec=1)
    finally:
        stop.set()
        executor.shutdown()


class _ToRos(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from rclpy.logging import get_logger

        # rclpy ties a severity to the line of code that logs, so each needs its own.
        if record.levelno >= logging.WARNING:
            get_logger("water_perception").warning(record.getMessage())
        else:
            get_logger("water_perception").info(record.getMessage())

"""Running nodes in a process until it is told to stop."""

import ctypes
import logging
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Any

from water_perception.errors import WaterPerceptionError, exit_on_mistake, first_line
from water_perception.standalone.interfaces import ensure_interfaces

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3


def detector() -> None:
    _main("detector")


def source() -> None:
    _main("source")


def _main(name: str) -> None:
    with exit_on_mistake():
        run_nodes([name], sys.argv)


def run_nodes(names: Sequence[str], arguments: Sequence[str]) -> None:
    """Run the named nodes, each on a thread of its own, until a signal or the first failure."""
    with ros_session(arguments) as stop, ExitStack() as stack:
        nodes = []
        for name in names:
            nodes.append(getattr(import_module(f"{__package__}.{name}"), f"{name.title()}Node")())
            stack.callback(nodes[-1].destroy_node)
        spin(nodes, stop)


@contextmanager
def ros_session(arguments: Sequence[str]) -> Iterator[threading.Event]:
    """rclpy, ready for use. Ctrl-C and SIGTERM set the event, and interrupt nothing."""
    stop = threading.Event()
    signals = signal.SIGINT, signal.SIGTERM
    for number in signals:
        signal.signal(number, lambda *_: stop.set())
    ensure_interfaces()
    _keep_freed_memory()
    import rclpy
    from rclpy.signals import SignalHandlerOptions

    try:
        rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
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
        for number in signals:  # Under launch, one Ctrl-C arrives twice.
            signal.signal(number, signal.SIG_IGN)
        package.handlers, package.propagate = [], True
        rclpy.shutdown()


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
        node.autostart()
        while not stop.is_set():
            try:
                executor.spin_once(timeout_sec=0.1)
            except rclpy_implementation.RCLError as error:
                # rclpy raises this through the executor when asked for an impossible transition.
                node.get_logger().error(first_line(error), throttle_duration_sec=1)
    finally:
        stop.set()
        executor.shutdown()


def _keep_freed_memory() -> None:
    """By default glibc hands each frame's memory back, and faulting it in again costs 10 ms."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_MMAP_THRESHOLD, 32 << 20)
    mallopt(M_TRIM_THRESHOLD, 128 << 20)


class _ToRos(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from rclpy.logging import get_logger

        # rclpy ties a severity to the line of code that logs, so each needs its own.
        if record.levelno >= logging.WARNING:
            get_logger("water_perception").warning(record.getMessage())
        else:
            get_logger("water_perception").info(record.getMessage())

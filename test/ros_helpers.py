"""A real rclpy node that starts the product in other processes and talks to it over DDS."""

import contextlib
import os
import signal
import subprocess
import sys
import time
import uuid

from diagnostic_msgs.msg import DiagnosticArray
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import SetParameters
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from std_msgs.msg import Header

from water_perception.messages import outgoing


class UnansweredError(TimeoutError):
    """What a test waited for never came. It holds the logs of the test's processes."""


class Process:
    def __init__(self, line, log, **options):
        self._log = log
        with log.open("w") as output:
            self.child = subprocess.Popen(
                [*map(str, line)],
                stdout=output,
                stderr=output,
                start_new_session=True,
                # A shell's background job ignores Ctrl-C, and launch would inherit that.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                **options,
            )

    @property
    def log(self):
        return self._log.read_text()

    def interrupt(self):
        """Ctrl-C as a terminal sends it, to the whole process group."""
        os.killpg(self.child.pid, signal.SIGINT)
        assert self.child.wait(20) == 0, self.log
        assert "Traceback" not in self.log

    def end(self):
        for number in signal.SIGTERM, signal.SIGKILL:
            with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(self.child.pid, number)
                self.child.wait(5)


class Probe(Node):
    def __init__(self, folder):
        super().__init__("probe", namespace=f"/t{uuid.uuid4().hex[:8]}")
        self._folder, self._processes = folder, []
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)
        self._reports = self.listen(DiagnosticArray, "/diagnostics")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.end()
        self._spinner.shutdown()
        self.destroy_node()

    def start(self, *line, **options):
        self._processes.append(
            Process(line, self._folder / f"{len(self._processes)}.log", **options)
        )
        return self._processes[-1]

    def ros_args(self, parameters):
        words = [word for name, value in parameters.items() for word in ("-p", f"{name}:={value}")]
        return ["--ros-args", "-r", f"__ns:={self.get_namespace()}", *words]

    def start_node(self, name, **parameters):
        code = f"from water_perception.nodes.running import {name}; {name}()"
        return self.start(sys.executable, "-c", code, *self.ros_args(parameters))

    def listen(self, kind, topic, qos=100):
        heard = []
        self.create_subscription(kind, topic, heard.append, qos)
        return heard

    def pause(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self._spinner.spin_once(timeout_sec=left)

    def until(self, condition, meanwhile=lambda: None, period=0.05, seconds=60):
        end = time.monotonic() + seconds
        while not (result := condition()):
            if time.monotonic() > end:
                raise UnansweredError("\n".join(process.log for process in self._processes))
            meanwhile()
            self.pause(period)
        return result

    def status(self, node, subject=""):
        """The newest diagnostic status of that node's about the subject."""
        prefix = f"{self.get_namespace()[1:]}/{node}: "
        statuses = (status for report in reversed(self._reports) for status in report.status)
        return next((s for s in statuses if s.name.startswith(prefix) and subject in s.name), None)

    def until_status(self, node, words, meanwhile=lambda: None, subject=""):
        def said():
            status = self.status(node, subject)
            return status and words in status.message and status

        return self.until(said, meanwhile)

    def call(self, kind, service, **fields):
        client = self.create_client(kind, service)
        self.until(client.service_is_ready)
        self.pause(0.1)  # The reply's way back is matched a moment after the request's.
        future = client.call_async(kind.Request(**fields))
        self.until(future.done, period=0.01)
        self.destroy_client(client)
        return future.result()

    def set(self, node, name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return self.call(SetParameters, f"{node}/set_parameters", parameters=parameters).results[0]

    def change(self, node, label):
        return self.call(
            ChangeState, f"{node}/change_state", transition=Transition(label=label)
        ).success

    def cycle(self, node, times):
        """Take an active node down to unconfigured and up again."""
        client = self.create_client(ChangeState, f"{node}/change_state")
        assert self.change(node, "deactivate")
        for label in (("deactivate", "cleanup", "configure", "activate") * times)[1:]:
            reply = client.call_async(ChangeState.Request(transition=Transition(label=label)))
            self.until(reply.done, period=0.001)
            assert reply.result().success

    def state(self, node):
        return self.call(GetState, f"{node}/get_state").current_state.label

    def image(self, bgr, frame_id="optical"):
        return outgoing.image(Header(stamp=self.get_clock().now().to_msg(), frame_id=frame_id), bgr)


def corners(message):
    """A Detection2DArray's boxes as xyxy."""
    boxes = [
        (each.bbox.center.position, each.bbox.size_x / 2, each.bbox.size_y / 2)
        for each in message.detections
    ]
    return [[at.x - across, at.y - down, at.x + across, at.y + down] for at, across, down in boxes]


def values(status):
    return {each.key: each.value for each in status.values}

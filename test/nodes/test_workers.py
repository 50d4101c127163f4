import threading

import pytest

from water_perception.nodes.workers import Workers


def test_a_busy_camera_keeps_only_its_newest_frame_and_holds_up_no_other():
    workers, served, begun, go = Workers(3), [], threading.Event(), threading.Event()
    workers.start("bow", lambda: (begun.set(), go.wait(10)))
    begun.wait(10)
    replaced = [
        workers.start("bow", lambda number=number: served.append(number)) for number in range(3)
    ]
    workers.start("stern", go.set)
    workers.close()
    assert (replaced, served) == ([False, True, True], [2])


def test_a_failure_is_raised_on_the_callers_thread():
    def keep_on(workers):
        for number in range(100):
            workers.start(number, lambda: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        keep_on(Workers(2))

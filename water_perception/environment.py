"""Settings that libraries read from the environment: no telemetry, no probes, no installs."""

import os
import sys
from pathlib import Path


def cache_folder() -> Path:
    """Where files go that can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "water_perception"


def ros_home() -> Path:
    return Path(os.environ.get("ROS_HOME") or "~/.ros").expanduser()


def calm_blas() -> None:
    """Call before NumPy is imported. Our matrices are small, and idle BLAS threads spin on a core."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def calm_openmp() -> None:
    """Call before torch is imported. On a shared core, its spinning threads slow training tenfold."""
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")


def ignore_working_folder() -> None:
    """Call before a pool starts. Its Pythons would import from the working folder."""
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    if sys.version_info < (3, 11):  # It has only this flag. A worker is sent our sys.path anyway.
        from multiprocessing import util

        util._args_from_interpreter_flags = lambda: ["-I"]  # type: ignore[attr-defined]


def silence_openvino() -> None:
    """Call before importing OpenVINO or NNCF, which otherwise report the import itself."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    os.environ["NNCF_CI"] = "1"


def import_ultralytics_offline() -> None:
    """Import Ultralytics with its network use off, and away from the user's own settings file.

    It reads all of these while it is imported, so the environment is put back afterwards.
    """
    import cv2
    import torch

    before = dict(os.environ)
    threads = cv2.getNumThreads(), torch.get_num_threads()
    os.environ.update(
        YOLO_OFFLINE="1",
        YOLO_AUTOINSTALL="0",
        YOLO_VERBOSE="0",
        YOLO_CONFIG_DIR=str(cache_folder()),
    )
    try:
        import ultralytics  # noqa: F401
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)
        cv2.setNumThreads(threads[0])  # Ultralytics turns both libraries' threads off.
        torch.set_num_threads(threads[1])

"""What this process asks of the C library."""

import ctypes
import signal

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
PR_SET_PDEATHSIG = 1


def keep_freed_memory(megabytes: int = 128) -> None:
    """By default glibc hands large blocks back when they are freed, and faults them in again.

    That costs a node 10 ms a frame, and training on the CPU a fifth of its speed.
    """
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_MMAP_THRESHOLD, megabytes << 18)
    mallopt(M_TRIM_THRESHOLD, megabytes << 20)


def end_with_parent() -> None:
    """Be told to stop when the parent is killed, rather than live on unseen."""
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)


def as_worker() -> None:
    """For a pool's process. Left alone, Ctrl-C would only make it start its next job."""
    end_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_DFL)

import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import Popen

_running: set[int] = set()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(process: Popen[bytes], port: int) -> Iterator[None]:
    """Wait until the process listens, and end it afterwards."""
    _running.add(process.pid)
    try:
        while process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()
        _running.remove(process.pid)


def clock() -> float:
    """Seconds. With BENCH_CPU set, those that this process and its children have computed for.

    That is fairer on a busy machine. It needs Linux, and leaves out PostgreSQL and the disk.
    """
    if not os.environ.get("BENCH_CPU"):
        return time.perf_counter()
    threads = [each for pid in _running for each in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    nanoseconds = 0
    for thread in threads:
        with suppress(OSError):  # it has just ended
            nanoseconds += int(thread.read_text().split()[0])
    ended = os.times()
    return time.process_time() + ended.children_user + ended.children_system + nanoseconds / 1e9


def peak_megabytes(process: Popen[bytes]) -> float:
    """NaN except on Linux."""
    with suppress(OSError):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024
    return float("nan")

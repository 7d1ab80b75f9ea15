"""The servers under comparison, and the processor time and memory that they use."""

import ctypes
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

import psutil

from tests.browser.rig import ROOT, Server

PLAIN_APP = Path(__file__).with_name("plain_app.py")
OURS, PLAIN, TUNED = "gatviz", "plain", "plain, tuned"
TUNING = ("--runner.postScriptGC=false", "--server.fileWatcherType=none", "--", "--tuned")


@contextmanager
def all_servers() -> Iterator[dict[str, Server]]:
    with ExitStack() as stack:
        yield {app: stack.enter_context(serve(app)) for app in (OURS, PLAIN, TUNED)}


def serve(app: str) -> AbstractContextManager[Server]:
    return Server() if app == OURS else _plain_server(tuned=app == TUNED)


@contextmanager
def _plain_server(tuned: bool) -> Iterator[Server]:
    """The plain app, run from a folder where our `.streamlit/config.toml` does not apply."""
    options = ("--browser.gatherUsageStats=false", *(TUNING if tuned else ()))
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "gatviz", Path(folder, "gatviz"))  # to be importable from there
        with Server(PLAIN_APP, *options, cwd=Path(folder)) as server:
            yield server


def memory_mb(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def cpu_ms_at_rest(server: Server) -> float:
    """Processor time so far, once it stops rising: Streamlit collects garbage after it replies."""
    last = _cpu_ms(server.process.pid)
    for _ in range(200):
        time.sleep(0.05)
        used = _cpu_ms(server.process.pid)
        if used - last < 0.5:
            return used
        last = used
    raise TimeoutError(f"the server at {server.url} never came to rest")


def _cpu_ms(pid: int) -> float:
    """psutil counts in steps of 10 ms on Linux, which is more than a whole edit."""
    if sys.platform != "linux":
        return 1000 * sum(psutil.Process(pid).cpu_times()[:2])
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(pid)
    return 1000 * time.clock_gettime(clock.value)

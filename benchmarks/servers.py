"""The servers under comparison, and the processor time and memory that they use."""

import shutil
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
    process = psutil.Process(server.process.pid)
    last = None
    for _ in range(200):
        times = process.cpu_times()
        used = 1000 * (times.user + times.system)
        if used == last:
            return used
        last = used
        time.sleep(0.05)
    raise TimeoutError(f"the server at {server.url} never came to rest")

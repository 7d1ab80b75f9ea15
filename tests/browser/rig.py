"""A real server on loopback and a real Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).parents[2]


class Server:
    """`streamlit run`, from `cwd`, whose `.streamlit/config.toml` applies."""

    def __init__(self, script: Path = ROOT / "app.py", *options: str, cwd: Path = ROOT) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port: int = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.cwd = cwd
        self.command: Sequence[str] = [
            *(sys.executable, "-m", "streamlit", "run", str(script), "--server.headless=true"),
            *("--server.address=127.0.0.1", f"--server.port={self.port}", *options),
        ]
        self.environment = dict(os.environ)
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (it lasts across restarts)

    def start(self) -> None:
        self.process = subprocess.Popen(
            self.command,
            cwd=self.cwd,
            env=self.environment,
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"the server did not start:\n{self.log()}")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        self._log.close()


@contextmanager
def chromium() -> Iterator[Browser]:
    """A Chromium on PATH, or else Playwright's own. With neither, this fails."""
    path = shutil.which("chromium-headless-shell") or shutil.which(
        "chromium"
    )  # the first is lighter
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()

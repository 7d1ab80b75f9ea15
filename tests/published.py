"""A published site that is quick to make, and a static host for it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch

from gatviz.teaching import publishing
from gatviz.teaching.lessons import BY_SLUG


def only_lessons(*slugs: str) -> AbstractContextManager[object]:
    """While this holds, a site has these lessons and no shipped lecture, so nothing is trained."""
    return patch.multiple(publishing, LESSONS=[BY_SLUG[slug] for slug in slugs], SHIPPED={})


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as host:
        Thread(target=host.serve_forever, args=(0.05,)).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()

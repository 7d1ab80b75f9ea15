"""One copy of a listed model for all visitors, loaded in the background when one of them asks."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock, Thread
from typing import TypeVar

from gatviz.models.language_model import LanguageModel
from gatviz.scene.model import InputError
from gatviz.screens.real_model import files, memory
from gatviz.screens.real_model.catalogue import Listing

LOOK_UP_SECONDS = 20.0
STALL_SECONDS = 60.0  # the hub's client may report only once in 10 MB
LIBRARY_BYTES = 150_000_000  # what importing transformers takes
SPARE_BYTES = 150_000_000  # for the model's runs, and a class's sessions

_UNREACHABLE = "The server cannot reach the model hub, or the hub has no such model."
_UNREADABLE = "Its files could not be read."
_importing = Lock()  # transformers' lazy imports and its loading are not safe across threads

T = TypeVar("T")


def installed() -> bool:
    return find_spec("transformers") is not None


class Loader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.model: LanguageModel | None = None
        self.megabytes = listing.megabytes  # to download
        self.progress = ""  # what is under way, if anything
        self.failure = ""
        self._arrived = 0  # bytes
        self._lock = Lock()

    def offer(self) -> tuple[str, str]:
        """The label of the button that calls `start`, and the sentences above it."""
        title = self.listing.title
        if self.failure:
            return "Try again", self.failure
        if self.on_disk():
            label, detail = f"Load {title}", "It is on the server, so nothing is downloaded."
        elif self.megabytes is None:
            label, detail = f"Look up {title}", "You will see its size before it is downloaded."
        else:
            label = f"Load {title} ({self.megabytes} MB)"
            detail = "The server downloads it once, for all its visitors."
        return label, f"{title} is not loaded yet. {detail}"

    def start(self) -> None:
        """A download whose size is not yet known stops at finding it, until it is asked again."""
        with self._lock:
            if not (self.model or self.progress):
                self.progress, self.failure = f"Looking for {self.listing.title}…", ""
                Thread(target=self._load, name="model loader", daemon=True).start()

    def load_now(self) -> str:
        """In this thread, with any download. Returns what went wrong, if anything."""
        while not (self.model or self.failure):
            self._load()
        return self.failure

    def _load(self) -> None:
        try:
            if folder := self.on_disk() or self._download():
                self.progress = f"Loading {self.listing.title}…"
                with _explained(_UNREADABLE), _importing:
                    self.model = _read(folder)
        except InputError as error:
            self.failure = f"{self.listing.title} was not loaded. {error}"
        finally:
            self.progress = ""

    def on_disk(self) -> Path | None:
        with suppress(OSError, ValueError, KeyError):  # a download meets the fault, and reports it
            return files.on_disk(self.listing)
        return None

    def _download(self) -> Path | None:
        with _explained(_UNREACHABLE):
            # The client's own timeout only ends the request after we have given up on it.
            look_up = _in_background(lambda: files.on_hub(self.listing, 2 * LOOK_UP_SECONDS))
            if not wait([look_up], LOOK_UP_SECONDS).done:
                raise InputError("The model hub does not answer.")
            contents = look_up.result()
            _check_room(contents)
        total = _megabytes(sum(contents.sizes.values()))
        if self.megabytes is None:
            self.megabytes = total
            return None

        def report(arrived: int) -> None:
            self._arrived = arrived

        download = _in_background(lambda: files.download(self.listing, contents, report))
        seen, deadline = None, 0.0
        while not wait([download], 0.1).done:
            if seen != self._arrived:
                seen, deadline = self._arrived, time.monotonic() + STALL_SECONDS
                done = _megabytes(seen)
                self.progress = f"Downloading {self.listing.title}: {done} of {total} MB…"
            elif time.monotonic() > deadline:
                raise InputError("The model hub stopped answering during the download.")
        with _explained("The download broke off: the connection failed, or the disk is full."):
            return download.result()


_loaders, _choosing = cache(Loader), Lock()


def loader_of(listing: Listing) -> Loader:
    with _choosing:
        return _loaders(listing)


def _read(folder: Path) -> LanguageModel:
    contents = files.in_folder(folder)
    _check_room(contents)
    model = files.load(folder, contents)
    # Mapped weights count as memory only once they are read, and the next model must see them.
    model.run(model.tokenize(model.gap or "a"))
    return model


def _check_room(contents: files.Contents) -> None:
    needed = contents.bytes_when_loaded + SPARE_BYTES
    if "transformers" not in sys.modules:
        needed += LIBRARY_BYTES
    if (free := memory.free_bytes()) is not None and free < needed:
        raise InputError(
            f"It needs about {_megabytes(needed):,} MB of memory, and this server’s limit leaves "
            f"{_megabytes(free):,} MB. The other pages work without it."
        )


def _in_background(work: Callable[[], T]) -> Future[T]:
    """A call to the hub cannot be cancelled. Its thread, unlike a pool's, lets the server exit."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, name="model hub", daemon=True).start()
    return future


@contextmanager
def _explained(message: str) -> Iterator[None]:
    """The visitor gets the message. The cause may name the server's paths, so it is logged."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        logging.getLogger(__name__).warning("%s %s: %s", message, type(error).__name__, error)
        raise InputError(f"{message} The server’s log has the details.") from None


def _megabytes(size: int) -> int:
    return round(size / 1e6)

"""One copy of a listed model for all visitors, loaded in the background when one of them asks."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock, Thread

from gatviz.models.language_model import LanguageModel
from gatviz.scene.model import InputError
from gatviz.topics.real_model import files
from gatviz.topics.real_model.catalogue import Listing

_importing = Lock()  # transformers' lazy imports and its loading are not safe across threads


def installed() -> bool:
    return find_spec("transformers") is not None


class Loader:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.model: LanguageModel | None = None
        self.megabytes = listing.megabytes
        self.progress = ""  # what is under way, if anything
        self.failure = ""
        self._lock = Lock()
        if listing.folder:
            weights = listing.folder.glob("model*.safetensors")
            self.megabytes = _megabytes(sum(file.stat().st_size for file in weights))

    def start(self) -> None:
        """A download whose size is not yet known stops at finding it, until it is asked again."""
        with self._lock:
            if not (self.model or self.progress):
                self.progress, self.failure = f"Looking for {self.listing.title}…", ""
                Thread(target=self._load, name="model loader", daemon=True).start()

    def _load(self) -> None:
        try:
            if folder := self._fetch():
                self.progress = f"Loading {self.listing.title}…"
                with _explained("Its files could not be read."), _importing:
                    self.model = files.load(folder)
        except InputError as error:
            self.failure = f"{self.listing.title} was not loaded. {error}"
        finally:
            self.progress = ""

    def _fetch(self) -> Path | None:
        with _explained("The server cannot reach the model hub, or the hub has no such model."):
            if folder := files.on_disk(self.listing):
                return folder
            sizes = files.sizes_on_hub(self.listing)
        total = _megabytes(sum(sizes.values()))
        if self.megabytes is None:
            self.megabytes = total
            return None

        def report(arrived: int) -> None:
            done = _megabytes(arrived)
            self.progress = f"Downloading {self.listing.title}: {done} of {total} MB…"

        report(0)
        with _explained("The download broke off: the connection failed, or the disk is full."):
            return files.download(self.listing, sizes, report)


_loaders, _choosing = cache(Loader), Lock()


def loader_of(listing: Listing) -> Loader:
    with _choosing:
        return _loaders(listing)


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

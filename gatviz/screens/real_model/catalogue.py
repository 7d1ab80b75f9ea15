"""The models that the host lets visitors choose from."""

import os
from dataclasses import dataclass
from pathlib import Path

VARIABLE = "GATVIZ_MODELS"
OFF = "off"
BERT, GPT2 = "distilbert/distilbert-base-uncased", "distilbert/distilgpt2"


@dataclass(frozen=True)
class Listing:
    name: str  # what scenes call it: the hub's name, or the folder's without its path
    title: str
    folder: Path | None = None
    megabytes: int | None = None  # to download, where that is known without asking the hub


_DEFAULTS = {
    BERT: Listing(BERT, "DistilBERT", megabytes=269),
    GPT2: Listing(GPT2, "DistilGPT2", megabytes=356),
}


def listed() -> dict[str, Listing]:
    """By name, with the one to start on first. It is empty if the page is switched off."""
    return parse_list(os.environ.get(VARIABLE, ""))


def parse_list(text: str) -> dict[str, Listing]:
    """Hub names and folders, separated by commas."""
    entries = [entry.strip() for entry in text.split(",") if entry.strip()] or list(_DEFAULTS)
    if [entry.lower() for entry in entries] == [OFF]:
        return {}
    listings: dict[str, Listing] = {}
    for listing in map(_listing, entries):
        if listings.setdefault(listing.name, listing) != listing:  # two folders of one name
            name = f"{listing.name} ({len(listings) + 1})"
            listings[name] = Listing(name, name, listing.folder)
    return listings


def _listing(entry: str) -> Listing:
    folder = Path(entry).expanduser()
    if folder.is_dir() or folder.is_absolute() or entry.startswith(".") or entry.count("/") > 1:
        folder = folder.resolve()
        return Listing(folder.name, folder.name, folder)
    return _DEFAULTS.get(entry) or Listing(entry, entry.rpartition("/")[2])

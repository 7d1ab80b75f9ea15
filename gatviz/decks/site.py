"""Decks with no server: a published site's page, or one deck as one file.

`web/hosts/site.js` shows what this writes, and its `Site` declares the data.
"""

import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, replace
from urllib.parse import urlencode

from gatviz.board.contract import Json
from gatviz.board.document import Document
from gatviz.board.html_page import html_page
from gatviz.board.payload import update_for
from gatviz.decks.file import embedded_lecture, write_lecture
from gatviz.decks.model import Deck
from gatviz.decks.playing import Address, Link
from gatviz.decks.recording import recorded
from gatviz.scene.model import Scene
from gatviz.scene.page import Page

FILE_SECONDS = 3  # for recording controls: one file is made on a server that others share


def deck_page(
    deck: Deck | Callable[[], Deck], address: Address | None = None, app_url: str | None = None
) -> str:
    """One HTML file that plays the deck, and that `lecture_in` takes back.

    For a lesson, give its address, and the function that makes its deck. This waits for jobs.
    """
    make_deck = deck if callable(deck) else lambda: deck
    if address is None:  # a place in one file's lecture means nothing in another's
        checksum = zlib.crc32(write_lecture(make_deck()).encode())
        address = Address(f"lecture.file.{checksum}", lesson=False)
    page = played_page(make_deck, address, (), app_url, FILE_SECONDS)
    finished = make_deck()
    return site_page(finished.title, {"deck": page}, (), app_url, embedded_lecture(finished))


def site_page(
    title: str,
    pages: Mapping[str, Json],
    navigation: Sequence[Link],
    app_url: str | None,
    lecture: str = "",
) -> str:
    """It opens on the first of the pages, which are listed by `fragment_of` their links."""
    site = {
        "pages": pages,
        "navigation": [asdict(link) for link in navigation],
        "app": app_url and app_url.rstrip("/") + "/",
    }
    markup = f'<meta name="color-scheme" content="light dark">\n{lecture}\n<body>'
    return html_page(title, markup, site, "showSite(data)")


def played_page(
    make_deck: Callable[[], Deck],
    address: Address,
    published: Collection[str],
    app_url: str | None,
    seconds: float,
) -> Json:
    """A link to a page that is not published leads to the live app, or is left out."""

    def leads_on(link: Link) -> bool:
        return bool(app_url) or fragment_of(link) in published

    home = address.home if address.home and fragment_of(address.home) in published else None
    next_links = list(filter(leads_on, address.next_links))
    if home and address.next_links and not leads_on(address.next_links[0]):
        next_links.insert(0, home)
    deck = recorded(make_deck, replace(address, home=home, next_links=next_links), app_url, seconds)
    document = Document(Scene(), f"deck.{address.name}", session="published")
    update = update_for(document, Page(panels=(), source=None), deck)
    return {"title": deck["title"], "update": update}


def fragment_of(link: Link) -> str:
    """What follows the # in a published page's address."""
    return urlencode(link.query) or link.page

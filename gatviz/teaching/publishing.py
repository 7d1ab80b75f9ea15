"""The whole course as a static site: `index.html`, and a script of data for each other page.

It is one document, so that every page shares its storage, even when opened from disk in Firefox.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from gatviz.board.contract import Json
from gatviz.board.payload import encoded
from gatviz.board.standalone import explorer_update
from gatviz.decks.file import write_lecture
from gatviz.decks.model import Deck
from gatviz.decks.playing import Address, Link
from gatviz.decks.site import fragment_of, played_page, site_page
from gatviz.scene.model import InputError, Scene
from gatviz.screens.real_model.loading import loader_of
from gatviz.screens.real_model.scenes import listing_of
from gatviz.teaching.authoring import INDEX
from gatviz.teaching.contents import contents
from gatviz.teaching.lectures import SHIPPED
from gatviz.teaching.lessons import LESSONS, STORY

_EXPLORE = Link("Explore", "explore")
_INDEX_FILE, _DATA_FOLDER = "index.html", "gatviz-pages"


@dataclass(frozen=True)
class Published:
    link: Link
    make_deck: Callable[[], Deck]
    address: Address


def publish(
    folder: Path,
    lecture: Deck | None = None,
    app_url: str | None = None,
    download_models: bool = False,
    report: Callable[[str], object] = lambda _: None,
    seconds: float = 120,  # for recording one deck's controls
) -> None:
    """Nothing is written until everything has been worked out."""
    _check_ours(folder, [_INDEX_FILE])  # before the slow part too
    lessons = []
    for lesson in LESSONS:
        if fault := _load_models((draft.scene for draft in lesson.drafts), download_models):
            lesson = lesson.without_model()
            fate = "ends before its model’s steps" if lesson.drafts else "is left out"
            report(f"The lesson “{lesson.title}” {fate}. {fault}")
        if lesson.drafts:
            link = Link(lesson.title, "lessons", {"lesson": lesson.slug})
            lessons.append(Published(link, lesson.deck, lesson.address()))
    lectures = [_lecture(name, script.title, script.deck) for name, script in SHIPPED.items()]
    if lecture:
        lectures.insert(0, _lecture("given", lecture.title, lambda: lecture))
    for each in lectures:
        scenes = [scene for step in each.make_deck().steps for scene in (step.scene, step.then)]
        if fault := _load_models(filter(None, scenes), download_models):
            report(f"In “{each.link.label}”, a model’s slides show no numbers. {fault}")

    decks = {fragment_of(each.link): each for each in lessons + lectures}
    published = {fragment_of(INDEX), fragment_of(_EXPLORE), *decks}
    data = {fragment_of(_EXPLORE): {"title": _EXPLORE.label, "update": explorer_update()}}
    for fragment, each in decks.items():
        report(f"Working out “{each.link.label}”")
        data[fragment] = played_page(each.make_deck, each.address, published, app_url, seconds)

    files = {}
    pages = {fragment_of(INDEX): {"title": "gatviz", "contents": _contents(lessons, lectures)}}
    for fragment, page in data.items():
        name = f"{_DATA_FOLDER}/{fragment.replace('=', '-')}.js"
        # A page that is opened from disk may run a script, but not fetch a file.
        files[name] = f"document.currentScript.page = JSON.parse({json.dumps(encoded(page))});\n"
        pages[fragment] = {"file": f"{name}?{_digest(files[name])}"}
    story = Link("Story", "lessons", {"lesson": STORY.slug})
    navigation = [INDEX, story, _EXPLORE, *([lectures[0].link] if lecture else [])]
    files[_INDEX_FILE] = site_page("gatviz", pages, navigation, app_url)
    _write(folder, files)


def _lecture(name: str, title: str, make_deck: Callable[[], Deck]) -> Published:
    """Sites on one host share their storage, so the place in a lecture goes by its contents."""
    address = Address(f"lecture.{name}.{_digest(write_lecture(make_deck()))}", lesson=False)
    return Published(Link(title, "lecture", {"lecture": name}), make_deck, address)


def _load_models(scenes: Iterable[Scene], download: bool) -> str:
    """Returns why one of the models that these scenes use cannot be had, if so."""
    for listing in {listing_of(scene) for scene in scenes if scene.page == "real_model"}:
        if listing is None:
            return "Its model is not among those of --models."
        if not (download or loader_of(listing).on_disk()):
            return f"{listing.title} is not on this computer: --download-models fetches it."
        if failure := loader_of(listing).load_now():
            raise InputError(failure)
    return ""


def _contents(lessons: list[Published], lectures: list[Published]) -> Json:
    keys = {each.address.name: [step.key for step in each.make_deck().steps] for each in lessons}

    def published(entries: list[Json]) -> list[Json]:
        return [entry | {"keys": keys[entry["name"]]} for entry in entries if entry["name"] in keys]

    tracks = [track | {"lessons": published(track["lessons"])} for track in contents()["tracks"]]
    return contents() | {"tracks": tracks, "lectures": [asdict(each.link) for each in lectures]}


def _write(folder: Path, files: dict[str, str]) -> None:
    """Pages of an earlier site go, so that a lecture which is no longer given is not served."""
    _check_ours(folder, files)
    (folder / _DATA_FOLDER).mkdir(parents=True, exist_ok=True)
    paths = {folder / name: text for name, text in files.items()}
    for path, text in paths.items():
        path.write_text(text + _signature(path, text), encoding="utf-8", newline="\n")
    for path in set((folder / _DATA_FOLDER).glob("*.js")) - paths.keys():
        if _is_ours(path):
            path.unlink()


def _check_ours(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        path = folder / name
        if (path.exists() or path.is_symlink()) and not _is_ours(path):
            raise InputError(
                f"Nothing was published: gatviz did not write {name}, or it has been changed "
                "since. Move it away, or choose another folder."
            )


def _is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    *lines, last = path.read_text(encoding="utf-8", errors="replace").splitlines(True) or [""]
    return last == _signature(path, "".join(lines))


def _signature(path: Path, text: str) -> str:
    """A file's last line, which shows that we wrote the rest."""
    words = f"Published by gatviz: {_digest(text)}"
    return f"<!-- {words} -->\n" if path.suffix == ".html" else f"// {words}\n"


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()

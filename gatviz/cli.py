"""The `gatviz` command."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from gatviz import __version__
from gatviz.decks.file import lecture_in
from gatviz.decks.model import Deck
from gatviz.readers.graphs import MAX_BYTES, understand
from gatviz.readers.graphs.plain_text import LAYOUTS, Ambiguous
from gatviz.readers.opening import link_in, scene_in, with_graph
from gatviz.scene.examples import opening_scene
from gatviz.scene.model import InputError, Scene
from gatviz.screens.real_model import catalogue
from gatviz.ui import state

# A wheel carries app.py, pages/ and the settings in site/. In a checkout they are at the top.
_PACKAGE = Path(__file__).parent
_SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent
_ADDRESS_VARIABLE = "STREAMLIT_SERVER_ADDRESS"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="gatviz",
        description="Draw a graph and see GAT and Transformer attention side by side.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a graph, a scene or a lecture to open")
    parser.add_argument("--port", type=int, help="where to serve (default: 8501, or the next free)")
    parser.add_argument(
        "--room",
        action="store_true",
        help="let everyone on this computer's networks open the app, and the file "
        "(default: this computer only)",
    )
    parser.add_argument(
        "--models",
        metavar="LIST",
        help="the Real model page's models: hub names or folders, separated by commas, "
        f"or '{catalogue.OFF}' (default: ${catalogue.VARIABLE}, or DistilBERT and DistilGPT2)",
    )
    site = parser.add_argument_group("a static site, in place of the app")
    site.add_argument(
        "--publish",
        metavar="FOLDER",
        type=Path,
        help="write the story, lessons, lectures and explorer there, with the file if it is given",
    )
    site.add_argument(
        "--app-url",
        metavar="ADDRESS",
        type=_web_address,
        help="the live app, which the site offers for what needs Python",
    )
    site.add_argument(
        "--download-models",
        action="store_true",
        help="download the models that the decks use (default: use only those on this computer)",
    )
    parser.add_argument("--version", action="version", version=f"gatviz {__version__}")
    arguments = parser.parse_args()
    if arguments.port is not None and not 0 < arguments.port < 2**16:
        parser.error(f"expected a port from 1 to 65535, got {arguments.port}")
    if arguments.publish and (arguments.port or arguments.room):
        parser.error("--publish starts no server, so it takes neither --port nor --room")
    if not arguments.publish and (arguments.app_url or arguments.download_models):
        parser.error("--app-url and --download-models need --publish")
    if arguments.models is not None:
        os.environ[catalogue.VARIABLE] = arguments.models
    with _faults_of(arguments.file, parser):
        opened = _read(arguments.file) if arguments.file else None
        if arguments.publish and isinstance(opened, Scene):
            raise InputError("This is a graph or a scene, and only a lecture can be published.")
    if isinstance(opened, Scene):
        state.opening = opened
    elif arguments.publish:
        with _faults_of(arguments.publish, parser):
            _publish(arguments.publish, opened, arguments.app_url, arguments.download_models)
        return
    elif opened:
        state.given_lecture = opened
    _serve(arguments.port, arguments.room)


@contextmanager
def _faults_of(path: Path, parser: argparse.ArgumentParser) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        cause = os.strerror(error.errno or 0) if isinstance(error, OSError) else error
        parser.exit(1, f"gatviz: {path}: {cause}\n")


def _web_address(text: str) -> str:
    address = urlsplit(text)
    if address.scheme not in ("http", "https") or not address.netloc:
        raise argparse.ArgumentTypeError(f"expected an address that begins https://, got {text}")
    return address._replace(query="", fragment="").geturl()


def _publish(folder: Path, lecture: Deck | None, app_url: str | None, download: bool) -> None:
    from gatviz.teaching.publishing import publish  # which lessons there are depends on --models

    publish(folder, lecture, app_url, download, partial(print, flush=True))
    print(f"Published. Open {folder / 'index.html'}, or copy the folder to any web host.")


def _serve(port: int | None, room: bool) -> None:
    from streamlit import net_util
    from streamlit.web.cli import main as streamlit

    # Streamlit would ask an outside host for this computer's address, and has no option not to.
    # Share lists the addresses instead, and is right with no internet too.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    options = [f"--server.port={port}"] if port else []
    if address := os.environ.get(_ADDRESS_VARIABLE):
        print(f"Listening on {address}, as {_ADDRESS_VARIABLE} says.", flush=True)
    elif room:
        print("Anyone on your network can open the app. Share gives the address.", flush=True)
        options += ["--server.address=0.0.0.0"]
    else:
        # A browser keeps scenes and lectures by host name, so the name stays the same as a room's.
        options += ["--server.address=127.0.0.1", "--browser.serverAddress=localhost"]
    streamlit(["run", str(_SITE / "app.py"), *options], prog_name="streamlit")


def _read(path: Path) -> Deck | Scene:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if (lecture := lecture_in(data)) is None:
        return _scene_from(data)
    if not lecture.steps:
        raise InputError("This lecture has no slides.")
    return lecture


def _scene_from(data: bytes) -> Scene:
    if scene := scene_in(data):
        return scene
    if link_in(data):
        raise InputError("This link holds no scene or lecture. Open it in a browser.")
    try:
        reading = understand(data)
    except Ambiguous as doubt:
        raise InputError(
            f"This could be {', or '.join(LAYOUTS[name] for name in doubt.layouts)}. "
            "Run gatviz without the file, press Open and give it the file: it will ask which."
        ) from None
    print(reading.summary, flush=True)
    return with_graph(opening_scene(), reading.graph)


if __name__ == "__main__":
    main()

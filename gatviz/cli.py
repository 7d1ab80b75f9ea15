"""The `gatviz` command."""

import argparse
import os
from pathlib import Path

from gatviz import __version__
from gatviz.readers.graphs import MAX_BYTES, understand
from gatviz.readers.graphs.plain_text import LAYOUTS, Ambiguous
from gatviz.readers.opening import scene_in, with_graph
from gatviz.scene.examples import opening_scene
from gatviz.scene.model import InputError, Scene
from gatviz.teaching.lectures.file import lecture_in
from gatviz.topics.real_model import catalogue
from gatviz.ui import state
from gatviz.ui.lecture import elsewhere

# A wheel carries app.py, pages/ and the settings in site/. In a checkout they are at the top.
_PACKAGE = Path(__file__).parent
_SITE = _PACKAGE / "site" if (_PACKAGE / "site").is_dir() else _PACKAGE.parent


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="gatviz",
        description="Draw a graph and see GAT and Transformer attention side by side.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a graph, a scene or a lecture to open")
    parser.add_argument("--port", type=int, help="where to serve (default: 8501, or the next free)")
    parser.add_argument(
        "--models",
        metavar="LIST",
        help="the Real model page's models: hub names or folders, separated by commas, "
        f"or '{catalogue.OFF}' (default: ${catalogue.VARIABLE}, or DistilBERT and DistilGPT2)",
    )
    parser.add_argument("--version", action="version", version=f"gatviz {__version__}")
    arguments = parser.parse_args()
    if arguments.port is not None and not 0 < arguments.port < 2**16:
        parser.error(f"expected a port from 1 to 65535, got {arguments.port}")
    if arguments.models is not None:
        os.environ[catalogue.VARIABLE] = arguments.models
    if arguments.file:
        try:
            _open(arguments.file)
        except (InputError, OSError) as error:
            cause = os.strerror(error.errno or 0) if isinstance(error, OSError) else error
            parser.exit(1, f"gatviz: {arguments.file}: {cause}\n")

    from streamlit.web.cli import main as streamlit

    port = [f"--server.port={arguments.port}"] if arguments.port else []
    streamlit(["run", str(_SITE / "app.py"), *port], prog_name="streamlit")


def _open(path: Path) -> None:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if (lecture := lecture_in(data)) is None:
        state.opening = _scene_from(data)
    elif lecture.slides:
        elsewhere.given = lecture
    else:
        raise InputError("This lecture has no slides.")


def _scene_from(data: bytes) -> Scene:
    if scene := scene_in(data):
        return scene
    try:
        reading = understand(data)
    except Ambiguous as doubt:
        raise InputError(
            f"This could be {', or '.join(LAYOUTS[name] for name in doubt.layouts)}. "
            "Run gatviz without the file, press Open and give it the file: it will ask which."
        ) from None
    print(reading.summary, flush=True)
    return with_graph(opening_scene(), reading.graph)

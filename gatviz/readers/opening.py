"""Whatever a user opens: a scene file, a link or a graph."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl

import networkx as nx

from gatviz.scene.drawings import drawing_of
from gatviz.scene.examples import with_new_drawing
from gatviz.scene.file import is_scene, parse_link_code, parse_scene
from gatviz.scene.model import Scene

_ADDRESS = re.compile(r"(https?://|localhost:|[\d.]+:\d+/)[^\s<>\"']*")
_LONGEST_LINK = 100_000


@dataclass(frozen=True)
class PastedLink:
    page: str  # the last part of its path
    query: dict[str, str]


def link_in(data: bytes) -> PastedLink | None:
    """Text that begins with its only address is a link. A graph of web pages has more."""
    text = data[:_LONGEST_LINK].decode("utf-8-sig", errors="replace").strip().lstrip("<\"'")
    if text.count("://") > 1 or not (address := _ADDRESS.match(text)):
        return None
    path, _, query = address[0].removesuffix(".").partition("#")[0].partition("?")
    if not query and text[address.end() :].strip(">\"'"):
        return None
    page = path.rstrip("/").rpartition("/")[2]
    return PastedLink(page, dict(parse_qsl(query, keep_blank_values=True)))


def scene_in(data: bytes) -> Scene | None:
    """The scene, if this is a scene file or a link that holds one."""
    if link := link_in(data):
        return parse_link_code(link.query["scene"]) if "scene" in link.query else None
    return parse_scene(data) if is_scene(data) else None


def with_graph(scene: Scene, graph: nx.Graph) -> Scene:
    return with_new_drawing(scene, drawing_of(graph))

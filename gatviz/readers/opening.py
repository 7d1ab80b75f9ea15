"""Whatever a user opens: a scene file, a link or a graph."""

import re

import networkx as nx

from gatviz.scene.drawings import drawing_of
from gatviz.scene.examples import with_new_drawing
from gatviz.scene.file import is_scene, parse_link_code, parse_scene
from gatviz.scene.model import Scene

_LINK = re.compile(rb"\s*https?://\S*?[?&]scene=([^&#\s]*)\S*\s*")


def scene_in(data: bytes) -> Scene | None:
    """The scene, if this is a scene file or a link. Anything else may be a graph."""
    if link := _LINK.fullmatch(data[:100_000]):
        return parse_link_code(link[1].decode(errors="replace"))
    return parse_scene(data) if is_scene(data) else None


def with_graph(scene: Scene, graph: nx.Graph) -> Scene:
    return with_new_drawing(scene, drawing_of(graph))

"""The edges to compare with, packed into texts that a scene's controls can hold."""

import base64
import zlib

import numpy as np
import torch
from torch import Tensor

from gatviz.scene.comparison import Links
from gatviz.scene.model import Drawing, Scene

_LONGEST = 1000  # of a control's text


def packed(drawing: Drawing) -> str:
    """Empty if there are too many edges, which takes several hundred."""
    drawn = Links.of(len(drawing.nodes), drawing.edge_rows, drawing.directed, False).mask()
    bits = np.packbits(_folded(drawn).numpy()).tobytes()
    text = _nodes_key(drawing) + base64.b85encode(zlib.compress(bits)).decode()
    return text if len(text) <= _LONGEST else ""


def unpacked(text: str, scene: Scene) -> Tensor | None:
    """The GAT's mask with those edges, or None if they were not between this scene's nodes."""
    key, n = _nodes_key(scene.drawing), len(scene.drawing.nodes)
    if not text.startswith(key):
        return None
    try:
        bits = np.frombuffer(zlib.decompress(base64.b85decode(text.removeprefix(key))), np.uint8)
        drawn = _folded(torch.from_numpy(np.unpackbits(bits)[: n * n].reshape(n, n)).bool())
    except (ValueError, zlib.error):  # a link may hold anything
        return None
    return drawn.fill_diagonal_(True) if scene.settings.self_loops else drawn


def places(drawing: Drawing) -> str:
    """A short checksum of each node's name and place."""
    nodes = (repr((node.name, node.x, node.y)).encode() for node in drawing.nodes)
    return bytes(zlib.crc32(node) % 256 for node in nodes).hex()


def is_same_graph(kept_places: str, drawing: Drawing) -> bool:
    """Whether at least half of the nodes are as they were.

    Any two graphs of one size have the same ids, but one that was opened has its own layout.
    """
    now = places(drawing)
    moved = sum(now[at : at + 2] != kept_places[at : at + 2] for at in range(0, len(now), 2))
    return not kept_places or 2 * moved <= len(drawing.nodes)  # a scene may hold the edges alone


def _nodes_key(drawing: Drawing) -> str:
    return f"{zlib.crc32(repr(drawing.ids).encode()):08x}"


def _folded(mask: Tensor) -> Tensor:
    """Its own inverse. It clears the lower half of an undirected graph, which then packs small."""
    return mask ^ mask.triu(1).T

"""The edges to compare with, packed into a text that one of a scene's controls can hold."""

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


def _nodes_key(drawing: Drawing) -> str:
    return f"{zlib.crc32(repr(drawing.ids).encode()):08x}"


def _folded(mask: Tensor) -> Tensor:
    """Its own inverse. It clears the lower half of an undirected graph, which then packs small."""
    return mask ^ mask.triu(1).T

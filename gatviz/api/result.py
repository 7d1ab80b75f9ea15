"""What the library's calls return: both traces, and the ways to show and keep them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from plotly.graph_objects import Figure

from gatviz.api.scenes import fits_a_scene
from gatviz.attention import Trace
from gatviz.board.standalone import Given, framed, web_page
from gatviz.charts.heatmaps import check_head, side_by_side
from gatviz.explain.sentences import counted
from gatviz.scene.file import write_scene
from gatviz.scene.model import MAX_MAGNITUDE, MAX_NODES, MAX_WIDTH, Scene


@dataclass(frozen=True, repr=False, eq=False)
class Comparison:
    """Both traces, in float64 with the head axis first. Rows and columns follow `nodes`."""

    nodes: tuple[Any, ...]
    gat: Trace
    transformer: Trace
    _scene: Callable[[], Scene]  # made on request: it has limits, and a layout
    _names: list[str]  # for the figure
    _given: Given | None  # for the board

    @property
    def cut(self) -> tuple[Any, ...]:
        """The nodes that read others outside `nodes`, so that their rows are not the graph's."""
        return tuple(self.nodes[row] for row in (self._given.lost if self._given else ()))

    def html(self) -> str:
        """The live board as one page, which needs no server and no network."""
        if self._why_no_board:
            raise ValueError(self._why_no_board)
        return web_page(self._scene(), self._given)

    def save(self, path: str | Path, head: int | None = None) -> None:
        """Write a scene file, which the app opens with these numbers.

        Of numbers that a scene cannot compute, it holds one `head`, as typed scores and values.
        """
        if head is not None:
            check_head(self.gat, head)
        scene = self._scene()
        if self._given and not scene.drawing.has_typed_weights:
            scene = self._as_typed(scene, head)
        elif head is not None:
            scene = scene.with_view(head=head)
        Path(path).write_text(write_scene(scene), encoding="utf-8")

    def figure(self, head: int = 0) -> Figure:
        """One head's attention weights, as two plotly heatmaps on one scale."""
        return side_by_side(self._names, self.gat, self.transformer, head)

    def __repr__(self) -> str:
        first = ", ".join(f"{node!r:.20}" for node in self.nodes[:8])
        rest = ", …" if len(self.nodes) > 8 else ""
        return (
            f"<{self._summary}\n"
            f"  nodes: {first}{rest}\n"
            "  gat, transformer: scores, masked, weights, values, output>"
        )

    def _repr_html_(self) -> str:
        """Jupyter, Colab, VS Code and marimo all show this."""
        if self._why_no_board:
            return f"<p>{self._summary}: {self._why_no_board}.</p>"
        return framed(self.html(), self._summary)

    @property
    def _summary(self) -> str:
        heads, nodes, channels = self.gat.output.shape
        return (
            f"Comparison of {counted(nodes, 'node')}, "
            f"with {counted(heads, 'head')} of {counted(channels, 'channel')}"
        )

    @property
    def _why_no_board(self) -> str:
        if len(self.nodes) > MAX_NODES:
            return (
                f"the board holds {MAX_NODES} nodes, and this has {len(self.nodes):,}. Use "
                "figure(), or a part: a shorter text, or networkx.ego_graph(graph, node)"
            )
        if self.nodes and not self.gat.output.numel():
            return "the board needs a head with a channel. Use figure()"
        return ""

    def _as_typed(self, scene: Scene, head: int | None) -> Scene:
        heads, _, channels = self.gat.output.shape
        scores, values = (part.expand(heads, -1, -1) for part in (self.gat.scores, self.gat.values))
        instead = "html() keeps the whole board"
        if not torch.equal(self.gat.scores, self.transformer.scores):
            raise ValueError(
                f"cannot save: a scene file holds {MAX_WIDTH} features a node, up to "
                f"{MAX_MAGNITUDE:g} in size, or else scores that both sides share. Give both "
                f"sides one rule; {instead}"
            )
        if not 1 <= channels <= MAX_WIDTH:
            raise ValueError(
                f"cannot save: a scene file holds 1 to {MAX_WIDTH} channels a head, and this has "
                f"{channels}; {instead}"
            )
        if head is None and heads > 1:
            raise ValueError(
                f"expected one head of scores and values to save, got {heads}: choose one, "
                f"as in save(path, head=0); {instead}"
            )
        at = head or 0
        if not fits_a_scene(values[at], scores[at]):
            raise ValueError(
                f"cannot save: a scene file holds numbers up to {MAX_MAGNITUDE:g}; {instead}"
            )
        typed = scene.with_drawing(scores=scores[at].tolist(), values=values[at].tolist())
        return typed.with_settings(mode="typed")

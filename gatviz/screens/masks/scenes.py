"""The page's scenes. The nodes are the tokens, and the controls say who reads whom."""

from collections.abc import Sequence
from typing import Any, Literal

import networkx as nx
import torch
from pydantic import Field, create_model
from torch import Tensor

from gatviz.masks import PATTERNS, is_causal
from gatviz.scene.drawings import distinct_names, drawing_of
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing, InputError, Scene, Settings
from gatviz.scene.page import PageControls
from gatviz.screens.real_model.scenes import for_pattern

MAX_TOKENS, MOST_LAYERS = 32, 8
PARAMETERS = {each.name: each for pattern in PATTERNS.values() for each in pattern.parameters}
_CELLS = r"^([0-9]{1,2},[0-9]{1,2}( |$))*$"  # "row,column", with spaces between


class Controls(PageControls):
    pattern: Literal[*PATTERNS] = "sink"  # type: ignore[valid-type]
    layers: int = Field(default=3, ge=1, le=MOST_LAYERS)
    added: str = Field(default="", pattern=_CELLS)  # cells that are on, whatever the rule says
    removed: str = Field(default="", pattern=_CELLS)
    grown: bool = False  # whether Next token added the last token


_FIELDS: dict[str, Any] = {
    name: (int, Field(each.default, ge=each.least, le=each.most))
    for name, each in PARAMETERS.items()
}
_WithParameters = create_model("Controls", __base__=Controls, **_FIELDS)


def controls_of(scene: Scene) -> Controls:
    """With a field for each parameter of each pattern."""
    return _WithParameters.of(scene)


def masks_scene(
    pattern: str,
    tokens: int | Sequence[str] = 16,
    *,
    selected: int | None = None,
    layers: int = 3,
    **values: int,
) -> Scene:
    """By default the last token is selected."""
    drawing = _tokens_drawing(range(tokens) if isinstance(tokens, int) else tokens)
    controls = _WithParameters.checked({"pattern": pattern, "layers": layers, **values})
    selected = drawing.ids[-1] if selected is None else selected
    return Scene(page="masks", drawing=drawing, controls=vars(controls), selected=selected)


def edited_cells(cells: str, n: int) -> list[tuple[int, int]]:
    pairs = (cell.split(",") for cell in cells.split())
    return [(int(i), int(j)) for i, j in pairs if max(int(i), int(j)) < n]


def mask_of(scene: Scene) -> Tensor:
    """The pattern with the visitor's edits, as (receiver, sender)."""
    controls, n = controls_of(scene), len(scene.drawing.nodes)
    mask = PATTERNS[controls.pattern].mask(n, vars(controls))
    for cells, reads in (controls.added, True), (controls.removed, False):
        if chosen := edited_cells(cells, n):
            mask[*torch.tensor(chosen).T] = reads
    return mask


def fitted(scene: Scene) -> Scene:
    """A link may hold any drawing and any controls. The browser must read them as Python does."""
    if not 1 <= len(scene.drawing.nodes) <= MAX_TOKENS:
        scene = scene.but(drawing=_tokens_drawing(range(16)), selected=15)
    valid = vars(controls_of(scene))
    wrong = {name: x for name, x in valid.items() if scene.controls.get(name, x) != x}
    return scene.with_controls(**wrong) if wrong else scene


def own_words(scene: Scene) -> str:
    """Empty while the tokens are only numbered. A repeated word loses its number: the₂."""
    names = scene.drawing.names
    if names == [str(at) for at in range(len(names))]:
        return ""
    return " ".join(name.rstrip("₀₁₂₃₄₅₆₇₈₉") or name for name in names)


def with_words(scene: Scene, text: str) -> Scene:
    """With no words, the tokens are numbered again."""
    drawing = _tokens_drawing(text.split() or range(16))
    scene = scene.but(drawing=drawing, selected=drawing.ids[-1]).with_view(sender=None)
    return scene.with_controls(added="", removed="", grown=False)


def with_next_token(scene: Scene, word: str = "") -> Scene:
    """By default, the new token is named by its position."""
    n = len(scene.drawing.nodes)
    drawing = _tokens_drawing([*scene.drawing.names, word or n])
    return scene.but(drawing=drawing, selected=n).with_view(sender=None).with_controls(grown=True)


def in_explore(scene: Scene) -> Scene:
    """The mask as the GAT's graph, beside the dense mask that this page compares it with."""
    controls, mask = controls_of(scene), mask_of(scene)
    self_loops, directed = bool(mask.diagonal().all()), not torch.equal(mask, mask.T)
    drawn = mask if directed else mask.tril()
    edges = [(j, i) for i, j in drawn.nonzero().tolist() if i != j or not self_loops]
    columns = vars(controls)["columns"] if controls.pattern == "grid" else None
    drawing = _laid_out(scene.drawing.names, columns)
    drawing = drawing.but(edges=edges, directed=directed, is_mask=True)
    settings = Settings(self_loops=self_loops, causal=is_causal(mask))
    return Scene(drawing=drawing, settings=settings, selected=scene.selected_row)


def on_real_model(scene: Scene) -> Scene:
    controls = controls_of(scene)
    values = PATTERNS[controls.pattern].values(vars(controls))
    return for_pattern(controls.pattern, values, own_words(scene), mask_of(scene))


def _tokens_drawing(names: Sequence[object]) -> Drawing:
    """This page shows no scores, and random ones would only make its links longer."""
    return _laid_out(names).but(scores=[[0] * len(names)] * len(names))


def _laid_out(names: Sequence[object], columns: int | None = None) -> Drawing:
    if not 1 <= len(names) <= MAX_TOKENS:
        raise InputError(f"This page shows 1 to {MAX_TOKENS} tokens, and not {len(names):,}.")
    across = columns or 8
    places = fit_to_canvas([(at % across, at // across) for at in range(len(names))])
    drawing = drawing_of(nx.empty_graph(distinct_names(names)), places)
    return drawing.but(reading_order=columns is None)

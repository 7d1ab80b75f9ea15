"""Every head of both layers, on one scale."""

import math

from torch import Tensor

from gatviz.scene.controls import check
from gatviz.scene.figures import Control, Figure, Matrix, Text
from gatviz.scene.model import Scene
from gatviz.screens.layers.run import LayerRun
from gatviz.screens.measures import TONES

MAX_CELLS = 10_000  # of one layer's heads; beyond it, only the selected node's rows are sent
MAX_SENDERS = 12  # of those rows; more would make each cell a hairline


def heads_figures(run: LayerRun, after_dropout: bool) -> dict[str, Figure]:
    scene, settings = run.scene, run.scene.settings
    all_rows = run.gat.weights.numel() <= MAX_CELLS
    rows = slice(None) if all_rows else slice(scene.selected_row, scene.selected_row + 1)
    gat = run.gat.kept if after_dropout else run.gat.weights
    top = max(weights[:, rows].max().item() for weights in (gat, run.transformer.weights))

    def figure(layer: str, weights: Tensor, lines: list[str], controls: list[Control]) -> Figure:
        cells = weights[:, rows].masked_fill(run.trace(layer).masked[:, rows].isinf(), math.nan)
        shown = _matrices(scene, cells, top) if all_rows else [_one_row_each(scene, cells, top)]
        parts: list[Matrix | Text] = [*shown, *(Text(line, "small") for line in lines)]
        return Figure(layer, parts, caption, hint, TONES[layer], controls=controls)

    caption = "" if all_rows else f"what node {scene.drawing.names[scene.selected_row]} reads most"
    some = f"The {MAX_SENDERS} heaviest senders, at most"
    hint = "Rows are receivers, and columns senders" if all_rows else some
    notes = ["Add heads under Sizes and heads."] if settings.heads == 1 else []
    notes += ["A dropped weight is 0."] if after_dropout and settings.dropout > 0 else []
    switch = [check("After dropout", "controls.after_dropout")] if settings.dropout else []
    return {
        "gat_heads": figure("GAT", gat, notes, switch),
        "transformer_heads": figure("Transformer", run.transformer.weights, [], []),
    }


def _matrices(scene: Scene, weights: Tensor, top: float) -> list[Matrix]:
    names, ids = scene.drawing.names, scene.drawing.ids
    return [
        Matrix(cells, names, names, ("", ""), ids, ids, True, top, title=f"head {head + 1}")
        for head, cells in enumerate(weights)
    ]


def _one_row_each(scene: Scene, cells: Tensor, top: float) -> Matrix:
    """Of the senders that are not masked, those with the largest weight in any head."""
    weights = cells[:, 0]
    heaviest = weights.nan_to_num(-1).amax(dim=0).sort(descending=True, stable=True)
    read = sorted(heaviest.indices[heaviest.values >= 0][:MAX_SENDERS].tolist())
    read = read or [scene.selected_row]
    heads, names = [str(head + 1) for head in range(len(weights))], scene.drawing.names
    senders = [names[j] for j in read]
    # The scale of weights bends with the number of columns, in which the two layers differ here.
    return Matrix(weights[:, read], heads, senders, ("head", "sender"), top=top)

"""Everything the board draws, as plain data. `types.d.ts` describes it from the browser's side."""

import base64
from dataclasses import asdict
from typing import Any

import torch
from torch import Tensor

from gatviz.attention import Trace
from gatviz.charts.palette import DARK, LIGHT, straight_scale, weight_scale
from gatviz.explain.arithmetic import exponentials, score_steps
from gatviz.explain.headings import headings
from gatviz.explain.sentences import AttentionRow, explain_row
from gatviz.scene.comparison import Sides, compare_scene
from gatviz.scene.examples import example_on_show
from gatviz.scene.model import CANVAS, MAX_MAGNITUDE, MAX_NAME, MAX_NODES, Scene, Stage
from gatviz.teaching.quiz import Revealed, concealed, revealed

# Up to this size every worked row is sent, so that selecting one needs no trip to the server.
ALL_ROWS_UP_TO = 16

_CONSTANTS = {
    "palettes": {"light": asdict(LIGHT), "dark": asdict(DARK)},
    "limits": {"nodes": MAX_NODES, "name": MAX_NAME, "magnitude": MAX_MAGNITUDE, "canvas": CANVAS},
}


def board_view(scene: Scene, explained: int | None = None) -> dict[str, Any]:
    drawing, settings = scene.drawing, scene.settings
    example = example_on_show(scene)
    view = {
        **_CONSTANTS,
        "ids": drawing.ids,
        "names": drawing.names,
        "stage": settings.stage,
        "typed": settings.mode == "typed",
        "typedWeights": settings.mode == "random" and drawing.has_typed_weights,
        "quiz": settings.quiz,
        "lastRevealed": (settings.revealed_rows or [None])[-1],
        "selfLoops": settings.self_loops,
        "note": example and {"title": example.title, "text": example.note},
        "headings": headings(scene),
    }
    return {**view, "numbers": _numbers(scene, explained) if drawing.nodes else None}


def _numbers(scene: Scene, explained: int | None) -> dict[str, Any]:
    """What a quiz hides is never sent: it travels as NaN in a packed matrix, and null elsewhere."""
    sides, stage, shown = compare_scene(scene), scene.settings.stage, revealed(scene)
    gat, transformer = (concealed(trace, shown) for trace in (sides.gat, sides.transformer))
    pairs = (gat, transformer), (transformer, gat)
    cells, outputs = zip(*(_on_show(stage, own, other) for own, other in pairs), strict=True)
    scale = (weight_scale if stage == "weights" else straight_scale)(torch.stack(cells))
    return {
        "scale": {**asdict(scale), "signed": stage != "weights"},
        "outputTop": straight_scale(torch.stack(outputs)).top,
        "sides": [
            {
                "mask": _packed(~trace.masked.isneginf()),
                "weights": _packed(trace.weights),
                "cells": None if stage == "weights" else _packed(numbers),
                "values": trace.values[0].tolist(),
                "outputs": [
                    row if stages >= Revealed.OUTPUT else None
                    for row, stages in zip(output.tolist(), shown, strict=True)
                ],
            }
            for (trace, _), numbers, output in zip(pairs, cells, outputs, strict=True)
        ],
        "rows": _worked_rows(scene, sides, shown),
        "origin": _origin(scene, sides, explained),
        "localGap": None if scene.settings.quiz else sides.local_gap(),
    }


def _on_show(stage: Stage, own: Trace, other: Trace) -> tuple[Tensor, Tensor]:
    """One side's cells, and the outputs beside them. The browser is told the mask separately."""
    if stage == "difference":
        return own.weights[0] - other.weights[0], own.output[0] - other.output[0]
    cells = {"scores": own.scores, "masked": own.masked, "weights": own.weights}[stage][0]
    return cells.masked_fill(cells.isneginf(), 0), own.output[0]


def _worked_rows(scene: Scene, sides: Sides, shown: list[Revealed]) -> dict[int, Any]:
    ids, names = scene.drawing.ids, scene.drawing.names
    rows = list(range(len(ids))) if len(ids) <= ALL_ROWS_UP_TO else [scene.selected_row]
    gat, transformer = sides.gat, sides.transformer

    def working(trace: Trace) -> list[dict[str, Any]]:
        steps = exponentials(trace.masked[0, rows])
        columns = [
            ("scores", Revealed.SCORES, trace.scores[0, rows].tolist()),
            ("shift", Revealed.EXP, steps.shifts.tolist()),
            ("exps", Revealed.EXP, steps.exps.tolist()),
            ("sum", Revealed.EXP, steps.sums.tolist()),
            ("total", Revealed.WEIGHTS, trace.weights[0, rows].sum(dim=-1).tolist()),
            ("output", Revealed.OUTPUT, trace.output[0, rows].tolist()),
        ]
        return [
            {name: column[k] if shown[i] >= stage else None for name, stage, column in columns}
            for k, i in enumerate(rows)
        ]

    def sentence(i: int) -> str | None:
        if shown[i] < Revealed.OUTPUT:
            return None
        return explain_row(
            names, i, AttentionRow.of(gat, i), AttentionRow.of(transformer, i), scene.settings
        )

    return {
        ids[i]: {"sides": both, "maskShown": shown[i] >= Revealed.MASK, "sentence": sentence(i)}
        for i, *both in zip(rows, working(gat), working(transformer), strict=True)
    }


def _origin(scene: Scene, sides: Sides, sender: int | None) -> dict[str, Any] | None:
    ids = scene.drawing.ids
    if sides.scorings is None or sender is None or sender not in ids:
        return None
    i, j = scene.selected_row, ids.index(sender)
    scorings = sides.scorings[:1] if scene.settings.same_rule else sides.scorings
    steps = [score_steps(scoring, i, j, scene.settings) for scoring in scorings]
    return {"receiver": ids[i], "sender": sender, "steps": steps}


def _packed(matrix: Tensor) -> str:
    """Raw bytes: exact, and far quicker to write than JSON numbers."""
    return base64.b64encode(matrix.numpy().tobytes()).decode()

"""Numbered variants of a question, in small integers.

A lecturer may print the key weeks after the questions, so a variant must never change. It follows
from the drawing, the seed and its number, by `RandomState`, whose stream NumPy keeps for ever.
"""

from itertools import combinations
from typing import Literal

import numpy as np

from gatviz.scene.comparison import compare_scene
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing, InputError, Quiz, Scene, Settings, View
from gatviz.screens.explore.inverse import inverse_of

MAX_VARIANTS = 100
MAX_NODES_BY_HAND = 12
Start = Literal["scores", "vectors", "features", "heatmap"]

_TRIES = 12
_TOP_SCORE = 5  # beyond this one sender takes nearly all, and a wrong row looks like the right one


def variant(scene: Scene, start: Start, number: int, seed: int = 0) -> Scene:
    """The scene's nodes with new numbers, as a quiz. Only a heatmap question gets new edges."""
    if not 2 <= (n := len(scene.drawing.nodes)) <= MAX_NODES_BY_HAND:
        raise InputError(f"Variants need 2 to {MAX_NODES_BY_HAND} nodes; this graph has {n}.")
    stream = np.random.RandomState([seed, number])
    old = scene.drawing
    bare = Scene(
        drawing=Drawing(
            nodes=tuple(node.but(features=()) for node in old.nodes),
            edges=old.edges,
            directed=old.directed,
            reading_order=old.reading_order,
            scores=((0,) * n,) * n,
            values=((0,),) * n,
        ),
        settings=Settings(self_loops=scene.settings.self_loops, causal=scene.settings.causal),
        view=View(sides=scene.view.sides),
        quiz=Quiz(on=True, variant=number, asked=scene.quiz.asked),
        selected=next(iter(scene.quiz.asked), scene.selected),
    )
    if start == "heatmap":
        return inverse_of(_with_numbers(_with_new_edges(bare, stream), "scores", stream))
    return min((_with_numbers(bare, start, stream) for _ in range(_TRIES)), key=_flaws)


def _with_numbers(scene: Scene, start: Start, stream: np.random.RandomState) -> Scene:
    def integers(rows: int, columns: int, *choices: int) -> list[list[int]]:
        return np.take(choices, stream.randint(len(choices), size=(rows, columns))).tolist()

    n = len(scene.drawing.nodes)
    if start == "features":
        rows = zip(scene.drawing.nodes, integers(n, 2, -1, 0, 1, 2), strict=True)
        scene = scene.with_drawing(
            nodes=[node.but(features=row) for node, row in rows],
            parameters={"gat.W.0": integers(2, 2, -1, 0, 1, 1), "gat.a.0": integers(2, 2, -1, 1)},
        ).with_settings(mode="random", gat_rule="gat", transformer_rule="gat", feature_size=2)
        return scene.with_quiz(given="inputs")
    scene = scene.with_drawing(values=integers(n, 2, 0, 1, 2, 3))
    if start == "scores":
        return scene.with_drawing(scores=integers(n, n, -1, 0, 1, 2))
    scene = scene.with_drawing(
        queries=integers(n, 2, -1, 0, 1, 2), keys=integers(n, 2, -1, 0, 1, 2)
    )
    return scene.with_settings(mode="vectors", scaled=False).with_quiz(given="inputs")


def _flaws(scene: Scene) -> int:
    """What would let a wrong method pass: equal scores, equal values, or a step with no effect."""
    gat = compare_scene(scene).gat
    scores, values = gat.scores[0], gat.values[0]
    rows = [row[row.isfinite()].round(decimals=6).tolist() for row in gat.masked[0]]
    flaws = sum(len(row) > 1 and len(set(row)) == 1 for row in rows)
    flaws += int((scores.amax(dim=1) > _TOP_SCORE).sum())
    flaws += len(values) - len(set(map(tuple, values.tolist())))
    if scene.settings.uses_weights:  # LeakyReLU should be met on both sides of 0
        read = [score for row in rows for score in row]
        flaws += 2 * (not min(read, default=0) < 0 < max(read, default=0))
    return flaws


def _with_new_edges(scene: Scene, stream: np.random.RandomState) -> Scene:
    """Half of all pairs, or one for each node if that is fewer. On a ring, none crosses a node."""
    drawing, n = scene.drawing, len(scene.drawing.nodes)
    pairs = list(combinations(drawing.ids, 2))
    chosen = [
        pairs[at] for at in sorted(stream.permutation(len(pairs))[: min(n, -(-len(pairs) // 2))])
    ]
    edges = [pair[::-1] if drawing.directed and stream.randint(2) else pair for pair in chosen]
    turns = np.arange(n) * 2 * np.pi / n
    places = zip(
        drawing.nodes, fit_to_canvas([(np.sin(t), -np.cos(t)) for t in turns]), strict=True
    )
    nodes = [node.but(x=x, y=y) for node, (x, y) in places]
    return scene.with_drawing(nodes=nodes, edges=edges, reading_order=False)

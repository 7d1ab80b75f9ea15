"""Numbered variants of a question, in small integers.

A lecturer may print the key weeks after the questions, so a variant must never change. It follows
from the drawing, the seed and its number, by `RandomState`, whose stream NumPy keeps for ever.
"""

from itertools import combinations
from typing import Literal

import numpy as np
import torch

from gatviz.attention import dot_scores, gat_scores
from gatviz.scene.comparison import scene_links
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing, InputError, Quiz, Scene, Settings, View
from gatviz.screens.explore.inverse import inverse_of

MAX_NODES_BY_HAND = 12
Start = Literal["scores", "vectors", "features", "heatmap"]
_Numbers = tuple[np.ndarray, ...]  # values and scores; or values, q and k; or h, W and a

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
        bare = _with_new_edges(bare, stream)
        return inverse_of(_with_numbers(bare, "scores", _draw(n, "scores", stream)))
    tries = [_draw(n, start, stream) for _ in range(_TRIES)]
    return _with_numbers(bare, start, tries[_flaws(bare, start, tries).argmin()])


def _draw(n: int, start: Start, stream: np.random.RandomState) -> _Numbers:
    def integers(rows: int, columns: int, *choices: float) -> np.ndarray:
        return np.array(choices, float)[stream.randint(len(choices), size=(rows, columns))]

    if start == "features":
        return integers(n, 2, -1, 0, 1, 2), integers(2, 2, -1, 0, 1, 1), integers(2, 2, -1, 1)
    values = integers(n, 2, 0, 1, 2, 3)
    if start == "scores":
        return values, integers(n, n, -1, 0, 1, 2)
    return values, integers(n, 2, -1, 0, 1, 2), integers(n, 2, -1, 0, 1, 2)


def _with_numbers(scene: Scene, start: Start, numbers: _Numbers) -> Scene:
    matrices = [matrix.tolist() for matrix in numbers]
    if start == "scores":
        values, scores = matrices
        return scene.with_drawing(values=values, scores=scores)
    scene = scene.with_quiz(given="inputs")
    if start == "vectors":
        values, queries, keys = matrices
        scene = scene.with_drawing(values=values, queries=queries, keys=keys)
        return scene.with_settings(mode="vectors", scaled=False)
    h, W, a = matrices
    return scene.with_drawing(
        nodes=[node.but(features=row) for node, row in zip(scene.drawing.nodes, h, strict=True)],
        parameters={"gat.W.0": W, "gat.a.0": a},
    ).with_settings(mode="random", gat_rule="gat", transformer_rule="gat", feature_size=2)


def _flaws(scene: Scene, start: Start, tries: list[_Numbers]) -> np.ndarray:
    """For each try, what would let a wrong method pass: equal scores or values, or an idle step."""
    stacked = [torch.from_numpy(np.array(matrices)) for matrices in zip(*tries, strict=True)]
    if start == "features":
        h, W, a = stacked
        stacked = [h @ W, gat_scores(h @ W, a.flatten(1))]
    elif start == "vectors":
        stacked = [stacked[0], dot_scores(stacked[1], stacked[2], scaled=False)]
    values, scores = (tensor.numpy() for tensor in stacked)  # (try, node, channel or sender)
    reads = scene_links(scene).mask().numpy()
    lowest = np.where(reads, scores, np.inf).min(axis=2)
    highest = np.where(reads, scores, -np.inf).max(axis=2)

    flaws = ((lowest == highest) & (reads.sum(axis=1) > 1)).sum(axis=1)
    flaws += (scores.max(axis=2) > _TOP_SCORE).sum(axis=1)
    flaws += [len(rows) - len(set(map(tuple, rows))) for rows in values.tolist()]
    if start == "features":  # LeakyReLU should be met on both sides of 0
        flaws += np.where((lowest.min(axis=1) < 0) & (highest.max(axis=1) > 0), 0, 2)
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

"""The browser paints ahead of torch, so it must reach the same numbers and printed digits."""

import math

import networkx as nx
import numpy as np
import pytest
import torch

from gatviz.board.document import Document
from gatviz.board.payload import update_for
from gatviz.charts.palette import weight_scale
from gatviz.explain.arithmetic import exponentials
from gatviz.explain.headings import headings
from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import drawing_of
from gatviz.scene.layout import tidy
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.screens.structure.distance_bias import bias_by_distance
from gatviz.screens.structure.page import STRUCTURE
from gatviz.screens.structure.scenes import ENDLESS
from tests.board.node import run_in_node
from tests.scenes import TOKENS, assert_near

PAINT = """
import { Display } from "./display.js";
import { fixed } from "./format.js";
import { workingOf } from "./numbers.js";
const result = given.map((update) => {
  const { scene } = update.status;
  const display = new Display(update, scene);
  display.receive({ ...update, scene });
  display.follow(scene);
  const { numbers, headings } = display;
  const rows = numbers.ids.map((_, i) => workingOf(numbers, i));
  const sides = numbers.sides.map((side, at) => {
    const [weights, cells, output] = [[...side.weights], [...side.cells], side.outputs.flat()];
    const exps = rows.flatMap((row) => row[at].exps);
    const printed = [...weights, ...output, ...exps].flatMap((x) => [fixed(x), fixed(x, 2)]);
    return { mask: [...side.mask], weights, cells, output, printed };
  });
  const [example, { scale }] = [display.example?.key ?? null, numbers];
  const agrees = display.agreesWithTorch();
  numbers.sides[0].outputs[0]?.fill(12345.678);
  return { sides, headings, example, scale, agrees, misled: display.agreesWithTorch() };
});
"""


def seeded_scene(seed):
    dice = np.random.RandomState(seed)
    n = int(dice.choice([1, 2, 3, 5, 8, 16, 32, 40]))
    graph = nx.gnp_random_graph(n, dice.choice([0, 0.2, 0.9]), seed=seed, directed=seed % 3 == 0)
    kinds = [
        lambda *shape: dice.randn(*shape) * 3,
        lambda *shape: dice.randint(0, 3, shape),
        lambda *shape: (
            np.zeros(shape) if shape == (n, n) else dice.randint(0, 9, shape) / 4
        ),  # ties
        lambda *shape: dice.choice([-1e6, 1e6, 999_999.5, 0.25], shape),
    ]
    numbers = kinds[seed % 4]
    drawing = drawing_of(graph, [(0, 0)] * n)
    drawing = drawing.but(scores=numbers(n, n).tolist(), values=numbers(n, 3).tolist())
    if seed % 2:
        drawing = drawing.but(queries=dice.randn(n, 5).tolist(), keys=dice.randn(n, 5).tolist())
    return Scene(drawing=drawing).with_settings(
        self_loops=bool(dice.randint(2)),
        causal=bool(dice.randint(2)),
        mode=["random", "vectors", "typed", "typed", "typed"][seed % 5],
        scaled=bool(dice.randint(2)),
        gat_rule=str(dice.choice(["dot", "gat", "gatv2"])),
    )


def painted(scenes):
    return run_in_node(PAINT, [update_for(Document(scene), Page()) for scene in scenes])


def test_seeded_scenes():
    scenes, empty_rows = [seeded_scene(seed) for seed in range(120)], 0
    for scene, shown in zip(scenes, painted(scenes), strict=True):
        sides = compare_scene(scene)
        for trace, side in zip((sides.gat, sides.transformer), shown["sides"], strict=True):
            assert trace.masked.isfinite().flatten().tolist() == side["mask"]
            assert_near(trace.weights.flatten(), side["weights"])
            size = max(1, trace.values.abs().max().item())
            assert_near(trace.output.flatten(), side["output"], within=1e-12 * size)
            parts = trace.weights, trace.output, exponentials(trace.masked[0]).exps
            numbers = torch.cat([part.flatten() for part in parts]).tolist()
            assert [fixed(x, decimals) for x in numbers for decimals in (4, 2)] == side["printed"]
            empty_rows += int((trace.weights.sum(dim=-1) == 0).sum())
        scale = weight_scale(torch.cat([sides.gat.weights, sides.transformer.weights]))
        assert shown["scale"] == pytest.approx(vars(scale) | {"signed": False})
        assert shown["headings"] == headings(scene)
        assert (shown["agrees"], shown["misled"]) == (True, False)
    assert empty_rows > 20


def test_the_slider_from_transformer_to_gat():
    """Each page was made for the default λ, so the browser gets to the others by itself."""
    cases = [(seeded_scene(seed), at) for seed in range(24) for at in (0, 0.05, 2.35, ENDLESS)]
    updates = [
        update_for(Document(scene.but(controls={"strength": at})), STRUCTURE.page(scene))
        for scene, at in cases
    ]
    for (scene, at), shown in zip(cases, run_in_node(PAINT, updates), strict=True):
        result = bias_by_distance(scene, math.inf if at == ENDLESS else at)
        for trace, side in zip((result.biased, result.transformer), shown["sides"], strict=True):
            assert trace.masked.isfinite().flatten().tolist() == side["mask"]
            assert_near(trace.weights.flatten(), side["weights"])
            assert_near(trace.output.flatten(), side["output"])


def test_an_examples_note_goes_once_it_may_be_untrue():
    tidied = TOKENS.but(drawing=tidy(TOKENS.drawing))
    scenes = [TOKENS.with_settings(self_loops=False), TOKENS.with_drawing(edges=[]), tidied]
    assert [shown["example"] for shown in painted(scenes)] == [None, None, "tokens"]


@pytest.mark.parametrize("stage", ["masked", "weights", "difference"])
def test_what_a_quiz_hides_is_not_painted(stage):
    [shown] = painted([TOKENS.with_quiz(on=True, revealed_rows=[1]).with_view(stage=stage)])
    for side in shown["sides"]:
        for numbers in side["weights"], side["cells"]:
            assert [x is None for x in numbers] == [True] * 3 + [False] * 3 + [True] * 3
        assert side["mask"] == [1] * 9
        assert side["output"] == [None, pytest.approx(0.4239, abs=1e-4), side["output"][2], None]

import pytest

from gatviz.explain.sentences import explain_row
from gatviz.scene.comparison import compare_scene
from tests.scenes import TOKENS


def sentence(scene, i):
    return explain_row(scene.drawing.names, i, compare_scene(scene), scene.settings)


def first_row(*scores):
    return TOKENS.with_drawing(scores=[scores, [0, 0, 0], [0, 0, 0]])


PUBLISHED = TOKENS.with_settings(mode="random", gat_rule="gat")
CAUSAL = TOKENS.with_settings(causal=True)
LONELY = TOKENS.with_drawing(edges=[]).with_settings(self_loops=False)


@pytest.mark.parametrize(
    ("scene", "i", "parts"),
    [
        (TOKENS, 0, ["Only the mask", "node 2, which gets 9%", "nodes 0 and 1, in proportion"]),
        (TOKENS, 1, ["reads every node on both sides", "identical"]),
        (PUBLISHED, 0, ["the scoring rule too (gat against dot)"]),
        (PUBLISHED, 1, ["only the scoring rule differs"]),
        (TOKENS.with_settings(self_loops=False), 1, ["node 1 cannot read itself, which gets"]),
        (LONELY, 0, ["nobody to read"]),
        (
            TOKENS.with_settings(self_loops=False),
            0,
            ["read itself or node 2", "all its weight to node 1"],
        ),
        (CAUSAL, 1, ["keeps node 1 from node 2, which gets 21% of the GAT", "Transformer hands"]),
        (CAUSAL.with_drawing(edges=[]), 0, ["reads itself on both sides", "identical"]),
        (CAUSAL.with_drawing(edges=[(1, 2)]), 1, ["node 1 cannot read node 0", "from node 2"]),
        (CAUSAL.with_settings(self_loops=False), 0, ["all of the Transformer", "all of the GAT"]),
        (first_row(0, 0, -1000), 0, ["less than 0.1%", "No weight differs by as much as 0.0001"]),
        (first_row(0, 1, 1000), 0, ["more than 99.9%", "by their scores alone"]),
    ],
)
def test_the_sentence(scene, i, parts):
    said = sentence(scene, i)
    assert [part for part in parts if part not in said] == [], said

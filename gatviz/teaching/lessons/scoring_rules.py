"""Where scores come from: scaling, and the published GAT's rule."""

from collections.abc import Sequence
from functools import cache

import torch

from gatviz.attention import dot_scores
from gatviz.decks.goals import Holds
from gatviz.decks.model import Chart
from gatviz.explain.rounding import fixed
from gatviz.scene.figures import Bar, Bars
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.scene.typed import with_features, with_weight
from gatviz.teaching.authoring import (
    Draft,
    Facts,
    Lesson,
    cell,
    choice,
    f4,
    goal,
    number,
    row,
    trend,
)
from gatviz.teaching.lessons.scenes import CYCLE, TOKENS, TRIANGLE, on_gat

_WIDTHS = (1, 4, 16, 64, 256)


@cache
def mean_top_weight(width: int, scaled: bool) -> float:
    """Over 1,000 random queries, each with 8 random keys."""
    vectors = torch.randn(1000, 9, width, generator=torch.Generator().manual_seed(width))
    weights = dot_scores(vectors[:, :1], vectors[:, 1:], scaled).softmax(dim=-1)
    return weights.amax(dim=-1).mean().item()


def _saturation() -> Chart:
    parts = []
    for title, scaled in (("Unscaled", False), ("Divided by √d", True)):
        tops = {width: mean_top_weight(width, scaled) for width in _WIDTHS}
        bars = [Bar(f"d = {width}", round(top, 3), fixed(top, 2)) for width, top in tops.items()]
        parts.append(Bars(bars, "transformer", top=1, title=title))
    return Chart(title="The top weight, on average", parts=tuple(parts))


_WIDE = CYCLE.with_settings(mode="random", feature_size=16, head_size=16, scaled=False)


def _top(facts: Facts) -> float:
    return facts.transformer.weights.amax(dim=1).mean().item()


SCALING = Lesson(
    "scaling",
    "Why divide by √d",
    drafts=[
        Draft(
            TOKENS,
            "Do large scores mean strong attention? We will add 10 to every score, so that node "
            "0's become 12, 11 and 10.",
            trend(
                "What happens to the weight that node 0 gives itself?",
                "Every exp grows by the same factor, and so does their sum.",
                lambda f: f.transformer.weights[0, 0],
            ),
            lambda f: f"It is still {f4(f.transformer.weights[0, 0])}. Only the gaps matter.",
            key=3,
            panels=["heatmap1", "worked"],
            sides="transformer",
            then=TOKENS.with_drawing(scores=[[s + 10 for s in r] for r in TOKENS.drawing.scores]),
        ),
        Draft(
            TOKENS,
            "A softmax cares about the *gaps* between scores. We will multiply every score by 4, "
            "so that node 0's become 8, 4 and 0.",
            number(
                "What weight will node 0 then give itself, in the Transformer?",
                "Divide exp(8) by exp(8) + exp(4) + exp(0).",
                lambda f: f.transformer.weights[0, 0],
            ),
            lambda f: (
                f"At {f4(f.transformer.weights[0, 0])}, the softmax has **saturated**: one sender "
                "takes nearly all, and nudging a score hardly moves a weight. Training lives on "
                "such nudges."
            ),
            panels=["heatmap1", "worked"],
            sides="transformer",
            arithmetic=True,
            then=TOKENS.with_drawing(scores=[[4 * s for s in r] for r in TOKENS.drawing.scores]),
        ),
        Draft(
            _WIDE,
            "A Transformer's score is a dot product, of the receiver's query and the sender's "
            "key. Each has d entries; d is the **width**. With random entries, the score is a "
            "sum of d random terms.",
            choice(
                "As d grows, what happens to the largest weight in a row?",
                "More terms make a sum that strays further from 0, and wider gaps saturate.",
                ["It shrinks", "It stays about the same", "It grows toward 1"],
                lambda _: 1 + round(mean_top_weight(256, False) - mean_top_weight(1, False)),
            ),
            lambda _: (
                "Scores spread like √d. With 8 senders and d = 64, the top weight averages "
                f"{fixed(mean_top_weight(64, False), 2)}. Divided by √d, it averages "
                f"{fixed(mean_top_weight(64, True), 2)}, and hardly changes with d."
            ),
            panels=["heatmaps"],
            sides="transformer",
            chart=_saturation,
            then_panels=["chart"],
            shown=Revealed.SCORES,
        ),
        Draft(
            _WIDE,
            "This scene has d = 16.",
            goal(
                "Bring the Transformer's top weights down to an average below 0.5.",
                "There is one switch.",
                Holds(field="settings.scaled", value=True),
            ),
            lambda f: (
                f"The average fell from {fixed(_top(f.before), 2)} to {fixed(_top(f), 2)}. "
                "Scaling leaves the mask and each row's order alone, but it changes the weights."
            ),
            panels=["heatmaps"],
            sides="transformer",
            controls=["Divide dot scores by √d"],
            then=_WIDE.with_settings(scaled=True),
        ),
    ],
)


def _built(rule: str, features: Sequence[float], **weights: list[list[float]]) -> Scene:
    """The complete graph of three nodes, with one feature each and these weights."""
    scene = with_features(TRIANGLE, [[feature] for feature in features])
    for name, rows in weights.items():
        scene = with_weight(scene, f"{rule}.{name}", 0, rows)
    for name in ("W_Q", "W_K", "W_V"):  # the Transformer's scores are products of the features
        scene = with_weight(scene, f"dot.{name}", 0, [[1] + [0] * (scene.settings.head_size - 1)])
    return scene.with_settings(mode="random", gat_rule=rule, scaled=False)


def _top_of_last_row(facts: Facts) -> torch.Tensor:
    right = torch.zeros(3, 3, dtype=torch.bool)
    right[2, facts.gat.weights[2].argmax()] = True
    return right


STATIC = _built("gat", [-1, 1, -2], W=[[1]], a=[[1, 1]])
DYNAMIC = _built("gatv2", [0, 1, 2], W_r=[[1, -1]], W_s=[[-1, 1]], a=[[-1.25, -1.25]])

PUBLISHED_GAT = Lesson(
    "published-gat",
    "The published GAT scores differently",
    track="core",
    drafts=[
        Draft(
            STATIC,
            "So far both sides shared their scores. Real layers compute them from each node's own "
            "numbers, its **features**. The Transformer *multiplies* a query by a key. The "
            "published GAT *adds* a number for the receiver to one for the sender, then applies "
            "**LeakyReLU**, which shrinks negative sums.\n\n"
            "Nodes need not be words, so from here on they are 0, 1 and 2. Every pair is linked. "
            "Here the GAT adds the features themselves, h: −1, 1 and −2. "
            "In the formulas, W and a are what training would set.",
            cell(
                "In the GAT's row 2, pick the cell with the largest weight.",
                "The receiver adds the same number to every sender. Who wins in the other rows?",
                _top_of_last_row,
            ),
            lambda f: (
                f"Sender {int(f.gat.weights[2].argmax())} wins every row. In this GAT, all "
                "receivers rank the senders alike: **static attention**. The Transformer's row 2 "
                f"prefers sender {int(f.transformer.weights[2].argmax())}. So even on the complete "
                "graph, this GAT is not the Transformer."
            ),
            panels=["heatmaps"],
            shown_rows=[0, 1],
            shown=Revealed.SCORES,
        ),
        on_gat(
            _built("gat", [1, 2, 3], W=[[1]], a=[[1, 1]]),
            "Now the features are 1, 2 and 3, and a score is simply the sum of two of them. All "
            "sums are positive, so LeakyReLU does nothing. Node 0's scores are 2, 3, 4, and node "
            "2's are 4, 5, 6.",
            number(
                "In the GAT, what weight does node 2 give itself?",
                "Adding the same number to a whole row changes no gap. Look at row 0.",
                lambda f: f.gat.weights[2, 2],
            ),
            lambda f: (
                "With every sum positive, the receiver's number cancels. So all three get "
                f"the same row, {row(f.gat.weights[0])}, and the same output, "
                f"{f4(f.gat.output[0, 0])}. Among nodes with the same neighbours, only the bend in "
                "LeakyReLU can make a difference."
            ),
            panels=["heatmaps"],
            shown_rows=[0],
            shown=Revealed.SCORES,
        ),
        on_gat(
            DYNAMIC,
            "**GATv2** is a repair: it applies LeakyReLU earlier, so that the receiver can change "
            "the ranking. We have set it up so that the closer two nodes' features are, the higher "
            "the score. The features are 0, 1 and 2.",
            cell(
                "In the GAT's row 2, pick the cell with the largest weight.",
                "Which sender's feature is closest to node 2's?",
                _top_of_last_row,
            ),
            lambda f: (
                f"Each row has its own favourite: **dynamic attention**. Row 0 is "
                f"{row(f.gat.weights[0])} and row 2 is its mirror image, which one set of "
                "the published GAT's scores can never give. GATv2 *can*; untrained, it often "
                "still has one favourite.\n\n"
                "*That is the core path.* Attention is message passing. A Transformer does it on "
                "the complete graph with self-loops, and a GAT on your graph. With one scoring "
                "rule, only the mask differs; the published GAT has a rule of its own."
            ),
            panels=["heatmaps"],
            shown_rows=[0],
            shown=Revealed.SCORES,
        ),
    ],
)

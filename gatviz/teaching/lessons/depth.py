"""What stacking layers does: reach, oversquashing and oversmoothing."""

from gatviz.decks.playing import Link
from gatviz.explain.rounding import whole_percent
from gatviz.scene.examples import open_example
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.smoothing import measure_smoothing, spread
from gatviz.screens.depth.squashing import SQUASHED_BELOW
from gatviz.screens.measures import amount
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, f4, number
from gatviz.teaching.lessons.scenes import CYCLE, GRAPHS, PICTURES, TOKENS, on_gat, on_page

_BARBELL = open_example(TOKENS, "barbell").with_drawing(scores=[[0] * 8] * 8).but(selected=3)
_LAYERS = 3


def _thinning(facts: Facts) -> str:
    near, far = measure_reach(facts.scene, 2), measure_reach(facts.scene.but(selected=0), 3)
    return (
        f"{f4(facts.gat.weights[3, 4])} × {f4(facts.gat.weights[4, 7])} = {f4(near.gat[7])}, "
        f"against {f4(near.transformer[7])} in the Transformer: thinner, but still heard. One "
        f"layer later, node 0 gets only {f4(far.gat[7])} from node 7, though it is within reach. "
        "A whole block shares one edge: that is **oversquashing**. The Depth page calls a sender "
        f"squashed below {whole_percent(SQUASHED_BELOW)} of its share in the Transformer."
    )


def _spreads(facts: Facts) -> dict[str, float]:
    sides = measure_smoothing(facts.scene, residual=False).sides
    return {side: spread(states[_LAYERS]).item() for side, states in sides.items()}


DEPTH = Lesson(
    "depth",
    "When layers stack up",
    further=Link("Try it on your own graph: Depth", "depth"),
    drafts=[
        Draft(
            on_page("depth", CYCLE, reach_layers=1),
            "A network stacks layers: the outputs of one are the inputs of the next. In a GAT, "
            "each layer carries a message along one edge. The coloured nodes are those that node 0 "
            "has heard from.",
            number(
                "How many layers does the GAT need before node 0 has heard from every node?",
                "Count the edges from node 0 to the node that is farthest from it.",
                lambda f: measure_reach(f.scene, 1).hops.max(),
            ),
            lambda f: (
                f"The opposite node is {int(measure_reach(f.scene, 1).hops.max())} edges away. "
                "With fewer layers it is out of **reach**. A Transformer needs one, on any graph."
            ),
            panels=["graph"],
            then=on_page("depth", CYCLE, reach_layers=3),
            then_panels=GRAPHS,
        ),
        on_gat(
            _BARBELL,
            "Every score is 0, so each node averages those it reads. Node 7 reaches node 3 in two "
            "layers, by one route only: through node 4.",
            number(
                "After two layers, what share of node 3's state comes from node 7?",
                "Multiply the weight that node 3 gives to 4 by the weight that node 4 gives to 7.",
                lambda f: measure_reach(f.scene, 2).gat[7],
            ),
            _thinning,
            panels=PICTURES,
            then=on_page("depth", _BARBELL, view="Oversquashing", squashing_layers=2, sender=7),
            then_panels=["graph", "influence"],
        ),
        Draft(
            on_page("depth", CYCLE, view="Oversmoothing", smoothing_layers=0),
            "Averaging again and again makes the nodes alike: **oversmoothing**. We stack "
            "untrained layers with no residual, and measure the **spread** of the nodes' states.",
            choice(
                "Where do the nodes grow alike sooner?",
                "Which side averages over more nodes in each layer?",
                ["In the GAT, on this ring", "In the Transformer"],
                lambda f: int(_spreads(f)["Transformer"] < _spreads(f)["GAT"]),
            ),
            lambda f: (
                f"After {_LAYERS} layers the spread is {amount(_spreads(f)['GAT'])} in the "
                f"GAT and {amount(_spreads(f)['Transformer'])} in the Transformer. Averaging "
                "is the cause, not sparseness. Residuals with LayerNorm slow it down."
            ),
            panels=GRAPHS,
            then=on_page("depth", CYCLE, view="Oversmoothing", smoothing_layers=_LAYERS),
            then_panels=["spread"],
        ),
    ],
)

"""What stacking layers does: reach, oversquashing and oversmoothing."""

from collections.abc import Sequence

from gatviz.explain.rounding import whole_percent
from gatviz.scene.examples import open_example
from gatviz.scene.figures import Figure, Lines, Series
from gatviz.scene.revealed import Revealed
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.smoothing import measure_smoothing, spread
from gatviz.screens.depth.squashing import SQUASHED_BELOW
from gatviz.screens.measures import amount
from gatviz.teaching.lessons.model import Choice, Facts, Lesson, Number, Step, f4
from gatviz.teaching.lessons.scenes import CYCLE, GRAPHS, PICTURES, TOKENS

_BARBELL = open_example(TOKENS, "barbell").with_drawing(scores=[[0] * 8] * 8)
_DEPTHS = [0, 1, 2, 3]


def _across_the_bridge(facts: Facts) -> float:
    return measure_reach(facts.scene.but(selected=3), 2).gat[7].item()


def _thinning(facts: Facts) -> str:
    near, far = (
        measure_reach(facts.scene.but(selected=3), 2),
        measure_reach(facts.scene.but(selected=0), 3),
    )
    return (
        f"{f4(facts.gat.weights[3, 4])} × {f4(facts.gat.weights[4, 7])} = {f4(near.gat[7])}, "
        f"against {f4(near.transformer[7])} in the Transformer: thinner, but still heard. One "
        f"layer later, node 0 gets only {f4(far.gat[7])} from node 7, though it is within reach. "
        "A whole block shares one edge: that is **oversquashing**. The Depth page calls a sender "
        f"squashed below {whole_percent(SQUASHED_BELOW)} of its share in the Transformer."
    )


def _spreads(facts: Facts) -> dict[str, list[float]]:
    sides = measure_smoothing(facts.scene, residual=False).sides
    return {side: spread(states[_DEPTHS]).tolist() for side, states in sides.items()}


def _spread_chart(facts: Facts) -> Sequence[Figure]:
    gat, transformer = _spreads(facts).values()
    series = [Series("GAT", gat, "gat"), Series("Transformer", transformer, "transformer", True)]
    return [Figure("How different the nodes are", [Lines(_DEPTHS, series, ("layers", "spread"))])]


DEPTH = Lesson(
    "depth",
    "When layers stack up",
    page="Depth",
    steps=[
        Step(
            CYCLE,
            "A network stacks layers: the outputs of one are the inputs of the next. In a GAT, "
            "each layer carries a message along one edge.",
            Number(
                "How many layers does the GAT need before node 0 has heard from every node?",
                "Count the edges from node 0 to the node that is farthest from it.",
                lambda f: measure_reach(f.scene, 1).hops.max(),
            ),
            lambda f: (
                f"The opposite node is {int(measure_reach(f.scene, 1).hops.max())} edges away. "
                "With fewer layers it is out of **reach**. A Transformer needs one, on any graph."
            ),
            key=0,
            panels=["graph"],
            sides="gat",
        ),
        Step(
            _BARBELL,
            "Every score is 0, so each node averages those it reads. Node 7 reaches node 3 in two "
            "layers, by one route only: through node 4.",
            Number(
                "After two layers, what share of node 3's state comes from node 7?",
                "Multiply the weight that node 3 gives to 4 by the weight that node 4 gives to 7.",
                _across_the_bridge,
            ),
            _thinning,
            key=1,
            panels=PICTURES,
            sides="gat",
            shown=Revealed.OUTPUT,
        ),
        Step(
            CYCLE,
            "Averaging again and again makes the nodes alike: **oversmoothing**. We stack "
            "untrained layers with no residual, and measure the **spread** of the nodes' states.",
            Choice(
                "Where do the nodes grow alike sooner?",
                "Which side averages over more nodes in each layer?",
                ["In the GAT, on this ring", "In the Transformer"],
                lambda f: int(_spreads(f)["Transformer"][-1] < _spreads(f)["GAT"][-1]),
            ),
            lambda f: (
                f"After {_DEPTHS[-1]} layers the spread is {amount(_spreads(f)['GAT'][-1])} in the "
                f"GAT and {amount(_spreads(f)['Transformer'][-1])} in the Transformer. Averaging "
                "is the cause, not sparseness. Residuals with LayerNorm slow it down."
            ),
            key=2,
            panels=GRAPHS,
            results=_spread_chart,
        ),
    ],
)

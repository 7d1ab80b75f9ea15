"""The Transformer as a graph network."""

import networkx as nx
import torch

from gatviz.decks.goals import EqualSides
from gatviz.explain.rounding import short
from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import Scene
from gatviz.scene.revealed import Revealed
from gatviz.teaching.authoring import (
    Asking,
    Draft,
    Facts,
    Lesson,
    cell,
    choice,
    f4,
    goal,
    number,
    row,
    table,
)
from gatviz.teaching.lessons.scenes import CHAIN, GRAPHS, LINKED, PICTURES, in_words, on_gat

_CORNERS = [(200, 600), (200, 100), (800, 100), (800, 600)]
_SQUARE = in_words(Scene(drawing=drawing_of(nx.path_graph(4), _CORNERS))).but(selected=0)


def _rows_changed(facts: Facts) -> tuple[int, ...]:
    changed = (facts.gat.weights != facts.before.gat.weights).any(dim=1)
    return tuple(changed.nonzero().flatten().tolist())


def same_row(*names: str) -> Asking:
    return choice(
        "Which node has the same row on both sides?",
        "Which node already has an edge to every other?",
        names,
        lambda f: int((f.gat.weights - f.transformer.weights).abs().sum(dim=1).argmin()),
    )


ONE_SYMBOL = Lesson(
    "one-symbol",
    "One symbol apart",
    track="core",
    drafts=[
        Draft(
            CHAIN,
            "The GAT's edges are muddy–river–bank. A **Transformer** reads every node, whatever "
            "the edges. Each grid is a **heatmap** of weights: rows are receivers, and columns "
            "senders.\n\n"
            "Each formula is the softmax, from scores s to weights α. One symbol differs: the sum "
            "is over *all* nodes, or over N(i), those that node i reads.",
            cell(
                "Pick a cell where the GAT's weight must be 0.",
                "Find two nodes with no edge between them: one is the row, the other the column.",
                lambda f: ~f.gat.mask,
            ),
            lambda f: (
                "Muddy and bank are not linked, so the GAT masks those cells: they are hatched. "
                f"The Transformer gives each of them {f4(f.transformer.weights[0, 2])}."
            ),
            panels=["heatmaps"],
            arithmetic=True,
            shown=Revealed.SCORES,
        ),
        Draft(
            CHAIN,
            "Every row adds to 1 on both sides. So the weight that the GAT withholds must go "
            "somewhere else.",
            same_row(*CHAIN.drawing.names),
            lambda f: (
                f"River reads everyone, so N(river) is all nodes, and both sides give "
                f"{row(f.gat.weights[1])}. This holds for one round of messages, one **layer**. In "
                "a second, river would read neighbours whose states already differ."
            ),
            panels=["graph"],
            then_panels=["heatmaps"],
            shown=Revealed.SCORES,
        ),
        Draft(
            CHAIN.with_drawing(scores=[[2, 1, 0], [1, 2, 1], [1, 0, 2]]),
            lambda f: (
                "With shared scores, a GAT row is the Transformer's row, with the masked weights "
                "cut out and the rest scaled up to add to 1. Bank has new scores, and this is "
                "its Transformer row:"
                + table("sender", f.scene.drawing.names, {"weight": f.transformer.weights[2]})
            ),
            number(
                "What weight does bank give itself in the GAT?",
                "Leave out muddy. Divide bank's weight by the sum of the two that remain.",
                lambda f: f.transformer.weights[2, 2] / f.transformer.weights[2, 1:].sum(),
                {"That is before the rest is scaled up.": lambda f: f.transformer.weights[2, 2]},
                from_weights=True,
            ),
            lambda f: (
                f"{f4(f.transformer.weights[2, 2])} ÷ {f4(f.transformer.weights[2, 1:].sum())} is "
                f"about {f4(f.gat.weights[2, 2])}. With shared scores, only the mask differs."
            ),
            panels=["graph"],
            shown=Revealed.SCORES,
        ),
    ],
)

COMPLETE_GRAPH = Lesson(
    "complete-graph",
    "Add edges until the GAT is the Transformer",
    track="core",
    drafts=[
        on_gat(
            _SQUARE,
            "Loan joins the chain. We are about to add one more edge, between muddy and loan.",
            choice(
                "Whose weights will change in the GAT?",
                "A node's weights depend only on the senders that it reads. Who gets a new one?",
                ["Nobody's", "Those of muddy and loan", "Everyone's"],
                lambda f: {(): 0, (0, 3): 1}.get(_rows_changed(f), 2),
            ),
            lambda f: (
                f"Muddy now gives {f4(f.gat.weights[0, 3])} to loan, and its other senders "
                "make room. River and bank read what they read before."
            ),
            key=3,
            panels=["graph"],
            then=_SQUARE.with_drawing(edges=[*_SQUARE.drawing.edges, (0, 3)]),
        ),
        on_gat(
            _SQUARE,
            "Back to the chain. The hatched cells are the pairs that the GAT may not read.",
            number(
                "How many edges must you add for every node to read every other?",
                "Count the pairs of nodes that have no edge yet.",
                lambda f: (~f.gat.mask).sum() / 2,
                {"That counts cells. One edge opens two.": lambda f: (~f.gat.mask).sum()},
            ),
            lambda f: f"There are {int((~f.gat.mask).sum())} masked cells, and an edge opens two.",
            panels=PICTURES,
        ),
        Draft(
            _SQUARE,
            "The Transformer is drawn as a graph too: a **complete** one, with every pair linked. "
            "To add an edge to the GAT's, pick a node and drag its ⊕ to another.",
            goal(
                "Add edges until the GAT is the Transformer.",
                "Link muddy to bank and to loan, and river to loan.",
                EqualSides(),
            ),
            "With every pair linked, the weights and outputs agree in every digit, since the sides "
            "share their scores. *A Transformer's attention is a graph network on the complete "
            "graph*, where each node also reads itself.",
            then=_SQUARE.with_drawing(edges=list(nx.complete_graph(4).edges)),
            panels=GRAPHS,
            edits=["edges"],
        ),
        on_gat(
            LINKED,
            "It works backwards too. To cut an edge, we can visit only the neighbours that are "
            "left. Or we can keep the whole table and overwrite that edge's score.",
            choice(
                "Which score gives a sender a weight of exactly 0?",
                "A weight starts as exp(score). Which of these makes that 0?",
                ["0", "−1", "−∞"],
                lambda _: int(torch.tensor([0, -1, -torch.inf]).exp().argmin()),
            ),
            lambda f: (
                "exp(−∞) = 0, so the sender adds nothing to the sum. Muddy–bank is cut that way. "
                "The app also works neighbour by neighbour, with no mask. The largest gap between "
                f"the two ways, to 14 decimals, is {short(f.sides.local_gap(), 14)}."
            ),
            panels=PICTURES,
            then=CHAIN.with_view(stage="masked"),
        ),
    ],
)

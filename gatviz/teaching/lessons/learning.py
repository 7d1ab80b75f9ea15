"""Where a query comes from: gradient descent, as far as the graph allows."""

import torch

from gatviz.decks.goals import Between, Quantity, Reads
from gatviz.explain.rounding import fixed
from gatviz.scene.learning import runs_of
from gatviz.scene.model import Scene
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, goal, row, table
from gatviz.teaching.lessons.scenes import BANK, FOUR_WORDS, LOAN

_GAT, _TRANSFORMER = 0, 1
_NEAR = 0.05  # to the target, for an output to be there
_START = FOUR_WORDS.with_drawing(target=(0.6, 1.7))
_FEATURES = torch.tensor(_START.drawing.queries, dtype=torch.float64)  # W_Q starts as the identity


def _learnt(scene: Scene, side: int, step: int = -1) -> Scene:
    queries = list(scene.drawing.queries)
    queries[BANK] = tuple(runs_of(scene)[side].queries[step])
    return scene.with_drawing(queries=queries)


def _learnt_matrix(scene: Scene) -> torch.Tensor:
    """W_Q changes by as little as gives bank the query that it learnt."""
    h = _FEATURES[BANK]
    query = h.new_tensor(_learnt(scene, _TRANSFORMER).drawing.queries[BANK])
    return torch.eye(2) + torch.outer(query - h, h) / (h @ h)


def _with_learnt_matrix(facts: Facts) -> Scene:
    queries = _FEATURES @ _learnt_matrix(facts.scene).T
    return facts.scene.with_drawing(queries=queries.round(decimals=4).tolist())


def _at_target(side: int) -> list[Between]:
    outputs = (Quantity(of="output", node=BANK, index=channel, side=side) for channel in (0, 1))
    pairs = zip(outputs, _START.drawing.target, strict=True)
    return [Between(quantity=output, low=at - _NEAR, high=at + _NEAR) for output, at in pairs]


def _gap(facts: Facts) -> float:
    return float((facts.gat.output[BANK] - torch.tensor(_START.drawing.target)).norm())


def _queries_moved(facts: Facts) -> int:
    return len(set(facts.scene.drawing.queries) - set(facts.before.scene.drawing.queries))


LEARNING = Lesson(
    "learning",
    "Where queries come from",
    track="core",
    drafts=[
        Draft(
            _START,
            "Nobody chooses a real network's queries: it learns them. Suppose that this bank lends "
            "money, so we want its output at the **target**. Here bank reads all four words.",
            choice(
                "Learning may change only bank's query. Whose key will it turn toward?",
                "Whose value lies nearest the target? That word needs more weight.",
                _START.drawing.names,
                lambda f: int(f.transformer.weights[BANK].argmax()),
            ),
            lambda f: (
                f"One step turned it toward loan's key. Loan's weight rose from "
                f"{fixed(f.before.transformer.weights[BANK, LOAN].item(), 2)} to "
                f"{fixed(f.transformer.weights[BANK, LOAN].item(), 2)}, and the output followed."
            ),
            key=0,
            panels=["keys", "values"],
            sides="transformer",
            then=lambda f: _learnt(f.scene, _TRANSFORMER, step=1),
        ),
        Draft(
            _START,
            "The small arrow on the query shows which way brings the output nearer. Taking a step "
            "that way, again and again, is **gradient descent**.",
            goal(
                "Press Learn, and bring bank's output to the target.",
                "Learn is under the values. You can also drag the query along the small arrow.",
                *_at_target(_TRANSFORMER),
            ),
            "The output is there. Gradient descent needs no one to name the right query, only "
            "the output that is wanted.",
            key=1,
            about=BANK,
            panels=["keys", "values"],
            sides="transformer",
            edits=["numbers"],
            then=lambda f: _learnt(f.scene, _TRANSFORMER),
        ),
        Draft(
            _START,
            "Start again, with the same query and target. Now bank reads only itself and the words "
            "that it is linked to.",
            choice(
                "Will bank's output reach the target?",
                "An output stays among the values that it reads: in the shaded shape, their hull.",
                ["Yes, as quickly", "Yes, but later", "Never"],
                lambda f: 2 if _gap(f) > _NEAR else 1,
            ),
            lambda f: (
                f"It stalls {fixed(_gap(f), 2)} away, at the rim of the shaded hull. The query "
                "keeps growing, but no query gives weight to loan, which bank does not read."
            ),
            key=2,
            panels=["graph", "values"],
            sides="gat",
            then=lambda f: _learnt(f.scene, _GAT),
            then_panels=["keys", "values"],
        ),
        Draft(
            _START,
            "Bank has its first query back. No number of steps gets it to the target, "
            "but you can change the graph.",
            goal(
                "Add the edge that bank needs, and then press Learn.",
                "Select bank, and drag its ⊕ to loan.",
                Reads(receiver=BANK, sender=LOAN),
                *_at_target(_GAT),
            ),
            "Learning chooses the weights, and the graph limits what can be learnt.",
            key=3,
            about=BANK,
            panels=["graph", "values"],
            sides="gat",
            edits=["edges", "numbers"],
            then=lambda f: _learnt(
                f.scene.with_drawing(edges=[*f.scene.drawing.edges, (BANK, LOAN)]), _GAT
            ),
        ),
        Draft(
            _START,
            "A network does not keep a query for each word. A word comes with a vector $h$, and "
            "one matrix makes every query: $q = W_Q h$. At first ours changes nothing, so $q = h$.",
            choice(
                "Learning changes $W_Q$ until bank is at the target. Whose queries move?",
                "How many of the four queries are made with that matrix?",
                ["Only bank's", "Bank's and loan's", "All four"],
                lambda f: [1, 2, 4].index(_queries_moved(f)),
            ),
            lambda f: (
                f"$W_Q$ now has the rows {' and '.join(map(row, _learnt_matrix(f.before.scene)))}. "
                "A network learns one matrix, and $q = W_Q h$ then gives a query to any word, "
                "in any sentence. Keys and values each have a matrix too."
                + table(
                    "Query",
                    f.scene.drawing.names,
                    {"before": _FEATURES, "after": torch.tensor(f.scene.drawing.queries)},
                )
            ),
            key=4,
            panels=["values"],
            sides="transformer",
            then=_with_learnt_matrix,
        ),
    ],
)

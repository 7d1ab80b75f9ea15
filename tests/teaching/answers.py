"""For each step: a right answer worked out without gatviz, and a wrong one.

A goal's answers are changes to the step's scene. The right one is another way than the step's own,
where there is another.
"""

from math import ceil, e

_VALUES = [[1.2, 0.1], [2, 0.5], [0.7, 0.9], [0.4, 2]]


def _value(row, value):
    return {"values": [*_VALUES[:row], value, *_VALUES[row + 1 :]]}


def _query(*query):
    return {"queries": [[1, 0], [1, -0.5], query]}


def _among_four(*query):
    return {"queries": [[1, 0], [1, -0.5], query, [-0.5, 1]]}


def _links(*more):
    return {"edges": [(0, 1), (0, 2), (1, 2), *more]}


def _window(width):
    return {"edges": [(j, i) for i in range(12) for j in range(max(i - width, 0), i)]}


_HOLDS, _CHANGES = "The answer stays", "The answer changes"
_FALLS, _STAYS, _RISES = "It falls", "It stays", "It rises"

# In the order of the steps' keys. A key that has been released must keep its question.
ANSWERS = {
    "story": [
        (_value(2, [1.7, 0.4]), _value(2, [2.6, 2])),
        ({"selected": 2}, {"selected": 1}),
        (_query(0, -1), _query(1, 0)),
        (_value(1, [0.6, 1.8]), _value(1, [1.8, 0.9])),
        (_links((3, 2)), _links((3, 0))),
        (_links((0, 3), (1, 3), (2, 3)), _links((0, 3), (2, 3))),
        ("On the side of money", "On the side of nature again"),
        tuple({"queries": [[1, 0], [1, -0.5], query, [-0.5, 1]]} for query in ([-1, 2], [1, 0])),
    ],
    "queries-and-keys": [
        ("muddy", "river"),
        (_RISES, _STAYS),
        (2.4 + 0.3, 1.5),
        (_query(0.1, 0.05), _query(2, 2)),
    ],
    "learning": [
        ("loan", "river"),
        (_among_four(0.1, 2.2), _among_four(2, 1)),
        ("Never", "Yes, but later"),
        (_among_four(0.1, 2.2) | _links((3, 2)), _links((3, 2))),
        ("All four", "Only bank's"),
    ],
    "message-passing": [
        (e / (e + 1), 2 / 3),
        (3 / (e + 1), 3),
        (3 / (e + 2), 0.42),
        ("muddy", "river"),
        (_FALLS, _STAYS),
        ("Nearer its own", "Halfway"),
    ],
    "one-symbol": [((2, 0), (0, 1)), ("river", "muddy"), (e**2 / (e**2 + 1), 0.6652)],
    "complete-graph": [
        (3, 6),
        ({"edges": [(i, j) for i in range(4) for j in range(i)]}, {"edges": [(0, 1), (2, 3)]}),
        ("−∞", "0"),
        ("Those of muddy and loan", "Everyone's"),
    ],
    "masks-gone-wrong": [
        (1 / (e**2 + e + 1), 0),
        ((e**2 + e) / (e**2 + e + 1), 1),
        (1 / (e**3 + e**2 + 1), 0),
        (1, 0),
        ("Less than 1", "Exactly 1"),
        ("NaN, “not a number”", "Zeros"),
        (1 / 3, 0),
    ],
    "self-loops": [
        ("All of it", "Some of it"),
        ({"edges": []}, {"edges": [(0, 2), (1, 2)]}),
        ({"self_loops": True}, {"edges": []}),
    ],
    "not-pairwise": [
        (_FALLS, _STAYS),
        ({"scores": [[0, 0, 0], [1, 0, 0], [0, 0, 0]]}, {"scores": [[9, 0, 0]] * 3}),
    ],
    "decoder": [
        ((2, 3), (1, 3)),
        (4 + 3, 10),
        (
            {"edges": [(j, i) for i in range(4) for j in range(i)]},
            {"edges": [(i, j) for i in range(4) for j in range(i)]},
        ),
    ],
    "scaling": [
        (e**8 / (e**8 + e**4 + 1), 0.6652),
        ("It grows toward 1", "It shrinks"),
        ({"scaled": True}, {"self_loops": False}),
        (_STAYS, _RISES),
    ],
    "published-gat": [((2, 1), (2, 2)), (e**2 / (e**2 + e + 1), 1 / 3), ((2, 2), (2, 1))],
    "same-core": [(6, 2), (-0.6347, 0), (1, 3), ("The MLP", "Attention")],  # step 2: by NumPy
    "cost": [(6 * 3, 12), (100, 10), ("A sixth", "A half")],
    "depth": [(3, 5), (1 / 5 * 1 / 5, 1 / 5), ("In the Transformer", "In the GAT, on this ring")],
    "structure": [("Only the GAT's", "Both sides'"), (1 / 2, 1), (1 / (e**3 + e**2 + 1), 0.09)],
    # The top word turns from “are” to “sits”, stays “mug”, turns to “mouth”, and to “ministries”.
    "real-model": [
        (_CHANGES, _HOLDS),
        (_HOLDS, _CHANGES),
        (_CHANGES, _HOLDS),
        (_CHANGES, _HOLDS),
        (_window(5), _window(1)),
    ],
    # Perplexity: 35 as trained, 5,174 on a window of 4, 2,419 on one of 5, and 56 with a sink.
    "windows": [
        ("Yes, after several layers", "Never"),
        (ceil(15 / 2), 7),
        (2, 7),
        (14 / 2, 2),
        ("It grows more than tenfold", "It hardly changes"),
        ("The sink", "The wider window"),
    ],
    "padding-and-cache": [
        ("The padding's columns", "The padding's rows"),
        (5 * 3, 30),
        (0, 8),
        (2, 0),
        (2 + 1, 2),
    ],
}

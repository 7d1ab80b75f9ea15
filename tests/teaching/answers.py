"""For each step: a right answer worked out without gatviz, and a wrong one.

A goal's answers are changes to the step's scene.
"""

from math import e

ANSWERS = {
    "message-passing": [(e / (e + 1), 2 / 3), (3 / (e + 1), 3), (3 / (e + 2), 0.42)],
    "one-symbol": [((2, 0), (0, 1)), ("Node 1", "Node 0"), (e / (e + 1), 0.4223)],
    "complete-graph": [
        (3, 6),
        ({"edges": [(i, j) for i in range(4) for j in range(i)]}, {"edges": [(0, 1), (2, 3)]}),
        ("−∞", "0"),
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
        (1, 0.2689),
        ({"edges": [(0, 1)]}, {"edges": [(0, 1), (1, 2), (0, 2)]}),
        ({"self_loops": True}, {"edges": []}),
    ],
    "not-pairwise": [
        ("It falls", "It stays"),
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
    ],
    "published-gat": [((2, 1), (2, 2)), (e**2 / (e**2 + e + 1), 1 / 3), ((2, 2), (2, 1))],
    "same-core": [(6, 2), (-0.6347, 0), (1, 3), ("The MLP", "Attention")],  # step 2: by NumPy
    "cost": [(6 * 3, 12), (100, 10), ("A sixth", "A half")],
    "depth": [(3, 5), (1 / 5 * 1 / 5, 1 / 5), ("In the Transformer", "In the GAT, on this ring")],
    "structure": [("Only the GAT's", "Both sides'"), (1 / 2, 1), (1 / (e**3 + e**2 + 1), 0.09)],
}

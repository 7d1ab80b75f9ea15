"""The example scenes, each with a line on what to notice."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import networkx as nx
import numpy as np

from gatviz.scene.drawings import drawing_of, random_graph, sentence
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing, Quiz, Scene, Settings


def three_tokens() -> Drawing:
    return drawing_of(nx.path_graph(3), [(170, 520), (500, 110), (830, 520)]).but(
        scores=[[2, 1, 0], [1, 2, 1], [0, 1, 2]], values=[[1, 0], [0, 1], [1, 1]]
    )


def which_bank() -> Drawing:
    graph = nx.complete_graph(["muddy", "river", "bank"])
    graph.add_node("loan")
    return drawing_of(graph, [(50, 170), (130, 640), (620, 400), (970, 90)]).but(
        queries=[[1, 0], [1, -0.5], [1, 1], [-0.5, 1]],
        keys=[[0.6, -0.6], [1.2, 0.3], [-0.3, 0.5], [0.2, 1.3]],
        values=[[1.2, 0.1], [2, 0.5], [0.7, 0.9], [0.4, 2]],
        channels=["about nature", "about money"],
    )


def _ring(n: int) -> list[tuple[float, float]]:
    return [(-np.cos(turn), -np.sin(turn)) for turn in np.arange(n) * 2 * np.pi / n]


def _uva_gat() -> Drawing:
    """W is the identity, split between two heads of one channel each."""
    graph = nx.Graph([(0, 1), (1, 2), (1, 3), (2, 3)])
    drawing = drawing_of(graph, [(60, 350), (470, 350), (900, 80), (900, 620)])
    return drawing.but(
        nodes=[node.but(features=[2 * node.id, 2 * node.id + 1]) for node in drawing.nodes],
        parameters={
            "gat.W.0": [[1], [0]],
            "gat.W.1": [[0], [1]],
            "gat.a.0": [[-0.2], [0.3]],
            "gat.a.1": [[0.1], [-0.1]],
        },
    )


def _raschka() -> Drawing:
    inputs = {
        "Your": [0.43, 0.15, 0.89],
        "journey": [0.55, 0.87, 0.66],
        "starts": [0.57, 0.85, 0.64],
        "with": [0.22, 0.58, 0.33],
        "one": [0.77, 0.25, 0.10],
        "step": [0.05, 0.80, 0.55],
    }
    rows = list(inputs.values())
    drawing = drawing_of(nx.complete_graph(list(inputs)), fit_to_canvas(_ring(6)))
    return drawing.but(queries=rows, keys=rows, values=rows)


def _star() -> Drawing:
    return drawing_of(nx.star_graph(6), fit_to_canvas([(0, 0), *_ring(6)]))


def _barbell() -> Drawing:
    left = [(220, 60), (10, 350), (220, 640), (370, 350)]
    right = [(1000 - x, y) for x, y in reversed(left)]
    return drawing_of(nx.barbell_graph(4, 0), left + right)


def _directed() -> Drawing:
    graph = nx.DiGraph([("A", "B"), ("A", "C"), ("B", "D"), ("C", "D")])
    return drawing_of(graph, [(100, 350), (500, 70), (500, 630), (900, 350)])


def _isolated() -> Drawing:
    graph = nx.cycle_graph(3)
    graph.add_node(3)
    return drawing_of(graph, [(130, 580), (320, 110), (510, 580), (860, 300)])


def _acetic_acid() -> Drawing:
    bonds = ["C1 C2", "C2 O1", "C2 O2", "C1 H1", "C1 H2", "C1 H3", "O2 H4"]
    places = [(290, 350), (560, 350), (700, 80), (700, 610), (170, 80), (40, 350), (170, 620)]
    return drawing_of(nx.parse_edgelist(bonds), [*places, (950, 610)])


@dataclass(frozen=True)
class Example:
    title: str
    note: str
    build: Callable[..., Drawing]
    needs: dict[str, Any] = field(default_factory=dict)  # the settings that make the note true
    selected: int = 0
    view: dict[str, Any] = field(default_factory=dict)
    headline: str = ""  # stands before the note in place of the title
    credit: str = ""


_PLAIN = {"self_loops": True, "causal": False}

EXAMPLES = {
    "tokens": Example(
        "Three tokens",
        "Try it: link node 0 to node 2, and the two sides become equal.",
        three_tokens,
        {**_PLAIN, "mode": "typed"},
        headline="A Transformer is a graph attention network (GAT) on the complete graph.",
        credit="From Alessio Borgi’s “Transformers Are GNNs on Fully Connected Graphs”.",
    ),
    "bank": Example(
        "Which “bank”?",
        "A word takes its meaning from the words it reads. Drag bank’s query, or add or cut its "
        "link to loan. These vectors are made up.",
        which_bank,
        {**_PLAIN, "mode": "vectors", "scaled": False},
        selected=2,
        view={"picture": "geometry"},
    ),
    "uva": Example(
        "The UvA tutorial’s GAT",
        "Its h, W and a are typed in: W is the identity, split between two heads. Pick a score to "
        "see how it arises.",
        _uva_gat,
        {
            **{"self_loops": True, "mode": "random", "gat_rule": "gat", "slope": 0.2},
            **{"feature_size": 2, "head_size": 1, "heads": 2, "concat": True},
            **{"bias": False, "activation": "none", "residual": False, "dropout": 0},
        },
        view={"sides": "gat", "head": 0, "picture": "matrix"},
        credit="From Phillip Lippe’s UvA Deep Learning tutorial 7, “Graph Neural Networks”.",
    ),
    "raschka": Example(
        "Raschka’s self-attention",
        "Each word’s vector is its query, its key and its value. Nothing is scaled, and every word "
        "reads every word.",
        _raschka,
        {**_PLAIN, "mode": "vectors", "scaled": False},
        selected=1,
        view={"sides": "transformer", "picture": "matrix"},
        credit="From Sebastian Raschka’s “Build a Large Language Model (From Scratch)”, chapter 3.",
    ),
    "cycle": Example(
        "Cycle",
        "Every node has two neighbours, so the GAT’s mask is a band that wraps round.",
        lambda: drawing_of(nx.cycle_graph(6), fit_to_canvas(_ring(6))),
    ),
    "star": Example(
        "Star",
        "The hub reads everyone, as a Transformer does. A leaf reads only itself and the hub.",
        _star,
        _PLAIN,
    ),
    "barbell": Example(
        "Barbell",
        "Two blocks and one bridge. In the GAT, all that crosses must pass between 3 and 4.",
        _barbell,
        selected=3,
    ),
    "directed": Example(
        "Directed graph",
        "Messages follow the arrows: D reads B and C, but neither reads D. The mask is lopsided.",
        _directed,
        selected=3,
    ),
    "isolated": Example(
        "Isolated node",
        "Node 3 has no edges. In the GAT it reads only itself, and with self-loops off, nobody.",
        _isolated,
        selected=3,
    ),
    "molecule": Example(
        "Molecule",
        "Acetic acid. In the GAT an atom reads along its bonds; the Transformer never sees them.",
        _acetic_acid,
        selected=1,
    ),
    "karate": Example(
        "Karate club",
        "Zachary’s friendships (1977). The club’s two leaders, 0 and 33, have the fullest rows of "
        "the GAT’s mask.",
        lambda: drawing_of(nx.karate_club_graph()),
    ),
    "random": Example(
        "Random graph",
        "The edges fell by chance. The GAT’s mask follows them; the Transformer ignores them.",
        random_graph,
    ),
    "sentence": Example(
        "Your sentence",
        "Each word is linked to the next. The scores are arbitrary: no model made them. Examples › "
        "Your sentence also leads to a real model’s.",
        sentence,
    ),
}


def with_new_drawing(scene: Scene, drawing: Drawing) -> Scene:
    """Settings stay. What belonged to the last drawing goes: its typed weights and its question."""
    if scene.drawing.has_typed_weights:
        left = EXAMPLES.get(scene.drawing.example)
        names = {"feature_size", "head_size", "heads", *(left.needs if left else ())}
        scene = scene.with_settings(**Settings().model_dump(include=names)).with_view(head=0)
    quiz = Quiz(on=scene.quiz.on, by_row=scene.quiz.by_row)
    scene = scene.with_view(sender=None, messages=0, sides="both")
    return scene.but(drawing=drawing, quiz=quiz, selected=None)


def open_example(scene: Scene, key: str, *arguments: Any) -> Scene:
    """The example in place of the drawing, with the settings that its note needs."""
    example = EXAMPLES[key]
    scene = with_new_drawing(scene, example.build(*arguments).but(example=key))
    return (
        scene.but(selected=example.selected)
        .with_settings(**example.needs)
        .with_view(**example.view)
    )


def opening_scene() -> Scene:
    return open_example(Scene(), "tokens")

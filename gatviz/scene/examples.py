"""The example scenes, each with a line on what to notice."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import networkx as nx
import numpy as np

from gatviz.scene.drawings import drawing_of, random_graph, sentence
from gatviz.scene.layout import fit_to_canvas
from gatviz.scene.model import Drawing, Scene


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
        "A word takes its meaning from the words it reads. Drag bank’s query, or link it to loan. "
        "These vectors were chosen by hand.",
        which_bank,
        {**_PLAIN, "mode": "vectors", "scaled": False},
        selected=2,
        view={"picture": "geometry"},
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
        "Each word is linked to the next. No language model made these scores. To read like a "
        "decoder, use the causal mask, under More.",
        sentence,
    ),
}


def open_example(scene: Scene, key: str, *arguments: Any) -> Scene:
    """The example in place of the drawing. Weights stay, and settings its note allows."""
    example = EXAMPLES[key]
    drawing = example.build(*arguments).but(example=key, parameters=scene.drawing.parameters)
    scene = scene.but(drawing=drawing, selected=example.selected).with_settings(**example.needs)
    return scene.with_view(sender=None, messages=0, **example.view).with_quiz(
        revealed_stages=0, revealed_rows=()
    )


def opening_scene() -> Scene:
    return open_example(Scene(), "tokens")

"""Scenes and sets of panels that several lessons share."""

from functools import partial

from gatviz.scene.examples import open_example, opening_scene
from gatviz.scene.model import Scene
from gatviz.scene.page import Panel, Scalar
from gatviz.screens.masks.scenes import mask_of
from gatviz.screens.real_model.examples import EXAMPLES
from gatviz.teaching.authoring import Draft

PICTURES: tuple[Panel, ...] = ("graph", "heatmap0")
GRAPHS: tuple[Panel, ...] = ("graph", "complete")
MATCHING: tuple[Panel, ...] = ("keys", "worked")
WORKING: tuple[Panel, ...] = ("graph", "worked")
PREDICTING: tuple[Panel, ...] = ("graph", "predictions")

TOKENS = opening_scene()
TRIANGLE = TOKENS.with_drawing(edges=[(0, 1), (1, 2), (0, 2)])
CYCLE = open_example(TOKENS, "cycle")

on_gat = partial(Draft, sides="gat")  # a step that leaves the Transformer out


def on_page(page: str, scene: Scene, **controls: Scalar) -> Scene:
    return scene.but(page=page, controls=controls)


def real_model(example: str, cut: bool = False) -> Scene:
    """It has no nodes until the model has split its text into tokens."""
    given = {name: getattr(EXAMPLES[example], name) for name in ("model", "text", "layer", "head")}
    return on_page("real_model", Scene(), example=example if cut else "", **given)


def scores(scene: Scene) -> int:
    """How many a scene of the Masks page computes."""
    return int(mask_of(scene).sum())


def asking(*query: float) -> Scene:
    """The three words, with this query for bank."""
    return THREE_WORDS.with_drawing(queries=[*THREE_WORDS.drawing.queries[:BANK], query])


def _first_words(*places: tuple[int, int]) -> Scene:
    """As many words of the bank example as there are places."""
    scene, n = open_example(TOKENS, "bank"), len(places)
    drawing = scene.drawing
    return scene.with_drawing(
        nodes=[node.but(x=x, y=y) for node, (x, y) in zip(drawing.nodes[:n], places, strict=True)],
        scores=[row[:n] for row in drawing.scores[:n]],
        queries=drawing.queries[:n],
        keys=drawing.keys[:n],
        values=drawing.values[:n],
    )


def in_words(scene: Scene) -> Scene:
    """The same graph and numbers, with the story's words for its nodes, and bank selected."""
    nodes = [node.but(name=FOUR_WORDS.drawing.names[node.id]) for node in scene.drawing.nodes]
    return scene.with_drawing(nodes=nodes).but(selected=BANK)


MUDDY, RIVER, BANK, LOAN = range(4)  # rows, and ids too
THREE_WORDS = _first_words((250, 130), (250, 600), (750, 400))
FOUR_WORDS = _first_words((120, 130), (120, 600), (800, 600), (800, 130))
CHAIN, LINKED = in_words(TOKENS), in_words(TRIANGLE)

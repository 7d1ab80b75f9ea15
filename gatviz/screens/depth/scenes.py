"""What the three views share: their controls, and what requests do to the scene."""

from typing import Literal

from pydantic import Field

from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.layout import tidy
from gatviz.scene.model import Drawing, InputError, Scene
from gatviz.scene.page import PageControls, Scalar
from gatviz.screens.depth.examples import GRID, OWN_EXAMPLES, TWO_CLIQUES
from gatviz.screens.depth.previous_edges import is_same_graph, packed, places
from gatviz.screens.depth.stack import DEEPEST

MOST_HOPS = 12
PANELS = {"GAT": "graph", "Transformer": "complete"}
LEFT_OUT = "Typed numbers and scoring rules play no part"
EXAMPLE_OF = {"Reach": GRID, "Oversmoothing": GRID, "Oversquashing": TWO_CLIQUES}


class Controls(PageControls):
    view: Literal["Reach", "Oversmoothing", "Oversquashing"] = "Reach"
    reach_layers: int = Field(default=2, ge=0, le=MOST_HOPS)
    smoothing_layers: int = Field(default=12, ge=0, le=DEEPEST)
    residual: bool = False
    squashing_layers: int = Field(default=3, ge=1, le=MOST_HOPS)
    uniform: bool = True
    sender: int = -1  # an id; if no other node has it, the faintest sender stands in
    kept_edges: str = ""
    kept_places: str = ""  # of the nodes that those edges joined


def with_view(scene: Scene, view: str) -> Scene:
    """The last view's example gives way to this one's, unless it has been edited."""
    controls, view = Controls.of(scene), view.capitalize()
    if view not in EXAMPLE_OF or view == controls.view:
        return scene
    old, new = (EXAMPLE_OF[name].drawing.example for name in (controls.view, view))
    if scene.drawing.example == old != new:
        scene = with_example(scene, new)
    if view == "Oversquashing":
        scene = scene.with_controls(**_to_compare(scene.drawing))
    return scene.with_controls(view=view)


def with_example(scene: Scene, key: str) -> Scene:
    if own := OWN_EXAMPLES.get(key):
        scene = scene.but(drawing=own.drawing, selected=own.selected).with_view(sender=None)
    elif key in EXAMPLES:
        scene = open_example(scene, key)
    others = {name: value for name, value in scene.controls.items() if name != "sender"}
    return scene.but(controls=others | _to_compare(scene.drawing))


def with_edges_to_compare(scene: Scene, sender: str) -> Scene:
    """From now on, compare with the edges as they are, for the sender of this id."""
    if not (edges := _to_compare(scene.drawing))["kept_edges"]:
        raise InputError("This graph has too many edges to keep for a comparison.")
    return scene.with_controls(**edges, sender=_node(scene, sender))


def with_shortcut(scene: Scene, sender: str) -> Scene:
    """Link the sender of this id to the selected node. The question stays the same."""
    drawing, source = scene.drawing, _node(scene, sender)
    edges = dict.fromkeys([*drawing.edges, (source, drawing.ids[scene.selected_row])])
    linked = scene.with_drawing(edges=list(edges))
    return linked.with_controls(**_to_compare(drawing), sender=source)


def tidied(scene: Scene, _: str) -> Scene:
    """Every node moves, and the comparison goes on."""
    drawing = tidy(scene.drawing)
    if is_same_graph(Controls.of(scene).kept_places, scene.drawing):
        scene = scene.with_controls(kept_places=places(drawing))
    return scene.but(drawing=drawing)


def _to_compare(drawing: Drawing) -> dict[str, Scalar]:
    return {"kept_edges": packed(drawing), "kept_places": places(drawing)}


def _node(scene: Scene, text: str) -> int:
    if text not in map(str, scene.drawing.ids):
        raise InputError("That sender is no longer in the graph.")
    return int(text)

"""The three views, each for a scene with at least one node. `page.py` adds what they share."""

from gatviz.scene.comparison import scene_links
from gatviz.scene.controls import REROLL, check, choice, menu, request, slider
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.screens.depth import figures
from gatviz.screens.depth.kept_edges import is_same_graph, unpacked
from gatviz.screens.depth.reach import Reach, describe_reach, measure_reach
from gatviz.screens.depth.scenes import MOST_HOPS, Controls
from gatviz.screens.depth.smoothing import describe_smoothing, plain_and_residual, spread
from gatviz.screens.depth.squashing import describe_squashing, faintest_sender
from gatviz.screens.depth.stack import DEEPEST
from gatviz.screens.measures import amount

_PANELS = {"GAT": "graph", "Transformer": "complete"}
_LEFT_OUT = "Typed numbers and scoring rules play no part"
_LONGEST_NAME = 12  # on a button


def reach_view(scene: Scene, controls: Controls) -> Page:
    drawing, reach = scene.drawing, measure_reach(scene, controls.reach_layers)
    sides, n = {"GAT": reach.gat, "Transformer": reach.transformer}, len(drawing.nodes)
    return Page(
        panels=["graph", "complete", "conclusion"],
        controls=[slider("Layers", "controls.reach_layers", 0, MOST_HOPS, 1)],
        note=(
            "Each layer carries a message along one edge",
            "Coloured nodes have influenced the selected one. "
            f"{_LEFT_OUT}: each node averages those it reads.",
        ),
        headings={
            _PANELS[side]: (side, f"{influence.count_nonzero()} of {n} have influence")
            for side, influence in sides.items()
        },
        colours={
            _PANELS[side]: figures.reach_colours(drawing, influence, figures.TONES[side])
            for side, influence in sides.items()
        },
        conclusion=describe_reach(reach, drawing.names),
        defaults=controls,
    )


def smoothing_view(scene: Scene, controls: Controls) -> Page:
    runs, layers = plain_and_residual(scene), controls.smoothing_layers
    shown = runs[controls.residual]
    sides = {side: states[layers] for side, states in shown.sides.items()}
    return Page(
        panels=["graph", "complete", "spread", "conclusion"],
        controls=[
            slider("Layers", "controls.smoothing_layers", 0, DEEPEST, 1),
            check("Residual and LayerNorm", "controls.residual"),
            REROLL,
        ],
        note=(
            "Attention averages, so the nodes grow alike",
            "A node’s colour fades as its state nears the mean. "
            f"{_LEFT_OUT}: inputs and weights are random.",
        ),
        headings={
            _PANELS[side]: (side, f"spread {amount(spread(states).item())}")
            for side, states in sides.items()
        },
        colours={
            _PANELS[side]: figures.state_colours(scene.drawing, states, figures.TONES[side])
            for side, states in sides.items()
        },
        figures={"spread": figures.spread_figure(runs)},
        conclusion=describe_smoothing(shown, layers),
        defaults=controls,
    )


def squashing_view(scene: Scene, controls: Controls) -> Page:
    drawing, layers, uniform = scene.drawing, controls.squashing_layers, controls.uniform
    if len(drawing.nodes) == 1:
        alone = "One node has no other to hear from, so nothing can be squashed."
        return Page(panels=["graph", "conclusion"], conclusion=alone, defaults=controls)
    mask, same = scene_links(scene).mask(), is_same_graph(controls.kept_places, drawing)
    kept = unpacked(controls.kept_edges, scene) if same else None
    reach, old = measure_reach(scene, layers, uniform, mask), None
    if kept is not None and not kept.equal(mask) and not drawing.example:
        old = measure_reach(scene, layers, uniform, kept)
    before, sender = old.gat if old else None, _sender(scene, controls, old or reach)

    node, receiver = drawing.nodes[sender], drawing.nodes[reach.receiver]
    others = {other.id: other.name for other in drawing.nodes if other is not receiver}
    source, target = _shortened(node.name), _shortened(receiver.name)
    buttons: list[Control] = []
    if kept is None or not kept.equal(mask):
        buttons.append(request("Compare from here", "keep", str(node.id)))
    if not mask[reach.receiver, sender]:
        buttons.append(request("Link the sender", "link", str(node.id), primary=True))
    return Page(
        panels=["graph", "influence", "conclusion"],
        controls=[
            slider("Layers", "controls.squashing_layers", 1, MOST_HOPS, 1),
            check("Uniform attention", "controls.uniform"),
            *[REROLL] * (not uniform),
            menu(f"Sender: {source}", choice("Sender", "controls.sender", others, caption=False)),
        ],
        note=(
            "Little gets through a bottleneck",
            "A sender’s influence is how far its input moves the selected node’s output. "
            f"{_LEFT_OUT}{'' if uniform else ': the weights are random'}.",
        ),
        headings={"graph": ("GAT", f"influence on {target}")},
        colours={"graph": figures.influence_colours(drawing, reach, sender)},
        figures={"influence": figures.influence_figure(drawing, reach, sender, before, buttons)},
        conclusion=describe_squashing(reach, sender, drawing.names, before),
        defaults=controls.but(sender=node.id),
    )


def _sender(scene: Scene, controls: Controls, reach: Reach) -> int:
    """The row of the one chosen, or else of the faintest."""
    ids = scene.drawing.ids
    if controls.sender in ids and controls.sender != ids[reach.receiver]:
        return ids.index(controls.sender)
    return faintest_sender(reach)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

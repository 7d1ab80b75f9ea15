"""The Depth page: one view at a time, under controls that all three share."""

from dataclasses import replace

from gatviz.scene.controls import OWN_GRAPH, SPACE, menu, request, tabs
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.scene.revealed import hides_anything
from gatviz.scene.shared_controls import CAUSAL, GRAPH_EXAMPLES, SELF_LOOPS
from gatviz.screens.depth import scenes
from gatviz.screens.depth.examples import GRID, OWN_EXAMPLES
from gatviz.screens.depth.reach import reach_view
from gatviz.screens.depth.scenes import Controls
from gatviz.screens.depth.smoothing import smoothing_view
from gatviz.screens.depth.squashing import squashing_view
from gatviz.screens.measures import QUIZ_NOTICE

VIEWS = {"Reach": reach_view, "Oversmoothing": smoothing_view, "Oversquashing": squashing_view}
_EXAMPLES = menu(
    "Examples",
    *(request(key.capitalize(), "example", key) for key in OWN_EXAMPLES),
    *GRAPH_EXAMPLES,
    OWN_GRAPH,
)
_NO_NODES = "This graph has no nodes. Draw one, or choose an example."


def depth_page(scene: Scene) -> Page:
    controls = Controls.of(scene)
    choosing = tabs("View", controls.view, {view: view for view in VIEWS}, "view")
    if hides_anything(scene):
        figures = {"notice": QUIZ_NOTICE}
        return Page(["notice"], edits=[], controls=[choosing], source=None, figures=figures)
    if scene.drawing.nodes:
        page = VIEWS[controls.view](scene, controls)
    else:
        page = Page(["graph", "conclusion"], conclusion=_NO_NODES, defaults=controls)
    more = menu("More", SELF_LOOPS, CAUSAL)
    return replace(
        page,
        controls=[choosing, *page.controls, SPACE, _EXAMPLES, more],
        edits=["nodes", "edges"],
        source=None,
        note=page.note or ("Depth", "What happens when the layers stack up?"),
    )


_REQUESTS: dict[str, SceneEdit] = {
    "view": scenes.with_view,
    "example": scenes.with_example,
    "keep": scenes.with_edges_to_compare,
    "link": scenes.with_shortcut,
    "tidy": scenes.tidied,
}
DEPTH = Screen("depth", "Depth", depth_page, lambda: GRID, _REQUESTS, view_named=scenes.with_view)

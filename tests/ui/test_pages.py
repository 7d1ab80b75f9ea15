"""Every page's Python, without a browser."""

from pathlib import Path

import pytest
import torch
from streamlit.testing.v1 import AppTest

from gatviz.board.document import Document
from gatviz.scene.drawings import sentence
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.typed import with_features, with_weight
from gatviz.ui.navigation import PAGES, TITLES
from gatviz.ui.session import state_key
from gatviz.ui.state import Documents
from tests.scenes import TOKENS

BUSY = {"mode": "random", "heads": 8, "dropout": 0.5, "residual": True, "norm_first": True}
SCENES = {
    "opening": TOKENS,
    "no nodes": Scene(drawing=Drawing()),
    "one lonely node": Scene(drawing=sentence("x")).with_settings(self_loops=False, **BUSY),
    "huge": with_weight(with_features(TOKENS, [[1e6], [-1e6], [1]]), "dot.W_Q", 0, [[1e6]]),
    "busy": Scene(drawing=sentence("<b>x</b> $a_1$ =1+1 50% " * 3)).with_settings(**BUSY),
}


def other_views(screen, scene):
    """What each tab, and each choice of the page's own, does to a scene."""
    for control in screen.page(scene).controls if screen else ():
        for option, _ in control.get("options", ()):
            if control["kind"] == "tabs":
                request = screen.requests[control["request"]]
                yield lambda scene, request=request, option=option: request(scene, option)
            elif (field := control["field"].split("."))[0] == "controls":
                yield lambda scene, chosen={field[1]: option}: scene.but(controls=chosen)


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("page", PAGES)
def test_a_page_runs_and_leaves_the_global_random_state_alone(page, scene):
    before = torch.get_rng_state()
    app = AppTest.from_file(str(Path(__file__).parents[2] / "app.py"), default_timeout=120)
    of_pages = {name: Document(SCENES[scene], name=name) for name in TITLES}
    documents = Documents(Document(SCENES[scene]), of_pages=of_pages)
    app.session_state[state_key(Documents)] = documents
    app.switch_page(PAGES[page]).run()
    assert not app.exception
    for edit in other_views(documents.screen, SCENES[scene]):
        (documents.current or documents.own).replace(edit(SCENES[scene]))
        assert not app.run().exception
    assert torch.equal(torch.get_rng_state(), before)

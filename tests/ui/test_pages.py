"""Every page's Python, without a browser."""

from pathlib import Path

import pytest
import torch
from streamlit.testing.v1 import AppTest

from gatviz.board.document import Document
from gatviz.scene.drawings import sentence
from gatviz.scene.model import Drawing, Scene
from gatviz.scene.typed import with_features, with_weight
from gatviz.ui.navigation import PAGES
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


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("page", PAGES)
def test_a_page_runs_and_leaves_the_global_random_state_alone(page, scene):
    before = torch.get_rng_state()
    app = AppTest.from_file(str(Path(__file__).parents[2] / "app.py"), default_timeout=120)
    app.session_state[state_key(Documents)] = Documents(Document(SCENES[scene]))
    app.switch_page(PAGES[page]).run()
    assert not app.exception
    for view in [tab.label for tab in app.tabs][1:]:
        app.session_state["view"] = view
        assert not app.run().exception, view
    assert torch.equal(torch.get_rng_state(), before)

"""No page shows what a quiz hides."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from gatviz.board.document import Document
from gatviz.topics.layers.run import with_published_rules
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import state_key
from gatviz.ui.state import Documents
from tests.scenes import TOKENS

QUIZ = with_published_rules(TOKENS).with_quiz(on=True, revealed_rows=[0])


@pytest.mark.parametrize(
    ("page", "view"),
    [
        ("Layers", None),
        ("Depth", "Reach"),
        ("Depth", "Oversmoothing"),
        ("Depth", "Oversquashing"),
    ],
)
def test_a_page_draws_nothing_of_the_scene_until_the_quiz_is_off(page, view):
    app = AppTest.from_file(str(Path(__file__).parents[2] / "app.py"), default_timeout=120)
    app.session_state[state_key(Documents)] = Documents(Document(QUIZ))
    app.session_state["view"] = view
    app.switch_page(PAGES[page]).run()
    unrelated_charts = int(page == "Layers")  # where the parameters live
    assert "Quiz is on" in app.info[0].value
    assert len(app.get("plotly_chart")) == unrelated_charts
    assert not app.latex

    app.session_state["view"] = view
    next(button for button in app.button if button.label == "Switch Quiz off").click().run()
    assert not app.exception
    assert not app.info
    assert len(app.get("plotly_chart")) > unrelated_charts

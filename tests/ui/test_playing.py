"""What the server does for a deck, and for a link that is pressed in one."""

import json
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from gatviz.teaching.contents import contents
from gatviz.teaching.lessons import BY_SLUG
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import state_key
from gatviz.ui.state import Documents
from tests.scenes import TOKENS


@pytest.fixture
def app():
    app = AppTest.from_file(str(Path(__file__).parents[2] / "app.py"), default_timeout=120)
    app.switch_page(PAGES["Lessons"]).query_params["lesson"] = "one-symbol"
    return app.run()


def update_of(app):
    assert not app.exception
    return json.loads(app.get("bidi_component")[-1].proto.bytes)


def tell(app, scene, request=None):
    document = app.session_state[state_key(Documents)].current
    message = {"session": document.session, "epoch": 0, "revision": 1, "request": request}
    document.receive(json.dumps(message | {"changes": [{"path": [], "value": scene.model_dump()}]}))
    return update_of(app.run())


def test_nothing_is_worked_out_until_a_scene_comes_and_then_its_own_page_answers(app):
    first = update_of(app)
    assert (first["deck"]["name"], first["results"]["outputs"]) == ("one-symbol", None)
    assert tell(app, TOKENS.but(page="depth"))["page"]["defaults"]["view"] == "Reach"


def test_a_dialog_is_refused_with_a_message(app):
    reply = tell(app, TOKENS, {"name": "dialog", "text": "paste"})["status"]["reply"]
    assert "in a lesson" in reply


def test_the_index_has_every_lesson_with_its_steps():
    entries = [entry for track in contents()["tracks"] for entry in track["lessons"]]
    assert [entry["name"] for entry in entries] == list(BY_SLUG)
    for entry in entries:
        assert entry["keys"] == [step.key for step in BY_SLUG[entry["name"]].deck().steps]

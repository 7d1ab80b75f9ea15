import json
import threading

import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, results_of, update_for
from gatviz.board.requests import EDITS
from gatviz.scene.drawings import random_graph
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.scene.source import Source
from tests.scenes import TOKENS


@pytest.fixture
def document():
    return Document(TOKENS)


def message(document, revision, edges, path=("drawing", "edges"), **extras):
    place = {"session": document.session, "epoch": document.epoch, "revision": revision}
    return json.dumps(place | {"changes": [{"path": path, "value": edges}], **extras})


def test_messages_count_once_and_in_order(document):
    for revision, edges in ((1, [[0, 2]]), (1, []), (3, [])):
        document.receive(message(document, revision, edges))
    assert (document.acknowledged, document.scene.drawing.edges) == (1, ((0, 2),))


def test_a_message_for_an_earlier_epoch_or_another_session_is_ignored(document):
    late = message(document, 1, [])
    document.replace(TOKENS)
    for stray in (late, message(Document(TOKENS, epoch=1), 1, []), "null", "text", "[" * 99_999):
        document.receive(stray)
    assert document.scene == TOKENS


def test_a_replacement_is_sent_until_the_browser_has_it(document):
    document.replace(TOKENS)
    assert document.status()["scene"]
    document.receive(message(document, 1, []))
    assert document.status()["scene"] is None


def test_a_completion_belongs_to_the_step_before_it_wherever_that_began(document):
    document.replace(TOKENS)
    document.complete(TOKENS)
    assert document.status()["history"] == "new step"
    document.receive(message(document, 1, []))
    document.complete(TOKENS)
    assert document.status()["history"] == "same step"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (["drawing", "edges"], "no node"),
        (["drawing", "scores", 7], "does not fit"),
        (["selected", "x"], "does not fit"),
        (["drawing", "edges", "x"], "does not fit"),
    ],
)
def test_a_bad_change_is_answered_with_the_last_good_scene(document, path, cause):
    document.receive(message(document, 1, [[0, 7]], path))
    assert document.scene == TOKENS
    assert cause in document.reply
    assert document.status()["scene"] == TOKENS.model_dump()


def test_a_refused_paste_keeps_the_edit_that_came_with_it(document):
    request = {"name": "paste", "text": "scores\n0\n1 2\n3 4"}
    document.receive(message(document, 1, [], request=request))
    assert document.scene.drawing.edges == ()
    assert "expected 3 rows" in document.reply


@pytest.mark.parametrize("mode", ["typed", "random"])
def test_the_answer_to_an_edge_does_not_repeat_the_scores(mode):
    document = Document(Scene(drawing=random_graph(150)).with_settings(mode=mode, gat_rule="gat"))
    holding = update_for(document, Page())["results"]["sourceKey"]
    document.receive(message(document, 1, [[0, 1]], holding=holding))
    assert len(encoded(update_for(document, Page()))) < 20_000


def test_what_a_quiz_hides_is_not_sent():
    results = results_of(TOKENS.with_quiz(on=True, revealed_rows=[1]), Source())
    assert list(results["sentences"]) == [1]
    assert (results["outputs"], results["localGap"]) == (None, None)
    assert not [clue for clue in ("0.731", "0.755", "10.107", "cannot") if clue in str(results)]


def test_a_second_run_waits_for_a_slow_request(document, monkeypatch):
    started, finish = threading.Event(), threading.Event()

    def slow(scene, _):
        started.set()
        finish.wait(60)
        return scene.with_drawing(edges=[])

    monkeypatch.setitem(EDITS, "slow", slow)
    text = message(document, 1, [[0, 2]], request={"name": "slow"})
    first = threading.Thread(target=document.receive, args=(text,))
    first.start()
    started.wait(60)
    threading.Timer(0.05, finish.set).start()
    document.receive(text)
    assert (document.acknowledged, document.scene.drawing.edges) == (1, ())

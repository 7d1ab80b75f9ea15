import json

import pytest

from gatviz.board.document import Document
from tests.scenes import TOKENS


@pytest.fixture
def document():
    return Document(TOKENS)


def message(document, revision, edges, **extras):
    drawing = TOKENS.drawing.model_dump() | {"edges": edges}
    snapshot = json.dumps({"drawing": drawing, **extras})
    place = {"session": document.session, "epoch": document.epoch, "revision": revision}
    return place | {"snapshot": snapshot}


def test_the_newest_revision_wins(document):
    document.receive(message(document, 2, [[0, 2]]))
    document.receive(message(document, 1, []))
    assert (document.acknowledged, document.scene.drawing.edges) == (2, ((0, 2),))


def test_a_message_for_an_earlier_epoch_or_another_session_is_ignored(document):
    late = message(document, 1, [])
    document.replace(TOKENS)
    for stray in (late, message(Document(TOKENS, epoch=1), 1, []), None, "text", {"epoch": 1}):
        document.receive(stray)
    assert document.scene == TOKENS


def test_a_replacement_is_sent_until_the_browser_has_it(document):
    document.replace(TOKENS)
    assert document.status()["drawing"]
    document.receive(message(document, 1, []))
    assert document.status()["drawing"] is None


def test_a_bad_drawing_is_answered_with_the_last_good_one(document):
    document.receive(message(document, 1, [[0, 7]]))
    assert document.scene == TOKENS
    assert "no node" in document.reply["problem"]
    assert document.reply["drawing"] == TOKENS.drawing.model_dump()


def test_a_refused_paste_keeps_the_edit_that_came_with_it(document):
    document.receive(message(document, 1, [], request={"kind": "scores", "text": "1 2"}))
    assert document.scene.drawing.edges == ()
    assert "expected 3 rows" in document.reply["problem"]

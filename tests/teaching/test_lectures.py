"""Lectures: their file and link, playing them, and their handout."""

import json
import math
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from gatviz import cli
from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.board.requests import EDITS
from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import random_graph
from gatviz.scene.file import MAX_LINK_LENGTH, parse_scene, write_scene
from gatviz.scene.model import InputError, Scene
from gatviz.screens.depth.page import DEPTH
from gatviz.screens.depth.scenes import with_shortcut
from gatviz.screens.structure.page import STRUCTURE
from gatviz.teaching.lectures.file import lecture_in, write_lecture, write_lecture_code
from gatviz.teaching.lectures.model import MAX_SLIDES, Lecture, Slide
from gatviz.teaching.lectures.player import Player
from gatviz.teaching.lectures.shipped import SHIPPED
from gatviz.ui.lecture import elsewhere
from gatviz.ui.lecture.kept import Own
from tests import scenes
from tests.scenes import TOKENS, assert_near

RELEASED = Path(__file__).parents[1] / "formats" / "released"
LONG = SHIPPED["50-minutes"]
MARKUP = "<script>x</script> **é** $a$"
SLIDE = Slide(title=MARKUP, text=MARKUP, question=f"{MARKUP}?", answer="Secret", scene=TOKENS)
OWN = Lecture(title=MARKUP, slides=(SLIDE,))
FILE = write_lecture(OWN).encode()


def changed(**fields):
    return json.dumps(json.loads(FILE) | fields).encode()


def link_to(lecture):
    return f"https://example.org/lecture?slides={write_lecture_code(lecture)}&play=1".encode()


def scene_of(title):
    return next(slide.scene for slide in LONG.slides if slide.title == title)


@pytest.mark.parametrize("lecture", [OWN, Lecture(), *SHIPPED.values()], ids=lambda x: x.title)
def test_round_trips(lecture):
    assert lecture_in(write_lecture(lecture).encode()) == lecture
    assert lecture_in(write_lecture(lecture).replace("\n", "\r\n").encode("utf-8-sig")) == lecture
    assert lecture_in(link_to(lecture)) == lecture
    assert len(link_to(lecture)) < MAX_LINK_LENGTH


@pytest.mark.parametrize("name", ["lecture-1.json", "lecture-1.link"])
def test_what_was_released_opens_with_the_same_numbers(name):
    """Never regenerate these files: they stand for the ones that users hold."""
    lecture = lecture_in((RELEASED / name).read_bytes())
    assert [slide.scene.page for slide in lecture.slides] == ["explore", "depth", "real_model"]
    assert lecture.slides[0].answer.startswith("(0.7311, 0.2689")
    assert_near(compare_scene(lecture.slides[0].scene).gat.output[0], scenes.GAT_OUTPUT, 5e-5)


def test_a_slide_may_hold_a_scene_of_the_first_format():
    data = (RELEASED / "format-1.json").read_bytes()
    old = {name: value for name, value in json.loads(data).items() if name != "format"}
    lecture = lecture_in(changed(slides=[{"title": "Old", "scene": old}]))
    assert lecture.slides[0].scene == parse_scene(data)
    assert lecture_in(write_scene(TOKENS).encode()) is None


BLANK = {"title": "a", "scene": {"version": 2}}
FAULTS = {
    "cut off or damaged": FILE[:-30],
    "limit of 5 MB": FILE + b" " * 5_000_000,
    "newer gatviz": changed(version=2),
    "no version that": changed(version="one"),
    "no list of slides": changed(slides=3),
    "61 slides": changed(slides=[BLANK] * 61),
    "slide 2 has no scene": changed(slides=[BLANK, None]),
    "slide 1 is from a newer": changed(slides=[BLANK | {"scene": {"version": 99}}]),
    "slide 1 cannot be used": changed(slides=[BLANK | {"scene": {"version": 2, "page": "x"}}]),
    "text: String should have at most": changed(slides=[BLANK | {"text": "x" * 401}]),
    "title": changed(title="\ud800"),
    "at most 40": changed(
        slides=[BLANK | {"scene": {"version": 2, "controls": dict.fromkeys(range(40), 0)}}]
    ),
    "link is cut off": link_to(OWN)[:-40],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message):
    with pytest.raises(InputError, match=message):
        lecture_in(FAULTS[message])


def test_an_edit_is_refused_if_the_lecture_could_not_be_opened_again():
    own, large = Own(), Slide(title="Large", scene=Scene(drawing=random_graph(150)))
    while own.change(lambda lecture: lecture.added(large)):
        pass
    assert "too large" in own.problem
    assert lecture_in(own.file.encode()) == own.lecture
    count = len(own.lecture.slides)
    own.undo()
    assert len(own.lecture.slides) == count - 1
    with pytest.raises(InputError, match="up to 60"):
        Lecture(slides=(SLIDE,) * MAX_SLIDES).added(SLIDE)


@pytest.mark.parametrize("models", ["", "off", "someone/else"])
def test_every_slide_plays_whatever_models_there_are(models, monkeypatch):
    monkeypatch.setenv("GATVIZ_MODELS", models)
    document = Document(TOKENS)
    player = Player(LONG, document.replace, EDITS)
    assert player.page(document.scene).slide.index == 0
    for at, slide in enumerate(LONG.slides):
        document.replace(player.requests["slide"](document.scene, str(at)))
        page = player.page(document.scene)
        assert (page.slide.index, page.slide.question) == (at, slide.question)
        update = encoded(update_for(document, page))
        if slide.scene.page == "real_model" and models:
            assert re.search("switched this page off|not on this server", update)


def test_a_request_goes_to_the_page_of_the_slide_and_keeps_the_place():
    player = Player(LONG, pytest.fail, EDITS)
    for page, key in (("explore", "star"), ("depth", "two cliques"), ("real_model", "animal")):
        at = [slide.scene.page for slide in LONG.slides].index(page)
        scene = player.requests["example"](player.scene_at(at), key)
        assert key in (scene.drawing.example, scene.controls.get("example"))
        assert player.page(scene).slide.index == at
        assert player.requests["slide"](scene, "-1") == scene
        assert player.requests["slide"](scene, str(at)) == player.scene_at(at)


def test_the_shipped_answers_are_true():
    def weights(title):
        sides = compare_scene(scene_of(title))
        return sides.gat.weights[0], sides.transformer.weights[0]

    def equal_rows(title):
        return [a.allclose(b) for a, b in zip(*weights(title), strict=True)]

    assert f"{math.e / (math.e + 1):.4f}" in LONG.slides[1].answer
    assert equal_rows("Only the mask differs") == [False, True, False]
    assert all(equal_rows("A Transformer is a GNN on the complete graph"))
    assert not any(equal_rows("Self-loops"))
    assert weights("The published GAT")[0].argmax(1).tolist() == [1, 1, 1]
    assert weights("GATv2")[0].argmax(1).tolist() == [0, 1, 2]
    gat, transformer = weights("Which “bank”?")
    assert (gat[2, 3], transformer[2, 3].item()) == (0, pytest.approx(transformer[2, 1].item()))
    assert (weights("Your turn")[0][3] > 0).tolist() == [False, True, True, True]


def test_every_shipped_question_has_an_answer_or_a_slide_that_shows_it():
    unanswered = [at for at, slide in enumerate(LONG.slides) if slide.question and not slide.answer]
    assert [LONG.slides[at + 1].title for at in unanswered] == ["Without “keys”"]


def test_what_the_answers_say_to_try_has_the_result_they_give():
    def influence(scene):
        bars = DEPTH.page(scene).figures["influence"].parts[0].bars
        return next(bar for bar in bars if bar.id == 9)

    def most_moved(scene):
        return max(STRUCTURE.page(scene).colours["graph"].numbers.values())

    cliques, rewired = scene_of("Oversquashing"), scene_of("A Transformer never sees the edges")
    before, after = influence(cliques), influence(with_shortcut(cliques, "9"))
    assert 10 * before.value < after.value < after.tick
    placed = rewired.but(controls=rewired.controls | {"graph_positions": True})
    assert most_moved(rewired) == 0 < most_moved(placed)


def test_the_command_takes_a_lecture(tmp_path, monkeypatch):
    (path := tmp_path / "lecture.json").write_bytes(FILE)
    monkeypatch.setattr(elsewhere, "given", None)
    monkeypatch.setattr("sys.argv", ["gatviz", str(path)])
    monkeypatch.setattr("streamlit.web.cli.main", lambda *_, **__: None)
    cli.main()
    app = AppTest.from_file(str(RELEASED.parents[2] / "app.py"), default_timeout=120).run()
    assert elsewhere.given == OWN
    assert "From the file" in [button.label for button in app.button]

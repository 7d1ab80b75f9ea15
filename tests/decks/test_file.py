"""Lectures as files and links, and what the outline asks Python."""

import json
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from gatviz import cli
from gatviz.decks.editing import PICTURES, TITLES, panel_choices, with_scene
from gatviz.decks.file import lecture_in, write_lecture, write_lecture_code
from gatviz.decks.model import Choice, Deck, Number, Open, Step
from gatviz.decks.words import parsed
from gatviz.readers.opening import link_in, scene_in
from gatviz.scene.comparison import compare_scene
from gatviz.scene.file import MAX_LINK_LENGTH, parse_scene, write_link_code, write_scene
from gatviz.scene.model import InputError
from gatviz.screens import SCREENS
from gatviz.teaching.lectures import SHIPPED
from gatviz.teaching.lessons import BY_SLUG
from gatviz.ui import state
from tests import scenes
from tests.board.node import ROOT, run_in_node
from tests.scenes import TOKENS, assert_near

RELEASED = Path(__file__).parents[1] / "formats" / "released"
MARKUP = "<script>x</script> **é** $a$"
ASKED = Number(prompt="How much?", explanation="0.73, of course.", accepted=(0.7311,))
STEP = Step(key="a", title=MARKUP, text=MARKUP, scene=TOKENS, panels=("heatmap0",), question=ASKED)
OWN = Deck(title=MARKUP, steps=(STEP,))
FILE = write_lecture(OWN).encode()


def changed(**fields):
    return json.dumps(json.loads(FILE) | fields).encode()


def format_1(*slides):
    return json.dumps({"format": "gatviz lecture", "version": 1, "slides": slides}).encode()


def link_to(deck):
    return f"https://example.org/lecture?slides={write_lecture_code(deck)}&play=1".encode()


def as_read(words):
    """It fails on any markup but paragraphs and line breaks."""
    if isinstance(words, str):
        return words
    if isinstance(words, list):
        return "".join(map(as_read, words))
    return {"br": "\n", "p": as_read(words["children"])}[words["name"]]


@pytest.mark.parametrize("deck", [OWN, Deck(), Deck(steps=[Step(key="a", panels=())])])
def test_round_trips(deck):
    assert lecture_in(write_lecture(deck).encode()) == deck
    assert lecture_in(write_lecture(deck).replace("\n", "\r\n").encode("utf-8-sig")) == deck
    assert lecture_in(link_to(deck)) == deck


@pytest.mark.parametrize("name", [*SHIPPED, *BY_SLUG])
def test_whatever_is_shipped_can_be_copied_into_a_lecture(name):
    deck = (SHIPPED | BY_SLUG)[name].deck()
    assert write_lecture(lecture_in(write_lecture(deck).encode())) == write_lecture(deck)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_copy_of_a_shipped_lecture_fits_a_link(name):
    assert len(link_to(SHIPPED[name].deck())) < MAX_LINK_LENGTH


@pytest.mark.parametrize("name", ["lecture-1.json", "lecture-1.link"])
def test_format_1_opens_with_the_same_numbers(name):
    """Never regenerate these files: they stand for the ones that users hold."""
    steps = lecture_in((RELEASED / name).read_bytes()).steps
    assert [step.scene.page for step in steps] == ["explore", "depth", "real_model"]
    assert as_read(parsed(steps[0].question.explanation)).startswith("(0.7311, 0.2689")
    assert_near(compare_scene(steps[0].scene).gat.output[0], scenes.GAT_OUTPUT, 5e-5)


@pytest.mark.parametrize("name", ["lecture-2.json", "lecture-2.link", "lecture-2-named.link"])
def test_format_2_opens_with_the_same_numbers(name):
    steps = lecture_in((RELEASED / name).read_bytes()).steps
    kinds = [step.question and step.question.kind for step in steps]
    assert kinds == ["number", "choice", "cell", "goal", "open", None]
    assert (steps[0].panels, steps[5].panels, steps[4].scene.page) == (("heatmap0",), (), "depth")
    gat = compare_scene(steps[0].scene).gat
    assert_near(gat.output[0], scenes.GAT_OUTPUT, 5e-5)
    assert steps[0].question.accepted[0] == pytest.approx(gat.weights[0, 0, 0].item(), abs=5e-5)


BLANK = {"title": "a", "scene": {"version": 2}}


@pytest.mark.parametrize(
    "text", ["$5 or $6", "2*3*4", "a\n- b\n1. c", MARKUP, "a" + " " * 398 + "b"]
)
def test_format_1s_words_read_as_they_were_typed(text):
    slide = BLANK | {"text": text, "question": text[:9], "answer": text[:9]}
    (step,) = lecture_in(format_1(slide)).steps
    read = map(parsed, (step.text, step.question.prompt, step.question.explanation))
    assert list(map(as_read, read)) == [text, text[:9], text[:9]]


def test_a_slide_may_hold_a_scene_of_the_first_format():
    data = (RELEASED / "format-1.json").read_bytes()
    old = {name: value for name, value in json.loads(data).items() if name != "format"}
    assert lecture_in(format_1(BLANK | {"scene": old})).steps[0].scene == parse_scene(data)
    assert lecture_in(write_scene(TOKENS).encode()) is None


def one_step(**fields):
    return changed(steps=[BLANK | {"key": "a"} | fields])


NO_NUMBER = {"label": "a", "value": float("nan"), "text": ""}
FAULTS = {
    "cut off or damaged": FILE[:-30],
    "limit of 5 MB": FILE + b" " * 5_000_000,
    "newer gatviz": changed(version=3),
    "no version that": changed(version=[]),
    "no list of slides": changed(steps=3),
    "61 slides": changed(steps=[BLANK] * 61),
    "slide 2 has no scene": changed(steps=[BLANK, None]),
    "a key of its own": changed(steps=[BLANK | {"key": "a"}] * 2),
    "slide 1 is from a newer": one_step(then={"version": 99}),
    "a page called “x”": one_step(scene={"version": 2, "page": "x"}),
    "at most 2000": one_step(text="x" * 2001),
    "at most 400": format_1(BLANK | {"text": "x" * 401}),
    "at most 12": one_step(panels=["graph"] * 13),
    "not among the options": one_step(
        question={"kind": "choice", "options": ["a", "b"], "right": 2}
    ),
    "cannot be drawn": one_step(chart={"title": "", "parts": [{"bars": [NO_NUMBER]}]}),
    "title": changed(title="\ud800"),
    "link is cut off": link_to(OWN)[:-40],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message):
    with pytest.raises(InputError, match=message):
        lecture_in(FAULTS[message])


@pytest.mark.parametrize(
    ("text", "page", "query"),
    [
        ("http://a.org/lecture?lecture=15-minutes&play=1", "lecture", "lecture=15-minutes play=1"),
        (" <https://a.org/course/lessons/?lesson=story>\n", "lessons", "lesson=story"),
        ("localhost:8501/structure?view=A+set+model", "structure", "view=A set model"),
        ("\ufeffhttp://10.0.0.2:8501/depth", "depth", ""),
    ],
)
def test_a_link_is_known_for_one(text, page, query):
    link = link_in(text.encode())
    assert (link.page, " ".join(map("=".join, link.query.items()))) == (page, query)
    assert lecture_in(text.encode()) is scene_in(text.encode()) is None


def test_what_only_holds_addresses_is_no_link():
    assert link_in(b"http://a.org/?view=1 http://b.org") is None
    assert link_in(b"http://a.org home\nhome b") is None
    quoting = OWN.but(steps=[STEP.but(text=f"http://a.org/?scene={write_link_code(TOKENS)}")])
    assert lecture_in(write_lecture(quoting).encode()) == quoting


def test_a_checked_answer_outlives_only_edits_that_change_no_number():
    nodes = [node.but(x=node.x + 5) for node in TOKENS.drawing.nodes]
    assert with_scene(STEP, TOKENS.with_drawing(nodes=nodes).but(selected=1)).question == ASKED
    for scene in (TOKENS.with_drawing(edges=()), TOKENS.with_settings(self_loops=False)):
        assert with_scene(STEP, scene) == STEP.but(scene=scene, question=Open(prompt="How much?"))
    typed = STEP.but(question=Open(prompt="Why?", explanation="The mask."))
    assert with_scene(typed, TOKENS.with_drawing(edges=())).question == typed.question
    assert with_scene(STEP, TOKENS.with_view(picture="geometry")).panels is None


def test_the_panels_on_offer_are_the_pages():
    choices = panel_choices(STEP)
    assert [name for name, *_ in choices] == ["heatmap0", "graph", "heatmap1", "worked"]
    assert [title for _, title, shown in choices if shown] == ["GAT (heatmap)"]
    depth = SCREENS["depth"].start().but(page="depth", controls={"view": "Oversmoothing"})
    spread = SCREENS["depth"].page(depth).figures["spread"].title
    assert ("spread", spread, True) in panel_choices(Step(key="a", scene=depth))


def test_choices_outlive_their_answer():
    step = STEP.but(question=Choice(prompt="Which?", options=("one", "two"), right=1))
    edited = with_scene(step, TOKENS.with_drawing(edges=()))
    assert edited.question == Open(prompt="Which?\nA. one\nB. two")


def test_the_outline_has_the_boards_pictures_and_titles():
    script = 'import { PICTURES as result } from "./display.js";'
    assert run_in_node(script, None) == {name: list(each) for name, each in PICTURES.items()}
    for name, title in TITLES.items():
        source = "panels/graph/panel.js" if name == "graph" else "panels.js"
        assert f'"{title}"' in (ROOT / "gatviz/board/web" / source).read_text("utf-8")


def test_the_command_takes_a_lecture(tmp_path, monkeypatch):
    (path := tmp_path / "lecture.json").write_bytes(FILE)
    monkeypatch.setattr(state, "given_lecture", None)
    monkeypatch.setattr("sys.argv", ["gatviz", str(path)])
    monkeypatch.setattr("streamlit.web.cli.main", lambda *_, **__: None)
    cli.main()
    app = AppTest.from_file(str(RELEASED.parents[2] / "app.py"), default_timeout=120).run()
    assert state.given_lecture == OWN
    assert not app.exception
    assert "given" in app.query_params["lecture"]

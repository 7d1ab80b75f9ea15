"""A lecture's handout, opened from disk with the network off."""

from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from gatviz.board.handout import handout
from gatviz.screens.explore.inverse import inverse_of
from gatviz.screens.training.plan import Plan
from gatviz.screens.training.scenes import key_of
from gatviz.teaching.lectures.model import Lecture, Slide
from gatviz.teaching.lectures.shipped import SHIPPED
from tests.scenes import TOKENS

MARKUP = "</script><b>x</b> **é** $a$"
LONG = SHIPPED["50-minutes"]


@pytest.fixture
def printed(browser, tmp_path):
    """Each slide's words, with those in its picture."""
    context, faults = browser.new_context(offline=True), []

    def words_of(*slides, answers):
        file, page = tmp_path / "handout.html", context.new_page()
        file.write_text(handout(Lecture(title=MARKUP, slides=slides), answers), encoding="utf-8")
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(file.as_uri())
        expect(page.locator("figure script")).to_have_count(0)
        expect(page.locator("h1")).to_contain_text(MARKUP)
        return [
            section.inner_text() + "".join(map(words_in, section.locator("img").all()))
            for section in page.locator("section").all()
        ]

    yield words_of
    context.close()
    assert not faults


def words_in(image):
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 900
    svg = unquote(image.get_attribute("src").partition(",")[2])
    return " ".join(ElementTree.fromstring(svg).itertext())


def test_every_slide_is_printed_as_its_page_draws_it(printed):
    slides = [slide for slide in LONG.slides if slide.scene.page != "real_model"]
    untrained = next(slide for slide in slides if slide.title == "Does the graph help?")
    small = {"steps": 10, "seed_count": 5}
    controls = untrained.scene.controls | small | {"trained": key_of(Plan(**small))}
    slides.append(untrained.but(title="Trained", scene=untrained.scene.but(controls=controls)))
    words = dict(zip((s.title for s in slides), printed(*slides, answers=True), strict=True))
    assert "0.7311" in words["Attention by hand"]
    assert f"{4 * 64**2 + 4 * 64:,}" in words["The rest of the layer"]
    assert "GAT + residual" in words["Oversmoothing"]
    assert "Press Train" in words["Does the graph help?"]
    assert "Press Train" not in words["Trained"]
    assert "No edges" in words["Trained"]


def test_text_stays_text_and_answers_are_kept_back(printed):
    named = TOKENS.with_drawing(
        nodes=[node.but(name=f"</script>{node.id}") for node in TOKENS.drawing.nodes]
    )
    slides = [
        Slide(title=MARKUP, text=MARKUP, question=f"{MARKUP}?", answer="Secret", scene=scene)
        for scene in (named, TOKENS.with_quiz(on=True))
    ]
    plain, worked = (printed(*slides, answers=answers) for answers in (False, True))
    assert plain[0].count(MARKUP) == 3
    assert "0.7311" in plain[0]
    assert "0.7311" not in plain[1]
    for words in plain:
        assert "Secret" not in words
        assert "cannot read" not in words
    for words in worked:
        assert all(answer in words for answer in ("Secret", "0.7311", "cannot read"))


def test_a_question_shows_what_it_gives_and_not_what_it_asks_for(printed):
    from_inputs = TOKENS.with_settings(mode="random").with_quiz(on=True, given="inputs")
    slides = [Slide(title="a", scene=scene) for scene in (from_inputs, inverse_of(TOKENS))]
    plain, worked = (printed(*slides, answers=answers) for answers in (False, True))
    assert "h =" in plain[0]
    assert "?" in plain[0]
    assert "?" not in worked[0]
    assert "0.7311" in plain[1]
    assert "cannot read" not in plain[1]
    assert "cannot read" in worked[1]

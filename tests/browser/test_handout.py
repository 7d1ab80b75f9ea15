"""A deck's handout, opened from disk with the network off."""

from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from gatviz.decks.handout import handout
from gatviz.decks.model import Choice, Deck, Open, Step
from gatviz.decks.words import escaped
from gatviz.scene.model import Quiz, Scene
from gatviz.screens.explore.inverse import inverse_of
from gatviz.screens.training.plan import Plan
from gatviz.screens.training.scenes import key_of
from tests.scenes import TOKENS

MARKUP = "</script><b>x</b> **é** $a$"


@pytest.fixture
def page(browser):
    context, faults = browser.new_context(offline=True), []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def printed(page, tmp_path):
    """Each step's words, with those in its pictures."""

    def words_of(*steps, answers):
        deck = Deck(title=MARKUP, steps=[Step(key=str(at), **s) for at, s in enumerate(steps)])
        file = tmp_path / "handout.html"
        file.write_text(handout(deck, answers), encoding="utf-8")
        page.goto(file.as_uri())
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(page.locator("h1")).to_contain_text(MARKUP)
        return [
            section.inner_text() + "".join(map(words_in, section.locator("img").all()))
            for section in page.locator("section").all()
        ]

    return words_of


def words_in(image):
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 300
    svg = unquote(image.get_attribute("src").partition(",")[2])
    return " ".join(ElementTree.fromstring(svg).itertext())


def test_a_step_is_printed_with_its_own_panels_and_every_result(printed):
    small = {"steps": 10, "seed_count": 5}
    controls = small | {"view": "training"}
    scene = Scene(page="structure", controls=controls)
    heatmap, untrained, trained = printed(
        {"scene": TOKENS, "panels": ["heatmap0"], "titles": ["Left", "Right"]},
        {"scene": scene},
        {"scene": scene.but(controls=controls | {"trained": key_of(Plan(**small))})},
        answers=True,
    )
    assert all(word in heatmap for word in ("Left", "0.7311"))
    assert "Right" not in heatmap
    assert "Press Train" in untrained
    assert "Press Train" not in trained
    assert "No edges" in trained


def test_words_alone_have_maths_and_no_picture(printed, page):
    printed({"text": r"$\frac{a}{b}$ [a](https://example.org)", "panels": []}, answers=False)
    above, below = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"]
    expect(page.locator("a")).to_have_attribute("target", "_blank")
    expect(page.locator("img")).to_have_count(0)


def test_text_stays_text_and_answers_are_kept_back(printed):
    named = TOKENS.with_drawing(
        nodes=[node.but(name=f"</script>{node.id}") for node in TOKENS.drawing.nodes]
    )
    words = {"title": MARKUP, "text": escaped(MARKUP)}
    asked = Open(prompt=escaped(MARKUP), explanation="Secret")
    choice = Choice(options=["One", "Two"], right=1, explanation="Secret")
    unlinked = TOKENS.with_drawing(edges=())
    steps = [
        {"scene": named, "question": asked, **words},
        {"scene": TOKENS.with_quiz(on=True, revealed_stages=3), "question": asked},
        {"scene": TOKENS, "hidden": Quiz(on=True), "question": choice, "then": unlinked},
    ]
    plain, worked = (printed(*steps, answers=answers) for answers in (False, True))
    assert plain[0].count(MARKUP) == 3
    assert ["0.7311" in words for words in plain] == [True, False, False]
    for words in plain:
        assert not any(answer in words for answer in ("Secret", "Answer", "cannot read"))
    for words in worked:
        assert all(answer in words for answer in ("Secret", "0.7311"))
    assert "A. One B. Two Answer B. Secret" in " ".join(worked[2].split())
    assert worked[2].count("Who may read whom") == 2


def test_a_quiz_shows_what_it_gives_and_not_what_it_asks_for(printed):
    from_inputs = TOKENS.with_settings(mode="random").with_quiz(on=True, given="inputs")
    steps = {"scene": from_inputs}, {"scene": inverse_of(TOKENS)}
    plain, worked = (printed(*steps, answers=answers) for answers in (False, True))
    assert "h =" in plain[0]
    assert "?" in plain[0]
    assert "?" not in worked[0]
    assert all(given in plain[1] for given in ("Draw the graph", "0.7311"))
    assert "The edges" not in plain[1]
    assert "The edges: 0 – 1, 1 – 2" in worked[1]

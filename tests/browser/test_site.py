"""The published site and a deck's own file, with no Python behind them."""

from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from gatviz.decks.model import Deck, Open, Step
from gatviz.decks.site import deck_page
from gatviz.readers.graphs import MAX_BYTES
from gatviz.scene.examples import EXAMPLES
from gatviz.screens import SCREENS
from gatviz.screens.masks.scenes import masks_scene
from gatviz.teaching.lessons.scenes import TOKENS
from gatviz.teaching.publishing import publish
from tests.browser.conftest import is_local
from tests.browser.test_lessons import button, press, verdict
from tests.browser.visitor import GAT, Visitor
from tests.published import only_lessons, static_host

DEPTH, CYCLE = SCREENS["depth"], EXAMPLES["cycle"].title
ASKING = Step(key="a", scene=TOKENS, question=Open(prompt="Why?", explanation="Because."))
LECTURE = Deck(title="Week <3>", steps=(ASKING, Step(key="b", text="The end", panels=())))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "course" / "week 3"
    with only_lessons("story", "one-symbol"):
        publish(folder, LECTURE)
    return folder


@pytest.fixture
def page(browser):
    faults = []
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: is_local(sent.url) or faults.append(sent.url))
        yield page
    assert not faults


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_the_story_leads_to_the_explorer_from_disk_with_the_network_off(page, site):
    page.context.set_offline(True)
    page.goto((site / "index.html").as_uri())
    follow(page, "What is attention?")
    visitor = Visitor(page)
    for _ in range(6):
        press(page, "A hint", "Show me", "Next step")
    for word in (0, 1):
        visitor.link(3, word)
    expect(verdict(page)).to_contain_text("Done.")

    press(page, "Next step", "A hint", "Show me", "Keep exploring")
    expect(button(page, "Vectors")).to_have_attribute("aria-pressed", "true")
    press(page, "Matrix")
    assert len(visitor.cells(GAT)) == 16
    assert visitor.cells(GAT) == visitor.cells(1)
    expect(visitor.heatmap(GAT)).not_to_contain_text("…")
    page.keyboard.press("Control+z")
    page.reload()
    expect(page.locator(".editor .node")).to_have_count(4)
    follow(page, "All lessons")
    expect(page.get_by_role("link", name="What is attention?")).to_contain_text("done")


def test_the_explorer_takes_scores_and_vectors(page, site):
    page.goto(f"{(site / 'index.html').as_uri()}#explore")
    visitor = Visitor(page)
    first = visitor.heatmap(GAT).locator("text.cell").first
    expect(first).to_have_text("0.7311")
    visitor.toggle_cell(0, 2)
    expect(first).to_have_text("0.6652")
    press(page, "Vectors")
    scaled = visitor.cells(GAT)
    page.get_by_label("Divide dot scores").click()
    assert visitor.cells(GAT) != scaled
    expect(visitor.heatmap(GAT)).not_to_contain_text("…")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts allow-forms"'])
def test_a_lesson_under_a_path_in_a_frame_on_another_site(browser, site, sandbox):
    """In the sandbox, storage is refused, and progress lasts as long as the page."""
    with static_host(site.parents[1]) as url, browser.new_page() as page:
        source = f"{url.replace('127.0.0.1', 'localhost')}/course/week 3/#lesson=one-symbol"
        frame = f'<iframe src="{source}" width="100%" height="700" {sandbox}></iframe>'
        (site.parents[1] / "index.html").write_text(frame)
        page.goto(url)
        frame = page.frames[1]
        press(frame, "Step 3")
        frame.locator(".task input").fill("0.88")
        press(frame, "Check")
        expect(verdict(frame)).to_contain_text("Right.")
        follow(frame, "All lessons")
        expect(frame.locator("[data-name=one-symbol]")).to_contain_text("1 of 3")


def test_a_wrong_address_and_a_missing_file_are_explained(page, site, tmp_path):
    (tmp_path / "index.html").write_bytes((site / "index.html").read_bytes())
    page.goto(f"{(tmp_path / 'index.html').as_uri()}#lesson=nonsense")
    expect(page.get_by_role("alert")).to_contain_text("no page at that address")
    follow(page, "Story")
    expect(page.get_by_role("alert")).to_contain_text("did not arrive")


@pytest.mark.parametrize("alone", [True, False])
def test_a_lecture_is_projected_from_its_address(page, site, tmp_path, alone):
    file = tmp_path / "lecture.html"
    file.write_text(deck_page(LECTURE), encoding="utf-8")
    page.goto(f"{(file if alone else site / 'index.html').as_uri()}#lecture=given&play=1")
    expect(page.locator(".board")).to_have_attribute("data-mode", "present")
    expect(page).to_have_title(LECTURE.title)
    page.keyboard.press("PageDown")
    expect(verdict(page)).to_have_text("Because.")
    page.keyboard.press("PageDown")
    press(page, "Stop")
    page.reload()
    expect(page.locator(".board")).to_have_attribute("data-mode", "step")
    expect(page.locator("section.words")).to_contain_text("The end")


def test_open_takes_back_a_page_that_is_over_the_limit_for_files(visitor):
    saved = (deck_page(LECTURE) + " " * MAX_BYTES).encode()
    visitor.press("Open")
    with visitor.page.expect_file_chooser() as chooser:
        button(visitor.page, "Choose a file").click()
    chooser.value.set_files({"name": "week.html", "mimeType": "text/html", "buffer": saved})
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Slides: 2.")


def test_a_recorded_slider_and_request_work_from_a_file(page, tmp_path):
    path = TOKENS.but(page="depth", controls={"reach_layers": 1})
    step = Step(key="a", scene=path, controls=("Layers", CYCLE))
    file = tmp_path / "lecture.html"
    with patch("gatviz.decks.site.FILE_SECONDS", 120):  # a busy machine must not lose the controls
        file.write_text(deck_page(Deck(steps=(step,))), encoding="utf-8")
    page.goto(file.as_uri())

    def expect_conclusion(scene):
        expect(page.get_by_text(DEPTH.page(scene).conclusion)).to_be_visible()
        expect(page.locator(".stale")).to_have_count(0)

    expect_conclusion(path)
    page.get_by_role("slider", name="Layers").fill("2")
    deeper = path.but(controls={"reach_layers": 2})
    expect_conclusion(deeper)
    press(page, CYCLE)
    expect_conclusion(DEPTH.requests["example"](deeper, "cycle"))


def test_masks_keep_their_sliders_and_selection_in_a_file(page, tmp_path):
    step = Step(key="a", scene=masks_scene("sink"), controls=("Window", "Layers"))
    counted = step.but(key="b", panels=("reach", "costs", "conclusion"))
    drawn = step.but(panels=("gallery", "mask", "reach", "conclusion"), controls=None)
    file = tmp_path / "lecture.html"
    with patch("gatviz.decks.site.FILE_SECONDS", 120):
        file.write_text(deck_page(Deck(steps=(drawn, counted))), encoding="utf-8")
    page.goto(file.as_uri())
    press(page, "Strided")
    page.get_by_role("slider", name="Stride").fill("8")
    page.get_by_role("slider", name="Layers").fill("1")
    expect(page.locator(".sentence")).to_contain_text("token 15 has heard from tokens 7 to 14.")

    press(page, "Next slide")
    page.locator(".reach [data-id='12']").click()
    page.get_by_role("slider", name="Layers").fill("2")
    page.get_by_role("slider", name="Window").fill("1")
    expect(page.locator(".sentence")).to_contain_text("12 has heard from tokens 0, 10 and 11.")
    expect(page.locator(".tally td").first).to_have_text(str(1 + 2 + 14 * 3))
    expect(page.locator(".stale, .problem:not(:empty)")).to_have_count(0)


def test_the_explorer_opens_its_examples(page, site):
    page.goto(f"{(site / 'index.html').as_uri()}#explore")
    press(page, "Examples")
    page.get_by_role("menuitem", name=EXAMPLES["karate"].title).click()
    expect(page.locator(".editor .node")).to_have_count(34)
    page.keyboard.press("Control+z")
    expect(page.locator(".editor .node")).to_have_count(3)

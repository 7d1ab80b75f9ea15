"""Dragging a target, and learning a query."""

from playwright.sync_api import expect

from gatviz.decks.file import write_lecture_code
from gatviz.decks.model import Deck, Step
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.file import write_link_code
from gatviz.teaching.publishing import publish
from tests.browser.test_lessons import press, verdict
from tests.browser.visitor import Visitor
from tests.published import only_lessons
from tests.scene.test_learning import START


def test_a_run_is_played_scrubbed_and_undone_at_once(visitor):
    page, hint = visitor.page, visitor.page.locator(".mixed .hint")
    visitor.example(EXAMPLES["bank"].title)
    press(page, "Target", "GAT ⇄", "Learn")
    expect(hint).to_have_text("The output has reached the target.")
    press(page, "Learn")  # there is no step left, and the last run stays
    page.get_by_label("Learning step").fill("1")
    assert visitor.drawing()["queries"][2] == [0.2802, 1.8538]
    page.keyboard.press("Control+z")
    assert (visitor.drawing()["queries"][2], visitor.drawing()["target"]) == ([1, 1], [0.6, 1.7])

    x, y = visitor.middle(".target path")
    visitor.drag((x, y), (x + 150, y))
    assert visitor.drawing()["target"][0] > 1
    press(page, "Learn")
    expect(hint).to_contain_text("outside the hull")


def test_after_a_stall_the_new_edge_gets_the_same_start(visitor):
    page, hint = visitor.page, visitor.page.locator(".mixed .hint")
    visitor.example(EXAMPLES["bank"].title)
    press(page, "Target", "Learn")
    expect(hint).to_contain_text("outside the hull", timeout=15_000)
    stalled = visitor.drawing()["queries"][2]
    visitor.link(2, 3)
    press(page, "Learn from the start")
    expect(hint).to_have_text("The output has reached the target.")
    page.keyboard.press("Control+z")
    assert (visitor.drawing()["queries"][2], len(visitor.drawing()["edges"])) == (stalled, 4)


def test_a_double_tap_on_learn_is_one_press_though_the_button_shrinks(visit):
    visitor = visit(f"/?scene={write_link_code(START)}", has_touch=True)
    page, hint = visitor.page, visitor.page.locator(".mixed .hint")
    press(page, "Learn")
    expect(hint).to_contain_text("outside the hull", timeout=15_000)
    visitor.link(2, 3)
    page.mouse.move(0, 0)
    place = visitor.middle("[data-action=learn]")
    for _ in range(2):
        page.touchscreen.tap(*place)
    expect(hint).to_have_text("The output has reached the target.")
    assert visitor.scene()["view"]["plane_side"] == 0


def test_a_locked_slide_learns_and_can_be_unlocked_without_its_graph(visit):
    deck = Deck(steps=(Step(key="a", scene=START, panels=("keys", "values")),))
    page = visit(f"/lecture?slides={write_lecture_code(deck)}&play=1").page
    hint = page.locator(".mixed .hint")
    expect(hint).not_to_contain_text("Drag")
    press(page, "Unlock")
    expect(hint).to_contain_text("Drag the target")
    press(page, "Lock", "GAT ⇄", "Learn")
    expect(hint).to_have_text("The output has reached the target.")


def test_the_lesson_is_completed_with_no_server(browser, tmp_path):
    with only_lessons("story", "learning"):
        publish(tmp_path / "site", None)
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.goto(f"{(tmp_path / 'site' / 'index.html').as_uri()}#lesson=learning")
        press(page, "A hint", "Show me", "Next step")
        x, y = Visitor(page).middle(".target path")
        Visitor(page).drag((x, y), (x + 50, y + 60))  # the goal's target stays where it is
        press(page, "Learn")
        expect(verdict(page)).to_contain_text("The output is there.")
        press(page, "Next step", "A hint", "Show me", "Next step", "Learn")
        expect(page.locator(".mixed .hint")).to_contain_text("outside the hull")
        Visitor(page).link(2, 3)
        press(page, "Learn from the start")
        expect(page.locator(".mixed .hint")).to_contain_text("has reached")
        expect(verdict(page)).to_contain_text("the graph limits")

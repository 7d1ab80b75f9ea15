"""The player, as a learner and a lecturer meet it."""

import pytest
from playwright.sync_api import expect

from benchmarks.delay import delayed
from gatviz.decks.file import write_lecture_code
from gatviz.decks.model import Choice, Deck, Open, Step
from gatviz.scene.model import Quiz
from gatviz.teaching.lessons.scenes import TOKENS
from tests.browser.conftest import PHONE
from tests.browser.rig import Server
from tests.browser.visitor import GAT

CONNECTED = "[data-test-connection-state=CONNECTED]"
FREEZE = "WebSocket.prototype.send = () => {}; 0"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    """By keyboard, which is never taken for a double tap. This waits for no server."""
    for name in names:
        button(page, name).press("Enter")


def verdict(page):
    return page.locator(".task .verdict")


def test_a_lesson_is_worked_by_keyboard_with_the_server_frozen(visit):
    visitor = visit("/lessons?lesson=one-symbol")
    page = visitor.page
    page.evaluate(FREEZE)

    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(["?"] * 9)
    press(page, "Check")
    expect(verdict(page)).to_have_text("Pick a cell in a heatmap first.")
    for cell, words in (((0, 1), "Not yet."), ((2, 0), "Right.")):
        page.mouse.click(*visitor.cell(GAT, *cell))
        expect(verdict(page)).to_be_empty()
        press(page, "Check")
        expect(verdict(page)).to_contain_text(words)
    expect(verdict(page)).to_be_focused()
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("0.7311")

    press(page, "Next step", "A hint", "Show me")
    expect(verdict(page)).to_contain_text("The answer: B.")
    expect(visitor.heatmap(GAT)).to_be_visible()

    press(page, "Next step")
    for typed, words in (("0.6652", "scaled up"), ("0.9", "Close."), ("0,88", "Right.")):
        page.locator(".task input").fill(typed)
        page.keyboard.press("Enter")
        expect(verdict(page)).to_contain_text(words)
    expect(page.locator(".steps .finished")).to_have_count(3)


def test_a_goal_holds_only_while_it_is_true_and_needs_no_answer_over_a_slow_link(visit, server):
    with delayed(server.port, round_trip_ms=500) as url:
        visitor = visit(f"{url}/lessons?lesson=complete-graph")
        page = visitor.page
        press(page, "Step 3")
        for ends in ((0, 2), (0, 3), (1, 3)):
            expect(verdict(page)).to_be_empty()
            visitor.link(*ends)
        expect(verdict(page)).to_contain_text("Done.")
        page.keyboard.press("Control+z")
        expect(verdict(page)).to_be_empty()
        page.keyboard.press("Control+y")
        press(page, "Next step")
        visitor.settle()
        expect(button(page, "Step 4")).to_have_attribute("aria-current", "step")
        expect(page.locator(".editor .node")).to_have_count(3)
        expect(button(page, "Step 3, done")).to_be_visible()
        page.goto("about:blank")


def test_the_place_outlasts_a_reload_and_a_restart_and_a_new_tab_goes_on(visit):
    with Server() as server:
        visitor = visit(f"{server.url}/lessons?lesson=complete-graph")
        page = visitor.page
        page.get_by_role("radio", name="Those of muddy and loan").check()
        press(page, "Check")
        page.reload()
        expect(verdict(page)).to_contain_text("Right.")
        other = page.context.new_page()
        other.goto(page.url)
        expect(button(other, "Step 2")).to_have_attribute("aria-current", "step")
        other.close()

        press(page, "Step 3")
        visitor.link(0, 2)
        visitor.settle()
        server.stop()
        expect(page.locator(CONNECTED)).to_have_count(0)
        server.start()
        expect(page.locator(CONNECTED)).to_have_count(1, timeout=60_000)
        visitor.settle()
        for end in (0, 1):
            visitor.link(3, end)
        expect(verdict(page)).to_contain_text("Done.")


def test_the_story_on_a_phone_ends_in_the_explorer_and_undo_brings_my_scene_back(visit):
    visitor = visit(**PHONE)
    page = visitor.page
    visitor.press("Connect all")
    mine = visitor.drawing()
    page.goto(page.url + "lessons?lesson=story")
    visitor.settle()
    visitor.swipe(*(visitor.middle(f'.mixed .dot[data-id="{word}"]') for word in (2, 1)))
    for _ in range(7):
        expect(verdict(page).locator(".lead")).to_be_in_viewport(ratio=1)
        expect(button(page, "Next step")).to_be_in_viewport(ratio=1)
        press(page, "Next step")
        expect(page.locator(".words h2")).to_be_in_viewport(ratio=1)
        press(page, "A hint", "Show me")
    press(page, "Keep exploring")
    expect(button(page, "Examples")).to_be_visible()
    visitor.settle()
    assert len(visitor.drawing()["edges"]) == 6
    assert (visitor.scene()["selected"], visitor.scene()["view"]["picture"]) == (2, "geometry")
    visitor.click(button(page, "Undo").first)
    assert visitor.drawing() == mine


def test_start_here_starts_from_the_beginning_and_a_reload_does_not(visitor):
    page = visitor.page
    for _ in range(2):
        visitor.press("Start here")
        expect(page.locator(".words h2")).to_have_text("One word, two meanings")
        press(page, "A hint", "Show me", "Next step", "Step 4")
        page.reload()
        expect(page.locator(".words h2")).to_have_text("Two sentences, two places")
        visitor.press("Explore", "link")


def test_a_question_about_one_node_says_when_the_picture_has_left_it(visit):
    visitor = visit("/lessons?lesson=message-passing")
    page = visitor.page
    page.mouse.click(*visitor.node(0))
    expect(page.locator(".subject")).to_contain_text("The picture is now about muddy.")
    press(page, "Go back to bank")
    expect(page.locator("#node-2.selected")).to_be_visible()
    expect(page.locator(".subject")).to_be_empty()


LECTURE = Deck(
    steps=(
        Step(key="title", title="Attention", text="In three slides", panels=()),
        Step(
            key="quiz",
            title="Work it out",
            scene=TOKENS.but(quiz=Quiz(on=True)),
            panels=("heatmaps",),
            question=Open(prompt="Which row agrees?", explanation="The middle one."),
        ),
        Step(
            key="choice",
            title="Vote",
            scene=TOKENS,
            question=Choice(prompt="Who reads all?", options=("Node 0", "Node 1"), right=1),
        ),
    )
)
PLAYING = f"/lecture?slides={write_lecture_code(LECTURE)}&play=1"


def test_every_press_of_a_clicker_changes_the_projected_slide(visit):
    visitor = visit(PLAYING)
    page = visitor.page
    expect(page.locator(".board")).to_have_attribute("data-mode", "present")

    def presses_until_disabled(key, action):
        presses = 0
        while page.locator(f".steps [data-action={action}]").is_enabled():
            visitor.settle()
            before = page.screenshot(clip={"x": 0, "y": 0, "width": 1366, "height": 720})
            page.keyboard.press(key)
            assert page.screenshot(clip={"x": 0, "y": 0, "width": 1366, "height": 720}) != before
            presses += 1
        return presses

    # Heatmaps show the mask, the weights and the outputs, and not the exponentials.
    assert presses_until_disabled("PageDown", "next") == 1 + 3 + 1 + 1 + 1
    expect(verdict(page)).to_have_text("The answer: B.")
    assert presses_until_disabled("PageUp", "back") == 1 + 1 + 1

    page.get_by_label("Slide", exact=True).select_option(index=2)
    expect(page.locator(".sentence")).to_be_empty()
    page.get_by_role("radio", name="Node 1").check()
    press(page, "Check")
    expect(verdict(page)).to_have_text("Right.")
    expect(page.locator(".sentence")).not_to_be_empty()
    page.keyboard.press("Escape")
    expect(page.locator(".board")).to_have_count(0)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["projector", "phone"])
def test_a_double_tap_does_not_skip_an_answer(visit, device):
    visitor = visit(PLAYING, **device)
    page = visitor.page
    expect(page.locator(".board")).to_have_attribute("data-mode", "step" if device else "present")
    press(page, "Next slide", "Reveal", "Reveal", "Reveal")
    expect(button(page, "Answer")).to_be_visible()
    for _ in range(2):
        (page.touchscreen.tap if device else page.mouse.click)(
            *visitor.middle(".steps [data-action=next]")
        )
    expect(verdict(page)).to_have_text("The middle one.")
    expect(verdict(page)).to_be_in_viewport(ratio=1)


def test_a_quiz_by_clicker_by_link_and_by_typed_answer(visit):
    lecturer = visit()
    page = lecturer.page
    lecturer.choose("Quiz")
    expect(page.locator(".note")).to_contain_text("practice, not an exam")
    expect(page.locator(".weight-label")).to_have_count(0)
    for key, sums in (("PageDown", "?"), ("ArrowRight", "10.1073"), ("PageUp", "?")):
        page.keyboard.press(key)
        expect(page.locator(".body .masked").nth(4)).to_have_text("−∞")
        expect(page.locator(".sums .exp").first).to_have_text(sums)

    student = visit(lecturer.shared_link())
    assert student.cells(GAT)[:3] == ["?", "?", "0"]
    student.type_into("Your answer for the selected node", "0,6 0,4 0")
    expect(student.page.get_by_text("Not yet.")).to_be_visible()
    student.type_into("Your answer for the selected node", "0,73 0,27 0")
    expect(student.page.get_by_text("(0.7311, 0.2689, 0.0000)")).to_be_visible()
    student.press("Reveal this row")
    expect(student.sentence).to_contain_text("Only the mask differs")
    assert student.cells(GAT)[:4] == ["0.7311", "0.2689", "0", "?"]


def test_your_sentence_leads_to_real_model_with_that_sentence(visitor):
    page, field = visitor.page, "Each word becomes a node"
    visitor.example("Your sentence…")
    visitor.type_into(field, "the dog saw the bank")
    expect(page.locator(".note")).to_contain_text("arbitrary")
    visitor.example("Your sentence…")
    expect(page.get_by_label(field)).to_have_value("the dog saw the bank")
    for text in ("word " * 300, "the dog saw the bank"):
        page.get_by_label(field).fill(text)
        visitor.press("See a real model’s scores")
        if len(text) > 1000:
            expect(page.get_by_role("dialog")).to_contain_text("at most 1000")
    expect(page.get_by_label("Your sentence", exact=True)).to_have_value("the dog saw the bank")

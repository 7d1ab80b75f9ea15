import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.rig import Server
from tests.browser.test_anyone import tab_to
from tests.browser.visitor import GAT, TRANSFORMER, Visitor


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def dot(visitor, node):
    return middle(visitor.page.locator(f'.dot[data-id="{node}"]').filter(visible=True))


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_the_story_ends_in_the_explorer_and_undo_brings_my_scene_back(visit, device):
    visitor = visit(**device)
    page, drag = visitor.page, visitor.swipe if device else visitor.drag
    muddy, river, bank, loan = range(4)
    visitor.press("Connect all")
    mine = visitor.drawing()

    def succeeds(words, button="Next step"):
        expect(page.get_by_test_id("stAlert").filter(has_text=words)).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("button", name=button)).to_be_in_viewport(ratio=1)
        visitor.press(button)

    page.get_by_role("button", name="Start here").click()
    expect(page.get_by_text("One word, two meanings")).to_be_visible()
    visitor.settle()
    drag(dot(visitor, bank), dot(visitor, river))
    succeeds("You knew from the words around it")
    page.mouse.click(*visitor.node(bank))
    succeeds("67% of its attention to river")
    expect(page.locator(".board").get_by_text("GAT", exact=True)).to_be_hidden()
    drag(middle(page.locator(".grip")), dot(visitor, muddy))
    succeeds("Muddy now gets")
    drag(dot(visitor, river), dot(visitor, loan))
    succeeds("leans towards money")
    drag(visitor.handle(), visitor.node(loan))
    succeeds("Loan now gets 40%")
    for word in (muddy, river):
        visitor.link(loan, word)
    succeeds("You have built", "Keep exploring")

    expect(page.get_by_role("button", name="Examples")).to_be_visible()
    visitor.settle()
    assert len(visitor.drawing()["edges"]) == 6
    visitor.press("Undo")
    assert visitor.drawing() == mine


def test_a_reached_goal_stays_live_and_is_explained_only_while_it_holds(visit):
    visitor = visit("/lessons?lesson=story")
    verdict, start = visitor.page.get_by_test_id("stAlert"), dot(visitor, 2)
    visitor.drag(start, (dot(visitor, 1)[0], start[1]))
    expect(verdict).to_be_visible()
    visitor.drag(dot(visitor, 2), start)
    expect(verdict).to_be_hidden()
    expect(visitor.page.get_by_role("button", name="1 ✓")).to_be_visible()


def test_the_story_can_be_skipped_through_and_each_screen_starts_at_its_top(visit):
    visitor = visit("/lessons?lesson=story", **PHONE | {"viewport": {"width": 360, "height": 560}})
    page = visitor.page
    for _ in range(5):
        expect(page.get_by_role("button", name="Next step")).to_be_in_viewport(ratio=1)
        page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 2000)")
        visitor.press("Next step")
        expect(page.locator(".st-key-lesson_text h2")).to_be_in_viewport()
    visitor.press("Keep exploring")
    expect(page.get_by_role("button", name="Examples")).to_be_visible()
    visitor.settle()
    assert visitor.drawing()["nodes"][2]["name"] == "bank"


def test_progress_stored_before_steps_were_inserted_marks_the_same_questions(visit):
    stored = "localStorage['gatviz.lessons.1'] ??= 'message-passing/0 message-passing/2'"
    visitor = visit("/lessons", before=lambda page: page.add_init_script(stored))
    page = visitor.page
    expect(page.locator(".st-key-lesson_entry_next")).to_contain_text("2 of 6 · Go on here")
    expect(page.locator("[class*=st-key-lesson_entry] img")).to_have_count(15)
    page.get_by_role("link", name="Attention is message passing").click()
    expect(page.get_by_role("button", name="✓")).to_have_text(["3 ✓", "6 ✓"])
    visitor.press("3 ✓")
    expect(page.get_by_label("What weight does node 0 give to itself?")).to_be_visible()


def test_a_question_about_one_node_says_when_the_picture_has_left_it(visit):
    visitor = visit("/lessons?lesson=message-passing")
    notice = visitor.page.get_by_text("The picture is now about 2. Pick 0")
    visitor.page.mouse.click(*visitor.node(2))
    expect(notice).to_be_visible()
    visitor.choose("Node 2")
    visitor.press("Check")
    expect(visitor.page.locator("#node-0.selected")).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_lesson_by_keyboard(visit):
    visitor = visit("/lessons?lesson=one-symbol")
    page = visitor.page

    def press(name):
        tab_to(page, page.get_by_role("button", name=name, exact=True))
        page.keyboard.press("Enter")

    tab_to(page, visitor.heatmap(GAT).get_by_role("application"))
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    press("Check")
    press("Next step")
    tab_to(page, page.get_by_role("radio", name="Node 0"))
    page.keyboard.press("ArrowDown")
    press("Check")
    press("Next step")
    tab_to(page, page.get_by_label("What weight does node 2"))
    page.keyboard.type("0.88\n")
    expect(page.get_by_role("button", name="✓")).to_have_count(3)


def test_a_lesson_keeps_its_step_and_edges_through_a_restart(visit):
    with Server() as server:
        visitor = visit(server.url + "/lessons?lesson=complete-graph")
        visitor.press("3")
        expect(visitor.page.locator(".editor .handle")).to_be_visible()
        visitor.link(0, 2)
        visitor.settle()
        first_board = visitor.page.locator("[class*=st-key-board_]").last.get_attribute("class")
        server.stop()
        server.start()
        expect(visitor.page.get_by_text("No connection")).to_be_hidden(timeout=60_000)
        expect(visitor.page.locator("[class*=st-key-board_]").last).not_to_have_class(first_board)
        expect(visitor.page.locator(".editor .handle")).to_be_visible()
        visitor.settle()
        for end in (0, 1):
            visitor.link(3, end)
        expect(visitor.page.get_by_text("With all 6 edges")).to_be_visible()


def test_a_whole_lesson_and_its_progress(visitor):
    page = visitor.page
    visitor.press("Connect all")
    mine = visitor.drawing()
    visitor.press("Lessons", role="link")
    page.get_by_role("link", name="Add edges until").click()
    verdict = page.locator(".st-key-lesson_task").get_by_test_id("stAlert")

    visitor.choose("Those of nodes 0 and 3")
    visitor.press("Check")
    visitor.press("Next step")
    visitor.type_into("How many edges must you add for the two heatmaps to be the same?", "6")
    expect(verdict).to_contain_text("One edge opens two")
    visitor.type_into("How many edges must you add for the two heatmaps to be the same?", "3,0")
    expect(verdict).to_contain_text("Right.")
    visitor.press("Next step")

    expect(page.get_by_text("Add edges until the GAT is the Transformer.")).to_be_visible()
    visitor.settle()
    page.mouse.click(*visitor.gap(0.5, 0.95))
    expect(page.locator(".editor .node")).to_have_count(4)  # this step allows edges only
    for a, b in ((0, 2), (0, 3), (1, 3)):
        visitor.link(a, b)
    expect(verdict).to_contain_text("With all 6 edges")
    weights = [page.locator(f".graph.{side} .weight-label") for side in ("editor", "complete")]
    expect(weights[GAT]).to_have_count(4)
    expect(weights[TRANSFORMER]).to_have_text(weights[GAT].all_text_contents())

    page.wait_for_function("localStorage['gatviz.lessons.1'].includes('complete-graph/1')")
    page.reload()
    expect(page.get_by_role("button", name="3 ✓")).to_be_visible()
    visitor.press("Next step")
    visitor.choose("−∞")
    visitor.press("Check")
    expect(visitor.heatmap(GAT).locator("text.cell").nth(2)).to_have_text("−∞")

    visitor.press("Play freely")
    visitor.press("Clear")
    visitor.press("Undo")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open in the explorer").click()
    expect(opened.value.locator(".side-0 text.cell").nth(2)).to_have_text("−∞")
    visitor.press("Explore", role="link")
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("0.6652")
    assert visitor.drawing() == mine


def test_a_cell_is_predicted_while_hidden(visit):
    visitor = visit("/lessons?lesson=one-symbol")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(["?"] * 9)
    for cell, verdict in (((0, 1), "Not yet."), ((2, 0), "Right.")):
        visitor.page.mouse.click(*visitor.cell(GAT, *cell))
        visitor.press("Check")
        expect(visitor.page.get_by_text(verdict)).to_be_visible()
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("0.7311")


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


def show_the_first_answer(visitor):
    visitor.page.get_by_role("link", name="Attention is message passing").click()
    visitor.press("3")
    visitor.type_into("What weight does node 0 give to itself?", "0.6652")
    expect(visitor.page.get_by_text("That counts node 2, which is masked")).to_be_visible()
    visitor.press("Show me")
    expect(visitor.page.get_by_text("The answer: 0.7311.")).to_be_visible()
    visitor.page.wait_for_function("localStorage['gatviz.lessons.1'] === 'message-passing/0'")
    visitor.press("Lessons", role="link")
    expect(visitor.page.get_by_text("1 of 6")).to_be_visible()


def test_start_over_holds_with_a_second_tab_open(visit):
    first = visit("/lessons")
    show_the_first_answer(first)
    second, third = (Visitor(first.page.context.new_page()) for _ in range(2))
    for tab in (second, third):
        tab.page.goto(first.page.url)
        expect(tab.page.get_by_text("1 of 6")).to_be_visible()
    nothing_done = "localStorage['gatviz.lessons.1'] === ''"

    first.press("Start over")
    first.page.wait_for_function(nothing_done)
    second.press("Explore", role="link")
    second.press("Lessons", role="link")
    expect(second.page.get_by_text("Predict, then see")).to_be_visible()
    expect(second.page.get_by_text("1 of 6")).to_have_count(0)
    assert first.page.evaluate(nothing_done)

    # The third tab has heard of none of this, and its own Start over must hold too.
    show_the_first_answer(first)
    third.press("Start over")
    third.page.wait_for_function(nothing_done)
    first.page.reload()
    expect(first.page.get_by_text("Predict, then see")).to_be_visible()
    first.settle()
    expect(first.page.get_by_text("1 of 6")).to_have_count(0)


def test_a_goal_says_when_another_node_has_been_picked(visit):
    visitor = visit("/lessons?lesson=story")
    visitor.press("3")
    visitor.page.mouse.click(*visitor.middle('.matching .dot[data-id="0"]'))
    expect(visitor.page.get_by_text("now about muddy. Pick bank to go on")).to_be_visible()

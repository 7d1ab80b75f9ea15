from playwright.sync_api import expect

from tests.browser.visitor import GAT, TRANSFORMER, Visitor


def test_a_whole_lesson_and_its_progress(visitor):
    page = visitor.page
    visitor.press("Connect all")
    mine = visitor.drawing()
    visitor.press("Lessons", role="link")
    page.get_by_role("link", name="Add edges until").click()
    verdict = page.locator(".st-key-lesson_text").get_by_test_id("stAlert")

    visitor.type_into("How many edges must you add for the two heatmaps to be the same?", "6")
    expect(verdict).to_contain_text("One edge opens two")
    visitor.type_into("How many edges must you add for the two heatmaps to be the same?", "3,0")
    expect(verdict).to_contain_text("Right.")
    visitor.press("Next step")

    expect(page.get_by_text("Add edges until the GAT is the Transformer.")).to_be_visible()
    visitor.settle()
    page.mouse.click(*visitor.gap(0.5, 0.95))
    expect(page.locator(".node")).to_have_count(4)  # this step allows edges only
    for a, b in ((0, 2), (0, 3), (1, 3)):
        visitor.link(a, b)
    expect(verdict).to_contain_text("With all 6 edges")
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)

    page.wait_for_function("localStorage['gatviz.lessons.1'].includes('complete-graph/1')")
    page.reload()
    expect(page.get_by_role("button", name="2 ✓")).to_be_visible()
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
    visitor.type_into("In the GAT, what weight does node 0 give to itself?", "0.6652")
    expect(visitor.page.get_by_text("That counts node 2, which is masked")).to_be_visible()
    visitor.press("Show me")
    expect(visitor.page.get_by_text("The answer: 0.7311.")).to_be_visible()
    visitor.page.wait_for_function("localStorage['gatviz.lessons.1'] === 'message-passing/0'")
    visitor.press("Lessons", role="link")
    expect(visitor.page.get_by_text("1 of 3")).to_be_visible()


def test_start_over_holds_with_a_second_tab_open(visit):
    first = visit("/lessons")
    show_the_first_answer(first)
    second, third = (Visitor(first.page.context.new_page()) for _ in range(2))
    for tab in (second, third):
        tab.page.goto(first.page.url)
        expect(tab.page.get_by_text("1 of 3")).to_be_visible()
    nothing_done = "localStorage['gatviz.lessons.1'] === ''"

    first.press("Start over")
    first.page.wait_for_function(nothing_done)
    second.press("Explore", role="link")
    second.press("Lessons", role="link")
    expect(second.page.get_by_text("Predict, then see")).to_be_visible()
    expect(second.page.get_by_text("1 of 3")).to_have_count(0)
    assert first.page.evaluate(nothing_done)

    # The third tab has heard of none of this, and its own Start over must hold too.
    show_the_first_answer(first)
    third.press("Start over")
    third.page.wait_for_function(nothing_done)
    first.page.reload()
    expect(first.page.get_by_text("Predict, then see")).to_be_visible()
    first.settle()
    expect(first.page.get_by_text("1 of 3")).to_have_count(0)

import re

from playwright.sync_api import expect

from tests.browser.visitor import GAT, TRANSFORMER

FIRST_SCORE = "Score for receiver 0, sender 0"
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def assert_sensible(visitor):
    text = " ".join(visitor.page.locator(".panel").all_text_contents())
    assert not re.search(r"NaN|Infinity|\binf\b|undefined|null", text)


def test_typing_in_the_row_and_in_the_heatmap(visitor):
    visitor.type_into(FIRST_SCORE, "1,0")
    assert visitor.cells(GAT)[:2] == ["0.5000", "0.5000"]
    visitor.page.keyboard.press("Control+z")
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("0.7311")
    visitor.choose("Raw scores")
    visitor.page.mouse.click(*visitor.cell(TRANSFORMER, 2, 1))
    for number, key in (("-7.5", "Tab"), ("4", "Tab"), ("5", "Enter")):
        visitor.page.keyboard.type(number)
        visitor.page.keyboard.press(key)
    assert [visitor.cells(GAT)[at] for at in (7, 8, 0)] == ["−7.5", "4", "5"]
    visitor.page.keyboard.press("Enter")
    visitor.page.locator(".in-place").evaluate(PASTE, "1 2 3\n4 5 6\n7 8 9")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(list("123456789"))


def test_bad_numbers_name_the_cell_and_change_nothing(visitor):
    before = visitor.drawing()
    for text in ("two", "NaN", "1e7", "1,000", ""):
        visitor.type_into(FIRST_SCORE, text)
        expect(visitor.problem).to_contain_text(f"{FIRST_SCORE}: ")
        expect(visitor.problem).to_contain_text(text or "empty")
        expect(visitor.page.get_by_label(FIRST_SCORE)).to_have_value("2")
    visitor.page.get_by_label(FIRST_SCORE).evaluate(PASTE, "1\t2\t3\n4\t5\n7\t8\t9")
    expect(visitor.problem).to_contain_text("row 2, column 3 is missing")
    assert visitor.drawing() == before


def test_pasting_a_matrix(visitor):
    page = visitor.page
    page.get_by_label(FIRST_SCORE).evaluate(PASTE, "[[0, 0, 0], [0, 0, 0], [0, 0, 0]]")
    visitor.settle()
    assert visitor.cells(TRANSFORMER) == ["0.3333"] * 9

    visitor.press("Paste numbers…")
    page.get_by_label("Values: a row").fill("1\n**www.b.io:+1:\n3")
    visitor.press("Use these numbers")
    error = page.get_by_role("dialog").get_by_role("alert")
    expect(error).to_contain_text("row 2, column 1")
    assert "“**www.b.io:+1:”" in error.inner_text().replace("\u2060", "")
    expect(error.get_by_role("link")).to_have_count(0)
    page.get_by_label("Values: a row").fill("1\n2\n3")
    visitor.press("Use these numbers")
    expect(visitor.heatmap(TRANSFORMER).locator("text.output")).to_have_text(["2.0000"] * 3)


def test_scores_of_a_thousand(visitor):
    visitor.type_into(FIRST_SCORE, "-1000")
    visitor.type_into("Score for receiver 0, sender 2", "1000")
    assert visitor.cells(GAT)[:3] == ["0.0000", "1.0000", "0"]
    expect(visitor.page.locator(".columns .exp")).to_have_text(["exp", "exp(s − max)"])
    expect(visitor.page.locator(".shift")).to_contain_text("1000 in the Transformer")
    assert_sensible(visitor)


def test_no_nodes_one_node_and_an_empty_row(visitor):
    visitor.press("Clear")
    expect(visitor.sentence).to_contain_text("Add a node")
    assert_sensible(visitor)
    visitor.page.mouse.click(*visitor.gap(0.5, 0.5))
    visitor.settle()
    assert visitor.cells(GAT) == ["1.0000"]
    visitor.choose("Self-loops")
    expect(visitor.sentence).to_contain_text("nobody to read")
    assert_sensible(visitor)

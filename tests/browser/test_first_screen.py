import pytest
from playwright.sync_api import expect

from gatviz.explain.rounding import fixed
from tests import scenes
from tests.browser.conftest import PHONE
from tests.browser.visitor import GAT, TRANSFORMER

OVERFLOW = "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"


def printed(matrix):
    return [f"{number:.4f}" if number else "0" for row in matrix for number in row]


def test_opens_on_both_tables_with_no_scrolling(visitor):
    assert visitor.cells(GAT) == printed(scenes.GAT_WEIGHTS)
    assert visitor.outputs(GAT) == printed(scenes.GAT_OUTPUT)
    assert visitor.cells(TRANSFORMER) == printed(scenes.TRANSFORMER_WEIGHTS)
    assert visitor.outputs(TRANSFORMER) == printed(scenes.TRANSFORMER_OUTPUT)
    expect(visitor.page.locator(".note")).to_contain_text("graph attention network (GAT)")
    expect(visitor.page.locator(".footnotes")).to_contain_text("Alessio Borgi")
    assert visitor.page.locator(".sums .exp").all_inner_texts() == ["10.1073", "11.1073"]
    assert visitor.page.get_by_test_id("stMain").evaluate(OVERFLOW) == [0, 0]
    controls = visitor.page.get_by_test_id("stMain").locator("button, a, [type=checkbox]")
    assert controls.filter(visible=True).count() <= 20
    for folded in (".equation", ".gap"):
        expect(visitor.page.locator(folded).first).to_be_hidden()
    visitor.choose("Formulas and checks")
    expect(visitor.heatmap(GAT).get_by_text("not the published GAT rule")).to_be_visible()
    expect(visitor.page.locator(".gap")).to_contain_text("e−1")


def test_each_stage(visitor):
    for stage, first_row in {
        "Raw scores": ["2", "1", "0"],
        "Masked": ["2", "1", "−∞"],
        "Difference": ["0.0658", "0.0242", "−0.0900"],
    }.items():
        visitor.choose(stage)
        expect(visitor.heatmap(GAT).locator("text.cell").nth(2)).to_have_text(first_row[2])
        assert visitor.cells(GAT)[:3] == first_row


def test_pointing_and_selecting_need_no_server(visit):
    sockets = []
    visitor = visit(before=lambda page: page.on("websocket", lambda socket: sockets.append(socket)))
    page, sent = visitor.page, []
    sockets[0].on("framesent", lambda frame: sent.append(frame))
    page.mouse.move(*visitor.cell(TRANSFORMER, 0, 2))
    expect(page.locator(".lit-cell")).to_have_count(2)
    assert [ring.get_attribute("data-id") for ring in page.locator(".lit-node").all()] == ["0", "2"]
    expect(page.locator(".line.lit")).to_have_attribute("data-sender", "2")
    expect(visitor.heatmap(GAT).locator(".readout")).to_have_text("0 cannot read 2: masked")
    assert sent == []

    page.evaluate("WebSocket.prototype.send = () => {}")
    page.mouse.click(*visitor.node(1))
    expect(visitor.sentence).to_contain_text("identical")
    expect(page.locator(".weight-label")).to_have_text(["0.21", "0.58", "0.21"])


def test_random_weights(visitor):
    page = visitor.page
    visitor.choose("Random weights")
    visitor.press("Connect all")
    expect(visitor.sentence).to_contain_text("identical")
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)

    visitor.choose("gat (published)")
    expect(visitor.sentence).to_contain_text("only the scoring rule differs")
    page.get_by_title("Show how this score arises").nth(2).click()
    expect(page.locator(".origin")).to_contain_text("sender term")

    first_head = visitor.cells(GAT)
    visitor.press("More")
    visitor.type_into("Heads", "3")
    page.keyboard.press("Escape")
    visitor.press("3")
    expect(visitor.heatmap(GAT).locator("text.cell")).not_to_have_text(first_head)

    third_head = [float(cell) for cell in visitor.cells(GAT)]
    visitor.pick("Edit by hand", "Use the GAT’s scores")
    expect(page.locator(".board")).to_have_attribute("data-source", "typed")
    assert [float(cell) for cell in visitor.cells(GAT)] == pytest.approx(third_head, abs=2e-4)


def test_more_shows_the_real_settings_and_never_sends_back_old_ones(visitor):
    page = visitor.page
    visitor.choose("Random weights")
    visitor.choose("gat (published)")
    visitor.press("More")
    expect(page.get_by_label("Feature size", exact=True)).to_have_value("4")
    page.keyboard.press("Escape")
    visitor.press("Reroll")
    visitor.choose("Raw scores")
    visitor.press("More")
    expect(page.get_by_label("Seed", exact=True)).not_to_have_value("0")


def test_the_page_rounds_as_python_does(visitor):
    visitor.example("Isolated node")
    visitor.type_into("Value of node 3, entry 1", str(1 / 32))
    assert visitor.outputs(GAT)[6] == fixed(1 / 32) == "0.0313"


def test_the_largest_graph_stays_useful(visitor):
    page = visitor.page
    visitor.example("Your sentence…")
    visitor.type_into("Each word becomes a node", " ".join(f"w{i}" for i in range(150)))
    expect(page.locator(".editor .node")).to_have_count(150)
    assert visitor.cells(GAT) == []
    page.mouse.click(*visitor.cell(TRANSFORMER, 75, 20))
    expect(visitor.heatmap(TRANSFORMER).locator(".readout")).to_contain_text("w20: weight 0.0")
    expect(page.locator(".titles")).to_contain_text("w75 reads")
    visitor.canvas.press("n")
    expect(visitor.problem).to_contain_text("150 nodes at most")


def test_on_a_phone_the_panels_stack_and_the_rows_two_sides_stay_together(visit):
    page = visit(**PHONE).page
    tops = [panel.bounding_box()["y"] for panel in page.locator(".panel:visible").all()]
    assert len(set(tops)) == 4
    for part in (".editor", ".worked .table"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    gat, transformer = (side.bounding_box() for side in page.locator(".result .side").all())
    assert gat["y"] == transformer["y"]
    assert page.get_by_test_id("stMain").evaluate(OVERFLOW)[0] == 0

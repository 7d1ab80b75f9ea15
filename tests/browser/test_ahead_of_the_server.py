"""The board paints by itself: with the server frozen, and with no server at all."""

from playwright.sync_api import expect

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.scene.page import Page
from gatviz.scene.shared_controls import CAUSAL, SELF_LOOPS
from tests.browser.rig import ROOT
from tests.browser.visitor import GAT, TRANSFORMER
from tests.scenes import TOKENS

FREEZE = "WebSocket.prototype.send = () => {}; 0"


def test_typed_numbers_need_no_server_and_no_false_sentence_stays(visitor):
    page = visitor.page
    page.evaluate(FREEZE)
    visitor.link(0, 2)
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)
    assert visitor.sentence.text_content() == ""
    visitor.pick("More", "Self-loops")
    assert visitor.cells(GAT)[:3] == ["0", "0.7311", "0.2689"]
    expect(visitor.heatmap(GAT).locator(".reads")).to_have_text("reads its neighbours")
    visitor.pick("More", CAUSAL["label"])
    assert visitor.cells(TRANSFORMER)[:3] == ["1.0000", "0", "0"]
    page.get_by_label("Value of node 0, entry 2").fill("5")
    visitor.pick("More", "Masked")
    assert visitor.cells(GAT)[:3] == ["−∞", "1", "0"]
    assert visitor.outputs(TRANSFORMER)[:2] == ["1.0000", "5.0000"]
    for _ in range(4):
        page.keyboard.press("Control+z")
    assert visitor.cells(GAT)[:3] == ["2", "1", "−∞"]
    assert "cannot read node 2" in visitor.sentence.text_content()


def test_random_weights_follow_edges_and_wait_visibly_for_a_new_node(visitor):
    visitor.choose("Random weights")
    visitor.page.evaluate(FREEZE)
    visitor.link(0, 2)
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)
    visitor.canvas.press("n")
    expect(visitor.heatmap(GAT).locator(".plot")).to_have_css("opacity", "0.45")
    expect(visitor.page.locator(".late .sentence")).to_be_empty()


def test_two_boards_on_a_plain_page_keep_to_themselves(browser):
    update = encoded(update_for(Document(TOKENS), Page(controls=[SELF_LOOPS])))
    page = browser.new_page(viewport={"width": 1366, "height": 1600})
    page.set_content("<div id=a></div><div id=b></div>")
    page.add_script_tag(path=ROOT / "gatviz/board/bundle.js")
    page.evaluate(
        """(update) => [a, b].forEach((element) =>
            gatvizBoard.mount(element, gatvizBoard.pageHost(element, JSON.parse(update))))""",
        update,
    )
    first, second = (page.locator(f"#{name} .heatmap.side-0 text.cell").first for name in "ab")
    for board in "ab":
        for text in ("Edit", "Connect all"):
            page.locator(f"#{board}").get_by_text(text, exact=True).click()
    page.locator("#b .editor .canvas").press("Control+z")
    assert (first.text_content(), second.text_content()) == ("0.6652", "0.7311")
    page.close()

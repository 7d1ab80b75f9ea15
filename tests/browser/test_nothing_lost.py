import json

import pytest
from playwright.sync_api import expect

from gatviz.scene.file import parse_link_code
from tests.browser.rig import ROOT, Server
from tests.browser.visitor import GAT, TRANSFORMER, Visitor

# 75 ms each way, in order.
SLOW_LINK = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    const copy = data.slice();
    setTimeout(() => send.call(this, copy), 75);
};
const listen = WebSocket.prototype.addEventListener;
WebSocket.prototype.addEventListener = function (kind, listener, options) {
    const late = (event) => { window.delayed = true; setTimeout(() => listener(event), 75); };
    listen.call(this, kind, kind === "message" ? late : listener, options);
};
"""
TEN_EDITS = """async (canvas) => {
    for (let edit = 0; edit < 10; edit++) {
        canvas.dispatchEvent(new KeyboardEvent("keydown", {key: "n"}));
        await new Promise((resolve) => setTimeout(resolve, 30));
    }
}"""


def test_ten_quick_edits_over_a_slow_link_all_arrive_in_order(visit):
    visitor = visit(before=lambda page: page.add_init_script(SLOW_LINK))
    assert visitor.page.evaluate("window.delayed")
    visitor.canvas.evaluate(TEN_EDITS)
    visitor.settle()
    from_the_server = parse_link_code(visitor.shared_link().partition("scene=")[2])
    assert from_the_server.drawing.names == [str(name) for name in range(13)]


def test_no_click_is_lost_over_a_slow_link(visit):
    visitor = visit(before=lambda page: page.add_init_script(SLOW_LINK))
    visitor.choose("Random weights")
    visitor.press("More")
    visitor.page.get_by_label("Increase Seed").click(click_count=8, delay=20)
    assert parse_link_code(visitor.shared_link().partition("scene=")[2]).settings.seed == 8


def test_answers_that_overtake_each_other_leave_the_board_standing(visitor):
    visitor.canvas.focus()
    visitor.page.keyboard.type("n" * 40)
    visitor.settle()
    assert len(visitor.drawing()["nodes"]) == 43


def test_a_reload_keeps_the_scene_and_another_tab_has_its_own(visit):
    visitor = visit()
    visitor.press("Connect all")
    visitor.choose("Random weights")
    expect(visitor.page.locator(".board")).to_have_attribute("data-source", "random")
    cells = visitor.cells(GAT)
    visitor.page.reload()
    visitor.settle()
    assert visitor.cells(GAT) == cells
    expect(visitor.page.get_by_role("button", name="Reroll")).to_be_visible()
    visitor.press("Undo")
    visitor.press("Undo")
    assert visitor.cells(GAT)[2] == "0"
    assert visit().cells(GAT)[0] == "0.7311"


def test_the_next_visit_is_offered_the_last_drawing(visitor, server):
    visitor.press("Connect all")
    later = Visitor(visitor.page.context.new_page())
    later.page.goto(server.url)
    later.settle()
    assert later.cells(GAT)[0] == "0.7311"
    later.press("Bring it back")
    assert later.drawing() == visitor.drawing()
    later.press("Clear")
    visitor.page.reload()
    visitor.settle()
    assert visitor.cells(GAT)[0] == "0.6652"
    expect(visitor.page.locator(".offer")).to_be_empty()


def test_an_offer_stands_until_it_is_answered(visitor, server):
    visitor.example("Star")
    later = Visitor(visitor.page.context.new_page())
    later.page.goto(server.url)
    later.settle()
    later.press("Connect all")
    expect(later.page.locator(".note")).to_contain_text("The GAT is now the Transformer")
    later.page.reload()
    later.settle()
    expect(later.page.locator(".offer")).to_contain_text("of 7 nodes")
    later.page.close()
    last = Visitor(visitor.page.context.new_page())
    last.page.goto(server.url)
    expect(last.page.locator(".offer")).to_contain_text("of 3 nodes")
    last.press("No thanks")
    last.press("Bring it back")
    assert last.drawing() == visitor.drawing()


def test_what_the_first_release_stored_in_a_browser_opens(visit):
    stored = json.loads((ROOT / "tests/formats/released/format-1.browser.json").read_text("utf-8"))
    script = f"sessionStorage.setItem('gatviz.scene.1', {json.dumps(json.dumps(stored['saved']))})"
    visitor = visit(before=lambda page: page.add_init_script(script))
    assert (visitor.cells(GAT), visitor.outputs(TRANSFORMER)) == (stored["gat"], stored["outputs"])
    for _ in stored["saved"]["past"]:
        visitor.press("Undo")
    assert visitor.drawing()["example"] == "tokens"


@pytest.mark.parametrize("button", ["Vectors", "Share"])
def test_a_connection_that_stalls_is_reported(visit, button):
    visitor = visit(before=lambda page: page.clock.install())
    visitor.page.evaluate(
        "window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; 0"
    )
    visitor.page.get_by_role("button", name=button).click()
    visitor.page.clock.run_for(12_000)
    expect(visitor.page.locator(".warning")).to_contain_text("not answering")
    visitor.page.evaluate("WebSocket.prototype.send = window.send; 0")
    visitor.page.clock.run_for(6_000)
    expect(visitor.page.locator(".warning")).to_be_empty()


def test_a_restart_keeps_the_scene_and_an_edit_made_meanwhile(visit):
    with Server() as server:
        visitor = visit(server.url)
        visitor.choose("Random weights")
        expect(visitor.page.locator(".board")).to_have_attribute("data-source", "random")
        transformer = visitor.cells(TRANSFORMER)
        server.stop()
        expect(visitor.page.locator(".warning")).to_contain_text("No connection")
        expect(visitor.page.get_by_test_id("stConnectionStatus")).to_be_visible()
        expect(visitor.page.locator(".st-key-scene_buttons")).to_have_css("opacity", "0")
        for text in ("Edit", "Connect all"):  # Streamlit's own dialog may cover them
            visitor.page.get_by_text(text, exact=True).dispatch_event("click")
        server.start()
        visitor.settle()
        assert visitor.cells(GAT) == visitor.cells(TRANSFORMER) == transformer


@pytest.mark.parametrize(
    "sabotage",
    [
        "sessionStorage.setItem('gatviz.scene.1', '{\"present\": {\"drawing\": 7')",
        'sessionStorage.setItem("gatviz.scene.1", \'{"present": {"drawing": {}}, "past": []}\')',
        """sessionStorage.setItem("gatviz.scene.1", JSON.stringify({past: [], present: {
            settings: {}, drawing: {nodes: [{id: -4, name: "", x: 0, y: 0}], edges: [],
            scores: [[]], values: [[]]}}}))""",
        "Storage.prototype.setItem = Storage.prototype.getItem = (key) => {"
        "  if (key.startsWith('gatviz')) throw new Error('blocked'); return null; }",
    ],
    ids=["cut off", "misshapen", "invalid", "blocked"],
)
def test_corrupt_or_blocked_storage_starts_cleanly(visit, sabotage):
    visitor = visit(before=lambda page: page.add_init_script(sabotage))
    assert visitor.cells(GAT)[0] == "0.7311"
    visitor.press("Connect all")
    assert visitor.cells(GAT)[0] == "0.6652"
    assert ("Not saved" in visitor.page.locator(".warning").text_content()) == (
        "blocked" in sabotage
    )

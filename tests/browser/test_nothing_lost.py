import pytest
from playwright.sync_api import expect

from tests.browser.rig import Server
from tests.browser.visitor import GAT, TRANSFORMER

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
    from_the_server = visitor.heatmap(GAT).locator(".name.receiver")
    expect(from_the_server).to_have_text([str(name) for name in range(13)])


def test_answers_that_overtake_each_other_leave_the_board_standing(visitor):
    visitor.canvas.focus()
    visitor.page.keyboard.type("n" * 40)
    visitor.settle()
    assert len(visitor.drawing()["nodes"]) == 43


def test_a_reload_keeps_the_scene_and_another_tab_has_its_own(visit):
    visitor = visit()
    visitor.press("Connect all")
    visitor.choose("Random weights")
    expect(visitor.page.locator(".board")).to_have_attribute("data-mode", "random")
    cells = visitor.cells(GAT)
    visitor.page.reload()
    visitor.settle()
    assert visitor.cells(GAT) == cells
    expect(visitor.page.get_by_role("button", name="Reroll")).to_be_visible()
    visitor.press("Undo")
    assert visitor.cells(GAT)[2] == "0"
    assert visit().cells(GAT)[0] == "0.7311"


def test_a_restart_keeps_the_scene_and_an_edit_made_meanwhile(visit):
    with Server() as server:
        visitor = visit(server.url)
        visitor.choose("Random weights")
        expect(visitor.page.locator(".board")).to_have_attribute("data-mode", "random")
        transformer = visitor.cells(TRANSFORMER)
        server.stop()
        expect(visitor.page.locator(".note")).to_contain_text("No connection")
        visitor.page.get_by_role("button", name="Connect all").dispatch_event("click")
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

"""Looking never edits: no tap, double tap or unsteady tap on anything drawn changes the drawing."""

import math
import random

import pytest

from gatviz.scene.examples import open_example
from gatviz.scene.file import write_link_code
from tests.browser.conftest import PHONE
from tests.scenes import TOKENS

BANK, KARATE, SENTENCE = (open_example(TOKENS, key) for key in ("bank", "karate", "sentence"))
SLIPS = {"mouse": 5, "touch": 12}  # pixels

# Every kind of thing that the panels draw, with some of its members.
KINDS = """(board) => {
    const kinds = {};
    [...board.querySelectorAll(".panel :is(svg :not(g), canvas, input[data-matrix])")].forEach(
        (drawn) => {
            const { width, height } = drawn.getBoundingClientRect();
            if (width + height < 2 || drawn.closest("button, .invitation")) return;
            const names = [drawn.closest(".panel"), drawn.parentElement, drawn];
            (kinds[names.map((part) => part.getAttribute("class")).join("/")] ??= []).push(drawn);
        },
    );
    window.drawnKinds = kinds;
    return Object.keys(kinds);
}"""
# A point on one of them, or null if a tap since has taken them all away.
POINT_ON = """([kind, which, along]) => {
    const left = drawnKinds[kind].filter((one) => one.isConnected && one.getClientRects().length);
    const drawn = left[Math.floor(which * left.length)];
    if (!drawn || (drawn.localName === "path" && !drawn.getTotalLength())) return null;
    drawn.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = drawn.getBoundingClientRect();
    const { x, y } =
        drawn.localName === "path"
            ? DOMPoint.fromPoint(drawn.getPointAtLength(along * drawn.getTotalLength()))
                  .matrixTransform(drawn.getScreenCTM())
            : { x: box.x + along * box.width, y: box.y + box.height / 2 };
    const top = drawn.getRootNode().elementFromPoint(x, y);
    return top?.closest(".panel") && !top.closest("button") ? [x, y] : null;
}"""
# The board stores each change as it is made, so this sees one that a second tap takes back too.
WATCH = """
window.drawings = {};
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, text) {
    const drawing = this === sessionStorage && text[0] === "{" && JSON.parse(text).scene?.drawing;
    if (drawing) (drawings[key] ??= new Set()).add(JSON.stringify(drawing));
    setItem.call(this, key, text);
};"""
DRAWINGS = "Object.values(drawings).reduce((count, seen) => count + seen.size, 0)"


def explore(scene, **view):
    return f"/?scene={write_link_code(scene.with_view(**view))}"


def press(devtools, pointer, start, end, count=1):
    if pointer == "touch":
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            devtools.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        return
    for kind, (x, y) in (("Pressed", start), ("Moved", end), ("Released", end)):
        event = {"type": f"mouse{kind}", "x": x, "y": y, "button": "left", "clickCount": count}
        devtools.send("Input.dispatchMouseEvent", event)


PAGES = {
    "first screen, mouse": ("/", "mouse"),
    "first screen, finger": ("/", "touch"),
    "graphs": (explore(TOKENS, picture="graphs"), "mouse"),
    "a sentence": (explore(SENTENCE), "mouse"),
    "vectors": (explore(BANK, picture="geometry"), "touch"),
    "bars": (explore(TOKENS, picture="geometry"), "mouse"),
    "layers": ("/layers", "mouse"),
    "depth": ("/depth?view=Oversquashing", "touch"),
    "structure": ("/structure", "mouse"),
    "a lesson": ("/lessons?lesson=complete-graph", "touch"),
}


@pytest.mark.parametrize(("address", "pointer"), PAGES.values(), ids=PAGES)
def test_no_tap_on_anything_drawn_changes_the_drawing(visit, address, pointer):
    device = PHONE if pointer == "touch" else {}
    page = visit(address, lambda page: page.add_init_script(WATCH), **device).page
    devtools, chance = page.context.new_cdp_session(page), random.Random(0)
    board, before, tapped = page.locator(".board"), page.evaluate(DRAWINGS), 0
    assert before
    for kind in board.evaluate(KINDS):
        if kind not in board.evaluate(KINDS):
            continue
        start = page.evaluate(POINT_ON, [kind, chance.random(), chance.uniform(0.1, 0.9)])
        if start is None:
            continue
        angle, slip = chance.uniform(0, math.tau), SLIPS[pointer]
        end = start[0] + slip * math.cos(angle), start[1] + slip * math.sin(angle)
        # An unsteady tap, and a steady one that makes it a double tap.
        press(devtools, pointer, start, end)
        press(devtools, pointer, start, start, count=2)
        page.keyboard.press("Escape")
        assert page.evaluate(DRAWINGS) == before, f"a tap on {kind} at {start}"
        tapped += 1
    assert tapped >= 6


def test_a_tap_on_a_weight_or_a_dashed_arrow_picks_its_pair(visitor):
    visitor.page.mouse.click(*visitor.middle(".weight-label.transformer"))
    assert (visitor.scene()["selected"], visitor.scene()["view"]["sender"]) == (0, 2)


COVERED_BY_HANDLE = """(canvas) => {
    const handle = canvas.querySelector(".handle circle").getBoundingClientRect();
    const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
    return [...canvas.querySelectorAll(".body, .weight-label, .nodes .below")]
        .filter((drawn) => {
            const { left, right, top, bottom } = drawn.getBoundingClientRect();
            const away = [Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)];
            return Math.hypot(...away) < 10;
        })
        .map((drawn) => drawn.parentElement.id || drawn.textContent);
}"""


@pytest.mark.parametrize("scene", [KARATE, SENTENCE], ids=["karate", "sentence"])
def test_the_handle_covers_no_node_and_no_number(visit, scene):
    visitor = visit(explore(scene), viewport={"width": 1024, "height": 768})
    for _ in scene.drawing.nodes:
        visitor.canvas.press("ArrowRight")
        assert visitor.canvas.evaluate(COVERED_BY_HANDLE) == [], visitor.scene()["selected"]

"""Graphs, Geometry and sentences."""

import pytest
from playwright.sync_api import expect

from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene
from tests.browser.conftest import PHONE
from tests.scenes import TOKENS

BANK = open_example(TOKENS, "bank")
ARROWS = """(panel) => [...panel.querySelectorAll("[data-sender] .line")]
    .map((line) => line.getAttribute("d") + " " + line.getAttribute("stroke-width"))"""
CLEARANCE = """(canvas) => {
    const [edges, box] = [canvas.querySelector(".edges .lines"), canvas.getBoundingClientRect()];
    const node = canvas.querySelector("#node-1 .body").getBoundingClientRect();
    const [x, y] = [node.x + node.width / 2 - box.x, node.y + node.height / 2 - box.y];
    const points = Array.from({ length: 200 }, (_, at) =>
        edges.getPointAtLength((edges.getTotalLength() * at) / 199));
    return Math.min(...points.map((point) => Math.hypot(point.x - x, point.y - y))) / node.width;
}"""


def address(scene):
    return f"/?scene={write_link_code(scene)}"


def assert_weights_are_torchs(visitor):
    scene = Scene.checked(visitor.scene())
    row = compare_scene(scene).transformer.weights[0, scene.selected_row].tolist()
    shown = visitor.page.locator(".body .side-1 .weight b")
    assert shown.all_text_contents() == [fixed(weight, 2) for weight in row]


def test_the_two_graphs_become_one(visitor):
    visitor.press("Graphs")
    gat, transformer = (visitor.page.locator(name) for name in (".editor", ".complete"))
    assert (len(gat.evaluate(ARROWS)), len(transformer.evaluate(ARROWS))) == (7, 9)
    visitor.link(0, 2)
    assert gat.evaluate(ARROWS) == transformer.evaluate(ARROWS)
    visitor.page.mouse.click(*visitor.middle("#complete-1 .body"))
    expect(visitor.page.locator(".node.selected")).to_have_text(["1", "1"])
    visitor.page.reload()
    expect(transformer).to_be_visible()


def test_a_drag_needs_no_server_and_is_one_undo(visit):
    sockets, sent = [], []
    visitor = visit(address(BANK), lambda page: page.on("websocket", lambda s: sockets.append(s)))
    page, before = visitor.page, visitor.drawing()
    labels = page.locator(".weight-label")
    expect(labels).to_have_text(["0.15", "0.67", "0.18", "0.40"])
    sockets[0].on("framesent", lambda frame: sent.append(frame))
    x, y = visitor.middle(".grip")
    page.mouse.move(x, y)
    page.mouse.down()
    seen = set()
    for step in range(1, 5):
        page.mouse.move(x - 30 * step, y)
        seen.add(tuple(labels.all_text_contents()))
    assert (len(seen), sent) == (4, [])
    page.mouse.up()
    assert_weights_are_torchs(visitor)
    expect(visitor.sentence).to_contain_text("cannot read “loan”")
    visitor.press("Undo")
    assert visitor.drawing() == before


def test_masking_shrinks_the_hull(visit):
    visitor = visit(address(BANK))
    gat, transformer = (visitor.page.locator(f".hull.{side}") for side in ("gat", "transformer"))
    assert gat.bounding_box()["height"] < transformer.bounding_box()["height"] / 2
    visitor.link(2, 3)
    assert gat.get_attribute("d") == transformer.get_attribute("d")


def test_by_touch_and_by_keyboard(visit):
    visitor = visit(address(BANK), **PHONE)
    x, y = visitor.middle(".mixed .dot[data-id='3']")
    visitor.swipe((x, y), (x + 60, y))
    assert visitor.drawing()["values"][3][0] > 1
    for key in ("Enter", "ArrowUp", "ArrowUp"):
        visitor.page.locator(".matching .plane").press(key)
    assert visitor.drawing()["keys"][0][1] > -0.5
    assert_weights_are_torchs(visitor)


def test_typed_scores_are_bars_to_drag_and_vectors_can_be_typed(visitor):
    visitor.press("Geometry")
    visitor.drag(*(visitor.middle(f".matching .dot[data-id='{node}']") for node in (2, 0)))
    assert visitor.drawing()["scores"][0] == [2, 1, 2]
    visitor.press("Vectors")
    visitor.press("Show the arithmetic")
    for entry in (1, 2):
        visitor.type_into(f"Query of node 0, entry {entry}", "0")
    expect(visitor.page.locator(".body .side-1 .weight b")).to_have_text(["0.3333"] * 3)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_messages_add_up_to_the_output(visit, motion):
    visitor = visit(address(BANK), reduced_motion=motion)
    labels = visitor.page.locator(".message-label")
    visitor.press("Send the messages")
    expect(labels).to_have_text(["(1.2, 0.1)", "(2, 0.5)", "(0.7, 0.9)"])
    next_step = visitor.page.get_by_role("button", name="Next")
    at_once = next_step.evaluate(
        "next => (next.click(), next.closest('.graph').querySelector('.message-label').textContent)"
    )
    assert at_once == ("0.15 × (1.2, 0.1)" if motion == "reduce" else "(1.2, 0.1)")
    next_step.click()
    expect(labels).to_have_text(["(0.18, 0.01)", "(1.34, 0.33)", "(0.13, 0.16)"])
    next_step.click()
    expect(labels).to_have_text(["output (1.64, 0.51)"])


def test_wide_vectors_name_their_projection_and_a_quiz_hides_the_answer(visit):
    scene = BANK.with_settings(mode="random", head_size=5)
    visitor = visit(address(scene))
    expect(visitor.page.locator(".mixed .hint")).to_contain_text("two principal components")
    expect(visitor.page.locator(".mixed .output")).to_have_count(2)
    visitor.choose("Quiz")
    expect(visitor.page.locator(".mixed .output, .pull, .weight-label")).to_have_count(0)
    expect(visitor.page.locator(".hull.gat")).to_have_attribute("d", "")


def test_a_sentence_reads_in_order_in_even_type(visit):
    scene = open_example(
        TOKENS, "sentence", "a translation is not the same as a transcription " * 2
    )
    page = visit(address(scene)).page
    boxes = [node.bounding_box() for node in page.locator(".editor .node .body").all()]
    places = [(round(box["y"] / 10), box["x"]) for box in boxes]
    assert places == sorted(places)
    assert len({word.get_attribute("font-size") for word in page.locator(".inside").all()}) == 1


def test_an_edge_bends_round_a_node_in_its_way(visit):
    in_a_row = [node.but(y=350) for node in TOKENS.drawing.nodes]
    visitor = visit(address(TOKENS.with_drawing(nodes=in_a_row, edges=[(0, 2)])))
    assert visitor.canvas.evaluate(CLEARANCE) > 0.55

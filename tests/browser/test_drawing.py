import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.visitor import GAT, TRANSFORMER

FONT_SIZES = "fields => fields.map((field) => parseFloat(getComputedStyle(field).fontSize))"


def edges(visitor):
    return [tuple(edge) for edge in visitor.drawing()["edges"]]


def between(a, b):
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def test_by_mouse(visitor):
    page, mouse, before = visitor.page, visitor.page.mouse, visitor.drawing()
    visitor.link(0, 2)
    visitor.settle()
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)

    mouse.click(*visitor.gap(0.9, 0.15))
    visitor.drag(visitor.node(3), visitor.gap(0.1, 0.15))
    after = visitor.drawing()
    assert after["nodes"][:3] == before["nodes"]
    assert after["nodes"][3]["x"] < 100
    assert [row[:3] for row in after["scores"][:3]] == before["scores"]

    mouse.dblclick(*visitor.node(1))
    visitor.type_into("Name of node 1", "<b>x</b>")
    expect(page.locator("#node-1")).to_have_text("<b>x</b>")
    expect(visitor.sentence).to_contain_text("<b>x</b>")

    mouse.click(*between(visitor.node(1), visitor.node(2)))
    page.keyboard.press("Delete")
    assert edges(visitor) == [(0, 1), (0, 2)]
    mouse.click(*visitor.node(0))
    visitor.press("Delete node 0")
    assert visitor.drawing()["scores"] == [[2, 1, 0], [1, 2, 0], [0, 0, 0]]


def test_a_double_click_on_a_gap_adds_one_node_and_the_next_renames_it(visitor):
    gap, field = visitor.gap(0.9, 0.15), visitor.page.locator(".in-place")
    visitor.page.mouse.dblclick(*gap)
    assert (len(visitor.drawing()["nodes"]), field.count()) == (4, 0)
    visitor.page.mouse.dblclick(*gap)
    expect(field).to_have_value("3")


def test_a_click_that_ends_something_else_adds_no_node(visitor):
    visitor.page.mouse.click(*visitor.node(0))
    for button in ("Rename", "Link", "More"):
        visitor.press(button)
        visitor.page.mouse.click(*visitor.gap(0.1, 0.15))
    assert len(visitor.drawing()["nodes"]) == 3


@pytest.mark.parametrize("mode", ["Present", "Quiz"])
def test_the_graph_is_locked_until_asked(visitor, mode):
    before = visitor.drawing()
    visitor.choose(mode)
    visitor.page.mouse.click(*visitor.gap(0.1, 0.15))
    visitor.page.mouse.click(*visitor.cell(GAT, 0, 2))
    visitor.page.keyboard.press("Enter")
    visitor.drag(visitor.node(1), visitor.gap(0.1, 0.15))
    for key in ("n", "Delete", "Shift+ArrowUp"):
        visitor.canvas.press(key)
    assert visitor.drawing() == before
    visitor.press("Unlock")
    visitor.link(0, 2)
    visitor.press("Undo")
    assert visitor.drawing() == before


def test_escape_ends_a_link_before_it_ends_presenting(visitor):
    visitor.press("Present")
    visitor.press("Unlock")
    for key, mode in (("l", "present"), ("Escape", "present"), ("Escape", "explore")):
        visitor.canvas.press(key)
        expect(visitor.page.locator(".board")).to_have_attribute("data-mode", mode)


def test_undo_after_a_reroll_takes_back_the_reroll(visitor):
    visitor.choose("Random weights")
    visitor.link(0, 2)
    cells = visitor.cells(GAT)
    visitor.press("Reroll")
    assert visitor.cells(GAT) != cells
    visitor.page.keyboard.press("Control+z")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(cells)


def test_by_touch(visit):
    visitor = visit(**PHONE)
    tap = visitor.page.touchscreen.tap
    before = visitor.drawing()
    for node in (1, 0, 2, 0, 2):
        tap(*visitor.node(node))
    assert visitor.drawing() == before
    visitor.page.get_by_role("button", name="Link").tap()
    tap(*visitor.node(0))
    tap(*visitor.gap(0.9, 0.1))
    assert edges(visitor) == [(0, 1), (1, 2), (2, 0)]

    visitor.swipe(visitor.node(3), visitor.gap(0.9, 0.5))
    assert abs(visitor.drawing()["nodes"][3]["y"] - 350) < 5
    (x, y), node = visitor.handle(), visitor.node(3)
    beyond = x + (x - node[0]) / 2, y + (y - node[1]) / 2  # a finger need not hit the middle
    visitor.swipe(beyond, visitor.node(1))
    assert (edges(visitor)[-1], visitor.scene()["selected"]) == ((3, 1), 3)
    visitor.heatmap(GAT).scroll_into_view_if_needed()
    tap(*visitor.cell(GAT, 0, 1))
    visitor.heatmap(GAT).get_by_role("button", name="Delete edge").tap()
    assert (0, 1) not in edges(visitor)
    visitor.press("Show the arithmetic")
    sizes = visitor.page.locator("input").evaluate_all(FONT_SIZES)
    assert min(sizes) >= 16


def test_by_keyboard(visitor):
    keyboard = visitor.page.keyboard
    visitor.canvas.focus()
    for key in ("n", "l", "ArrowRight", "Enter", "ArrowRight", "r", "a", "Enter", "Shift+ArrowUp"):
        keyboard.press(key)
    assert edges(visitor) == [(0, 1), (1, 2), (3, 0)]
    assert visitor.drawing()["nodes"][0]["name"] == "a"
    assert visitor.drawing()["nodes"][0]["y"] < 520
    for key in ("e", "Delete"):
        keyboard.press(key)
    assert edges(visitor) == [(1, 2), (3, 0)]
    keyboard.press("Control+z")
    assert len(edges(visitor)) == 3


def test_directed_edges_and_the_gat_cell(visitor):
    undirected = visitor.cells(GAT)
    visitor.press("Make directed")
    assert visitor.cells(GAT) == undirected
    visitor.toggle_cell(0, 2)
    visitor.settle()
    assert (visitor.cells(GAT)[2], visitor.cells(GAT)[6]) == ("0.0900", "0")
    visitor.heatmap(GAT).locator(".plot").press("Enter")
    visitor.settle()
    assert visitor.cells(GAT) == undirected


def test_undo_brings_back_a_drawing_and_the_settings_an_example_changed(visitor):
    visitor.press("Connect all")
    visitor.choose("Self-loops")
    mine = visitor.drawing()
    visitor.example("Star")
    assert visitor.scene()["settings"]["self_loops"]
    visitor.press("Undo")
    assert visitor.drawing() == mine
    assert not visitor.scene()["settings"]["self_loops"]
    visitor.press("Redo")
    expect(visitor.page.locator(".note")).to_contain_text("Star")


def test_tidy_moves_nodes_and_nothing_else(visitor):
    before = visitor.drawing()
    visitor.press("Tidy")
    after = visitor.drawing()
    assert after["nodes"] != before["nodes"]
    assert after | {"nodes": before["nodes"]} == before
    visitor.press("Undo")
    assert visitor.drawing() == before


def test_closing_the_pages_menu_adds_no_node(visitor):
    visitor.press("Topics")
    visitor.page.mouse.click(*visitor.gap(0.1, 0.5))
    expect(visitor.page.get_by_role("link", name="Depth")).to_be_hidden()
    assert len(visitor.drawing()["nodes"]) == 3

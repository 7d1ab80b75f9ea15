import pytest
from playwright.sync_api import expect

from gatviz.scene.drawings import random_graph
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene
from gatviz.ui.navigation import PAGES

# Whatever sticks out of the window sideways, unless it scrolls inside a box of its own.
STICKING_OUT = """elements => elements
    .filter((element) => element.checkVisibility())
    .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
    .map((element) => element.outerHTML.slice(0, 90))"""
BOXES = ".panel, .panel > *, .panel button, [data-testid=stElementContainer]"


@pytest.mark.parametrize("width", [390, 1024])
def test_no_page_scrolls_sideways_with_long_names(visit, width):
    drawing = random_graph(12)
    drawing = drawing.but(nodes=[node.but(name=f"{'W' * 37}{node.id}") for node in drawing.nodes])
    scene = Scene(drawing=drawing).with_settings(mode="random", heads=8, gat_rule="gatv2")
    visitor = visit(f"/?scene={write_link_code(scene)}", viewport={"width": width, "height": 768})
    page = visitor.page
    for title in PAGES:
        visitor.press(title, role="link")
        expect(page.locator(".st-key-this_page")).to_contain_text(title)
        if title in ("Depth", "Structure"):
            visitor.pick("Examples", "My graph from Explore")
        views = page.locator(".toolbar > .choice").first.get_by_role("button")
        for at in range(views.count() or 1):
            if views.count():
                visitor.click(views.nth(at))
            main = page.get_by_test_id("stMain")
            assert main.evaluate("main => main.scrollWidth - main.clientWidth") == 0
            assert page.locator(BOXES).evaluate_all(STICKING_OUT) == []


@pytest.mark.parametrize("height", [664, 844])
def test_all_of_a_step_is_in_view_on_a_phone(visit, height):
    page = visit("/lessons?lesson=one-symbol", viewport={"width": 390, "height": height}).page
    expect(page.locator(".heatmap")).to_have_count(2)
    for part in page.locator(".words, .panel, .task, .steps").all():
        expect(part).to_be_in_viewport(ratio=1)
        assert part.evaluate("part => part.scrollWidth - part.clientWidth") == 0

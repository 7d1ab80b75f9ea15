"""axe-core on our own markup. It needs Node's packages, so `make test-access` runs it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from gatviz import show
from gatviz.teaching.publishing import publish
from tests.browser.rig import ROOT
from tests.browser.test_heads import MASK, NAMES, weights
from tests.published import only_lessons

AXE = ROOT / "node_modules/axe-core/axe.min.js"
# Streamlit's widgets are not ours to mend.
OURS = [".stBidiComponent", "[data-testid=stHtml]"]
SERIOUS = """async (include) => {
    const { violations, passes } = await axe.run({ include });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const found = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    return [passes.length, found];
}"""


def assert_nothing_serious(visitor):
    check(visitor.page, OURS)


def check(page, parts):
    expect(page.locator(".board, .contents")).to_be_visible()
    page.add_script_tag(path=AXE)
    rules_passed, found = page.evaluate(SERIOUS, parts)
    assert found == []
    assert rules_passed > 5


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_explorer(visit, scheme):
    visitor = visit(color_scheme=scheme)
    visitor.page.mouse.click(*visitor.cell(0, 0, 2))
    assert_nothing_serious(visitor)
    visitor.example("Karate club")
    visitor.choose("Random weights")
    visitor.page.get_by_title("Show how this score arises").first.click()
    expect(visitor.page.locator(".origin dl")).to_be_visible()
    visitor.press("Keys")
    assert_nothing_serious(visitor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("address", ["/lessons", "/masks", "/layers", "/depth", "/structure"])
def test_the_other_pages(visit, address, scheme):
    assert_nothing_serious(visit(address, color_scheme=scheme))


def test_masks_with_a_picked_cell_on_a_grid(visit):
    visitor = visit("/masks")
    visitor.press("Image grid")
    visitor.page.locator(".mask .plot").press("ArrowLeft")
    visitor.press("Your words")
    assert_nothing_serious(visitor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("projected", ["", "&play=1"])
def test_a_lesson_asking_and_answered(visit, projected, scheme):
    visitor = visit(f"/lessons?lesson=complete-graph{projected}", color_scheme=scheme)
    assert_nothing_serious(visitor)
    visitor.page.get_by_role("radio", name="Those of muddy and loan").check()
    visitor.press("Check")
    expect(visitor.page.locator(".verdict.right")).to_be_visible()
    assert_nothing_serious(visitor)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_published_site(browser, tmp_path, scheme):
    with only_lessons("story", "one-symbol"):
        publish(tmp_path, app_url="https://app.example")
    for fragment in ("lessons", "lesson=story", "lesson=one-symbol", "explore"):
        with browser.new_page(color_scheme=scheme) as page:
            page.goto(f"{(tmp_path / 'index.html').as_uri()}#{fragment}")
            check(page, ["html"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_heads_board(browser, scheme):
    shown = show(weights() * 0.9, names=NAMES, mask=MASK)
    board = replace(shown.board, checks=[("Right", True), ("Wrong", False), ("A remark", None)])
    for html in shown.html(), replace(shown, board=board).html():
        with browser.new_page(color_scheme=scheme) as page:
            page.set_content(html)
            for view in "Text", "Matrix", "Graph":
                page.get_by_role("button", name=view).click()
                check(page, ["html"])

"""By keyboard alone, by screen reader, and from the back row."""

from playwright.sync_api import expect

from tests.browser.visitor import GAT, TRANSFORMER


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(60):
        page.keyboard.press("Tab")
        if target.evaluate("element => element.matches(':focus-visible')"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def test_the_main_job_by_keyboard_is_spoken(visitor):
    page, spoken = visitor.page, visitor.page.locator(".spoken")
    for name in ("More", "Keys"):
        tab_to(page, page.get_by_role("button", name=name))
        page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("add a node")
    page.keyboard.press("Escape")

    tab_to(page, visitor.canvas)
    expect(visitor.canvas).to_have_css("outline-style", "solid")
    for key in ("l", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(spoken).to_have_text("Added edge 0 – 2")
    expect(page.get_by_role("img", name="Node 0, with edges from 1, 2")).to_be_attached()
    expect(page.locator("[aria-live].sentence")).to_contain_text("identical")

    tab_to(page, visitor.heatmap(TRANSFORMER).get_by_role("application"))
    page.keyboard.press("ArrowRight")
    expect(spoken).to_have_text("0 reads itself: weight 0.6652")


def test_the_presenters_view_enlarges_the_numbers_and_hides_the_rest(visitor):
    page, number = visitor.page, visitor.heatmap(GAT).locator("text.cell").first
    before = number.bounding_box()["width"]
    visitor.press("Present")
    assert number.bounding_box()["width"] > 1.4 * before
    expect(page.get_by_role("button", name="Examples")).to_be_hidden()
    expect(page.locator(".line.result")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Examples")).to_be_visible()

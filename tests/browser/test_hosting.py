"""Links in the bundle turn Streamlit's pages."""

from playwright.sync_api import expect


def test_a_scene_goes_along_a_link_as_one_step_that_can_be_undone(visit):
    visitor = visit()
    page, own = visitor.page, visitor.drawing()
    visitor.press("Lessons", "link")
    link = page.get_by_role("link", name="Add edges until the GAT")
    assert link.get_attribute("href").endswith("/lessons?lesson=complete-graph")
    visitor.click(link)
    page.get_by_role("radio", name="Those of muddy and loan").check()
    visitor.press("Check")
    visitor.press("Open in Explore")
    expect(page.get_by_role("button", name="Examples")).to_be_visible()
    assert len(visitor.drawing()["edges"]) == 4
    page.keyboard.press("Control+z")
    visitor.settle()
    assert visitor.drawing() == own

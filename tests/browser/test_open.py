"""Open shows the graph that it read, says what it left out, and asks where it cannot tell."""

from playwright.sync_api import expect


def paste(visitor, text):
    visitor.press("Open")
    dialog = visitor.page.get_by_role("dialog")
    dialog.get_by_label("Or paste it").fill(text)
    visitor.press("Read it")
    return dialog


def test_the_preview_is_a_picture_and_changes_nothing(visitor):
    before = visitor.scene()
    dialog = paste(visitor, "from to weight\na b 2\nb <c> 1\na <c> 0")
    expect(dialog).to_contain_text("left out: 1 edge of weight 0")
    picture = dialog.get_by_alt_text("The graph as read")
    expect(picture).to_have_js_property("naturalWidth", 350)
    undirected = picture.get_attribute("src")
    visitor.choose("Directed")
    expect(picture).not_to_have_attribute("src", undirected)
    assert visitor.scene() == before


def test_two_readings_wait_for_a_choice(visitor):
    dialog = paste(visitor, "4 3\n0 1\n1 2\n2 3")
    expect(dialog).to_contain_text("more than one way")
    expect(dialog.get_by_role("button", name="Replace my drawing")).to_have_count(0)
    expect(dialog.get_by_alt_text("Read as")).to_have_count(2)
    expect(dialog).to_contain_text("As an edge on each line")
    expect(dialog).to_contain_text("4 nodes, 3 edges")
    visitor.choose("an edge on each line")
    expect(dialog).to_contain_text("5 nodes, 4 undirected edges")
    visitor.choose("edges under a line of counts or column names")
    expect(dialog).to_contain_text("left out: the heading “4 3”")
    visitor.press("Replace my drawing")
    expect(visitor.page.locator("#node-3")).to_be_visible()
    assert visitor.drawing()["edges"] == [[0, 1], [1, 2], [2, 3]]


def test_an_unknown_header_is_asked_for_its_ends(visitor):
    dialog = paste(visitor, "bond,one,other\nb1,C,H\nb2,C,O\nb2,C,N")
    expect(dialog).to_contain_text("“bond one other” is no known header")
    for label, column in ("Edges start in the column", "one"), ("and end in the column", "other"):
        expect(dialog.get_by_role("button", name="Replace my drawing")).to_have_count(0)
        dialog.get_by_role("combobox", name=label).click()
        visitor.page.get_by_role("option", name=column).click()
        visitor.settle()
    expect(dialog).to_contain_text("Nodes: C, H, O, N")
    visitor.press("Replace my drawing")
    expect(visitor.page.locator("#node-3")).to_be_visible()
    assert visitor.drawing()["edges"] == [[0, 1], [0, 2], [0, 3]]


def test_the_preview_shows_every_node(visitor):
    visitor.press("Open")
    visitor.page.get_by_label("Or paste it").fill("a-b, b-c, c-d, d-a")
    visitor.page.get_by_label("Or paste it").blur()
    source = visitor.page.get_by_alt_text("The graph as read").get_attribute("src")
    page = visitor.page.context.new_page()
    page.goto(source)
    picture = page.locator("svg").first.bounding_box()
    tops = [name.bounding_box()["y"] - picture["y"] for name in page.locator("text").all()]
    assert len(tops) == 4
    assert all(0 < top < picture["height"] for top in tops)

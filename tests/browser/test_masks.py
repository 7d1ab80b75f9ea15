from playwright.sync_api import expect


def scores(visitor):
    return visitor.page.locator(".tally td").first


def test_a_cell_changes_only_by_a_key_or_a_button_and_the_code_follows(visit):
    visitor = visit("/masks", permissions=["clipboard-read"], has_touch=True)
    page, plot = visitor.page, visitor.page.locator(".mask .plot")
    x, y = visitor.middle(".mask canvas.cells")
    page.mouse.dblclick(x + 30, y - 30)
    page.touchscreen.tap(x + 30, y - 30)
    expect(page.locator(".mask .readout")).to_have_text("6 cannot read 9")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    visitor.press("Allow it")
    expect(scores(visitor)).to_have_text("59")
    plot.press("ArrowDown")
    plot.press("Enter")
    expect(scores(visitor)).to_have_text("60")
    visitor.press("Copy for PyTorch")
    assert "for i, j in [(6, 9), (7, 9)]:" in page.evaluate("navigator.clipboard.readText()")
    visitor.press("Undo")
    page.reload()
    expect(scores(visitor)).to_have_text("59")
    visitor.press("Open in Explore")
    expect(page.locator(".heatmap")).to_have_count(2)
    assert [9, 6] in visitor.drawing()["edges"]


def test_words_and_a_next_token_go_to_the_real_model(visit):
    visitor = visit("/masks")
    visitor.press("Next token")
    expect(visitor.sentence).to_contain_text("keys 1 to 14, which can be dropped")
    visitor.press("Your words")
    visitor.page.get_by_label("Up to 32 words").fill("the <b>cat</b> sat on the mat")
    visitor.page.keyboard.press("Enter")
    expect(visitor.sentence).to_contain_text("“mat” has heard from every earlier token")
    visitor.press("Try it on a real model")
    expect(visitor.page.get_by_label("Your sentence")).to_have_value(
        "the <b>cat</b> sat on the mat"
    )

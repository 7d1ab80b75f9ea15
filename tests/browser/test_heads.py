"""The heads board, from disk and with the network off."""

from xml.etree import ElementTree

import pytest
import torch
from playwright.sync_api import expect

from gatviz import check, show
from gatviz.explain.rounding import fixed

NAMES = ["the", "</script><b>", "the", "cat", "sat", "down"]
MASK = torch.ones(6, 6).tril().bool()


def weights():
    """The first token takes nearly all, so rescaling rounded weights would give wrong digits."""
    scores = torch.randn(2, 3, 6, 6, generator=torch.Generator().manual_seed(0))
    scores[..., 0] += 8
    return scores.softmax(-1)


@pytest.fixture
def opened(browser, tmp_path):
    file, faults = tmp_path / "heads.html", []
    with browser.new_context(viewport={"width": 1366, "height": 768}, offline=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))

        def open_page(html):
            file.write_text(html, encoding="utf-8")
            page.goto(file.as_uri())
            return page

        yield open_page
    assert not faults


def test_every_printed_weight_is_torchs_with_and_without_the_first_token(opened):
    page, head = opened(show(weights(), names=NAMES).html()), weights()[1, 2].double()
    expect(page.locator(".token")).to_have_text(NAMES)
    page.locator("[data-layer='0'][data-head='2']").click()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".side h2")).to_have_text("Layer 2, head 3")
    page.locator(".token").nth(3).click()
    page.keyboard.press("ArrowLeft")
    heaviest = head[2].sort(descending=True).values[:5].tolist()
    expect(page.locator(".weight")).to_have_text([fixed(w) for w in heaviest if w >= 5e-5])

    page.get_by_role("button", name="Matrix").click()
    cells = page.locator(".view text[style]")
    expect(cells).to_have_text([fixed(weight) for weight in head.flatten().tolist()])
    page.get_by_label("Leave out the first token").check()
    rest = head[:, 1:] / head[:, 1:].sum(1, keepdim=True)
    expect(cells).to_have_text([w for row in rest.tolist() for w in ("left out", *map(fixed, row))])

    with page.expect_download() as download:
        page.get_by_label("Save Layer 2, head 3 as SVG").click()
    words = list(ElementTree.parse(download.value.path()).getroot().itertext())
    assert fixed(rest[4, 2].item()) in words and any("rescaled" in line for line in words)


def test_faults_are_marked_on_their_cells_in_every_view(opened):
    given = torch.eye(6)
    given[0, 5], given[2, 0], given[5, 1] = 1e-9, torch.nan, -0.25
    page = opened(show(given, mask=MASK).html())
    expect(page.locator("rect.wrong")).to_have_count(3)
    expect(page.locator("text.wrong")).to_have_text(["Σ NaN", "Σ 0.7500"])
    expect(page.locator(".overview")).to_have_count(0)
    page.locator(".view").press("Home")
    expect(page.locator("li.wrong .weight")).to_have_text("1.00e−9")
    page.get_by_role("button", name="Graph").click()
    expect(page.locator("path.wrong")).to_have_count(3)
    page.get_by_role("button", name="Text").click()
    expect(page.locator(".token.wrong")).to_have_text("5")


def test_the_graph_that_a_model_computes_is_not_drawn_as_weights(opened):
    report = check(lambda x: x - x.mean(0), torch.eye(6), mask=MASK)
    page = opened(f'<meta charset="utf-8">{report._repr_html_()}')
    board = page.locator("iframe").content_frame
    expect(board.locator(".senders p").first).to_have_text("0 reads these, among others")
    expect(board.locator("rect.wrong")).to_have_count(15)
    expect(board.locator(".view text[style]")).to_have_text(["yes"] * (36 + 21))
    expect(board.locator("text.wrong, .legend, input")).to_have_count(0)


def test_in_a_frame_it_takes_the_theme_and_says_how_to_get_a_head_left_out(opened):
    frame = show(weights()).only(layers=[0])._repr_html_()
    page = opened(f'<meta charset="utf-8"><body style="color: white">{frame}')
    board = page.locator("iframe").content_frame
    expect(board.locator(".board")).to_have_css("color-scheme", "dark")
    expect(board.locator(".overview")).to_have_css("border-top-style", "solid")
    expect(board.locator(".overview")).to_contain_text("3 of 6 heads")
    board.locator("[data-layer='1'][data-head='2']").click()
    expect(board.locator(".side")).to_contain_text("only(layers=[1], heads=[2])")
    page.wait_for_function("frames[0].innerHeight - frames[0].document.body.offsetHeight < 3")

"""The Export dialog, and its files as a browser shows them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from gatviz.exports.latex import tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.slide import slide_svg
from gatviz.exports.spreadsheet import tables_csv
from gatviz.exports.web_page import web_page
from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene
from tests.exports.scenes import AS_SHOWN, ODD, long_names, named
from tests.scenes import TOKENS

# Slanted names are left out of the overlaps, since their boxes overlap where they do not.
MISPLACED_TEXT = """() => {
  const texts = [...document.querySelectorAll("text:not([stroke])")];
  const box = (text) => text.getBoundingClientRect();
  const outside = texts.filter((text) => {
    const { left, top, right, bottom } = box(text);
    return left < 0 || top < 0 || right > 1600 || bottom > 900;
  });
  const level = texts.filter((text) => text.getAttribute("transform") !== "rotate(60)");
  const boxes = level.map(box);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const covered = level.filter((_, i) => boxes.slice(0, i).some((box) => overlap(box, boxes[i])));
  return [...outside, ...covered].map((text) => text.textContent);
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1600, "height": 900}, offline=True) as context:
        yield context.new_page()


def download(visitor, label):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=label, exact=True).click()
    return started.value.path()


def test_every_button_gives_the_scene_on_show(visitor):
    visitor.choose("Masked")
    visitor.press("Export")
    scene = TOKENS.with_view(stage="masked")
    exports = {
        "SVG": slide_svg,
        "Interactive HTML": web_page,
        "CSV": tables_csv,
        "LaTeX": tables_latex,
        "Python script": torch_script,
    }
    for label, export in exports.items():
        same = download(visitor, label).read_bytes() == export(scene).encode()
        assert same, label

    with Image.open(download(visitor, "PNG")) as png:
        assert (png.format, png.size) == ("PNG", (3200, 1800))
        assert png.convert("RGB").getpixel((80, 1670)) == (0xF5, 0xF2, 0xFD)  # the sentence's band

    visitor.choose("Decimal commas in the CSV")
    assert b"2,0000;1,0000" in download(visitor, "CSV").read_bytes()


def test_an_empty_scene_gets_a_message(visitor):
    visitor.press("Clear")
    visitor.press("Export")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("nothing to export")


def test_the_web_page_works_offline_and_shows_names_as_they_are(page, tmp_path):
    file, requests, faults = tmp_path / "attention.html", [], []
    file.write_text(web_page(ODD), encoding="utf-8")
    page.on("request", lambda sent: sent.url.startswith("data:") or requests.append(sent.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(file.as_uri())

    expect(page.locator(".xtick text")).to_have_text(AS_SHOWN)
    expect(page.locator("tr th:first-child")).to_have_text(["node", *AS_SHOWN])
    cells = page.locator(".nsewdrag").first
    box = cells.bounding_box()
    cells.hover(position={"x": box["width"] * 3 / 16, "y": box["height"] / 16}, force=True)
    expect(page.locator(".hovertext")).to_contain_text("<b>x</b> reads $a_1$: 0.")
    assert (requests, faults) == ([file.as_uri()], [])


SLIDES = {
    "3 nodes": TOKENS,
    "8 odd names": ODD,
    "34 nodes": open_example(Scene(), "karate").with_settings(mode="random"),
    "150 nodes": open_example(Scene(), "random", 150).with_settings(mode="random", head_size=16),
    "long names": long_names(8).with_settings(mode="random", heads=8).with_view(stage="difference"),
    "wide names": named([letter * 40 for letter in "WM中🙂"]),
    "large numbers": TOKENS.with_drawing(
        scores=[[-999999.1234] * 3] * 3, values=[[-1e6] * 16] * 3
    ).with_view(stage="masked"),
}


@pytest.mark.parametrize("case", SLIDES)
def test_no_text_on_a_slide_is_cut_off_or_covered(page, case):
    page.set_content(f"<body style='margin: 0'>{slide_svg(SLIDES[case])}")
    assert page.evaluate(MISPLACED_TEXT) == []

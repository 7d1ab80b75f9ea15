"""The Export dialog, and its files as a browser shows them."""

import io
import re
import subprocess
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from gatviz.board.standalone import web_page
from gatviz.exports.latex import tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.spreadsheet import tables_csv
from gatviz.scene.file import write_link_code
from tests import scenes
from tests.exports.scenes import named
from tests.scenes import TOKENS, normal

PLAIN = {
    "svg",
    "g",
    "rect",
    "circle",
    "path",
    "text",
    "linearGradient",
    "stop",
    "clipPath",
    "image",
}


def download(visitor, label):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=label, exact=True).click()
    return started.value.path()


def test_every_button_gives_the_scene_on_show(visitor):
    visitor.choose("Masked")
    visitor.press("Export")
    scene = TOKENS.with_view(stage="masked")
    exports = {
        "Interactive HTML": web_page,
        "CSV": tables_csv,
        "LaTeX": tables_latex,
        "Python script": torch_script,
    }
    for label, export in exports.items():
        same = download(visitor, label).read_bytes() == export(scene).encode()
        assert same, label

    with Image.open(download(visitor, "PNG")) as png:
        assert (png.format, png.width) == ("PNG", 3200)
        colours = {colour for _, colour in png.convert("RGB").getcolors(2**24)}
        assert (0xC2, 0x41, 0x0C) in colours  # the selected node

    visitor.choose("Decimal commas in the CSV")
    assert b"2,0000;1,0000" in download(visitor, "CSV").read_bytes()


def test_an_empty_scene_gets_a_message(visitor):
    visitor.press("Clear")
    visitor.press("Export")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("nothing to export")


def exported_texts(visitor):
    visitor.press("Export")
    expect(visitor.page.get_by_alt_text("The picture on screen")).to_have_attribute(
        "src", re.compile("svg")
    )
    root = ElementTree.fromstring(download(visitor, "SVG").read_bytes())
    assert {element.tag.partition("}")[2] for element in root.iter()} <= PLAIN
    return [text.text for text in root.findall(".//{*}text") if text.get("fill") != "none"]


def test_the_picture_has_the_published_numbers_in_order(visitor):
    rows = scenes.GAT_WEIGHTS + scenes.GAT_OUTPUT + scenes.TRANSFORMER_WEIGHTS
    expected = [f"{x:.4f}" for row in rows + scenes.TRANSFORMER_OUTPUT for x in row if x]
    printed = [text for text in exported_texts(visitor) if re.fullmatch(r"\d\.\d{4}", text or "")]
    assert printed[: len(expected)] == expected


def test_the_picture_is_of_the_view_on_screen_and_names_stay_text(visit):
    scene = named(["<b>x</b>", "$a_1$", "a\x00&b"]).with_view(picture="geometry")
    texts = exported_texts(visit(f"/?scene={write_link_code(scene)}"))
    assert {"What is mixed", "<b>x</b>", "$a_1$", "a\ufffd&b"} <= set(texts)


TEXT_BOXES = """(texts) => texts.map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return [left, right, top, bottom];
})"""


def test_long_numbers_are_rounded_and_no_text_overprints(visit):
    scores = normal(3, 3).tolist()
    scores[0][:2] = 1.25e-7, -123.456789
    scene = TOKENS.with_drawing(scores=scores, values=normal(3, 2, seed=1).tolist())
    visitor = visit(f"/?scene={write_link_code(scene)}")
    expect(visitor.page.locator("input[data-matrix=scores]").first).to_have_value("0.000000125")
    texts = exported_texts(visitor)
    assert "−123.4568" in texts
    assert not re.search(r"\d{5}", " ".join(filter(None, texts)))

    root = ElementTree.fromstring(download(visitor, "SVG").read_bytes())
    for group in root.iter():
        group[:] = [
            part
            for part in group
            if re.search("}(g|text)$", part.tag) and part.get("fill") != "none"
        ]
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    only_text = ElementTree.tostring(root, "unicode")
    page = visitor.page.context.new_page()
    page.set_content(f"<body style='margin: 0'>{only_text}")
    boxes = page.locator("text").evaluate_all(TEXT_BOXES)

    drawn = subprocess.run(
        ["rsvg-convert"], input=only_text.encode(), capture_output=True, check=True
    )
    ink = np.array(Image.open(io.BytesIO(drawn.stdout)))[..., 3] > 128
    room, middles = np.zeros_like(ink), np.zeros(ink.shape, int)
    for left, right, top, bottom in np.round(boxes).astype(int):
        room[top - 1 : bottom + 1, left - 2 : right + 2] = True
        middles[top + 4 : bottom - 4, left + 2 : right - 2] += 1
    assert middles.max() == 1
    assert ink.any()
    assert not ink[~room].any()

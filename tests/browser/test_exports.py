"""The Export dialog, and its files as a browser shows them."""

import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from gatviz.board.standalone import web_page
from gatviz.exports.latex import tables_latex
from gatviz.exports.script import torch_script
from gatviz.exports.spreadsheet import tables_csv
from gatviz.scene.file import write_link_code
from tests import scenes
from tests.exports.scenes import named
from tests.scenes import TOKENS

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

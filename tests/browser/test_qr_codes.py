"""An independent reader scans the codes from what the browser draws."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene
from gatviz.teaching.variants import MAX_NODES_BY_HAND, variant
from gatviz.teaching.worksheet import TITLE, html_start, link_to, sheet_of


def scan(page):
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_an_examples_code_fills_the_screen(visit, server):
    visitor = visit()
    visitor.example("Karate club")
    assert visitor.shared_link() == f"{server.url}/?scene=karate"
    visitor.press("Fill the screen")
    enlarged = visitor.page.get_by_role("button", name="Back to Share")
    assert enlarged.locator("img").bounding_box()["height"] == 768
    assert scan(visitor.page) == f"{server.url}/?scene=karate"
    visitor.page.keyboard.press("Escape")
    expect(enlarged).to_be_hidden()
    expect(visitor.page.get_by_role("button", name="Copy")).to_be_visible()


def test_the_code_on_a_sheet_of_the_largest_variants_scans(browser):
    scene = open_example(Scene(), "random", MAX_NODES_BY_HAND, 3, 0)
    address = "https://attention.example.edu/"
    with browser.new_context(device_scale_factor=300 / 96) as printer:  # 300 dots an inch
        page = printer.new_page()
        for start in ("scores", "vectors", "features", "heatmap"):
            quiz = variant(scene, start, 1000)
            page.set_content(html_start(TITLE) + sheet_of(quiz, address).question)
            assert scan(page.locator("header")) == link_to(quiz, address)

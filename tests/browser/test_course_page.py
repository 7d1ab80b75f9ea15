"""The documented frame, in a page on another site: 127.0.0.1 frames localhost."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.rig import ROOT

[EMBED] = re.findall(r"<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)
SCREEN = {"width": 1366, "height": 768}


@pytest.fixture
def framed(browser, server, tmp_path):
    """The app's frame, in a column as narrow as a course site's."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), handler) as site,
        browser.new_page(viewport=SCREEN, screen=SCREEN) as page,
    ):
        Thread(target=site.serve_forever).start()

        def open_course(path, embed=EMBED):
            app = f"http://localhost:{server.port}/{path}"
            embed = embed.replace("https://YOUR-APP.streamlit.app/", app)
            (tmp_path / "index.html").write_text(f"<div style='width: 640px'>{embed}</div>")
            page.set_default_timeout(90_000)
            page.goto(f"http://127.0.0.1:{site.server_port}")
            return page.frames[1]

        yield open_course
        site.shutdown()


def test_a_file_opens_and_one_is_saved(framed):
    frame = framed("")
    frame.wait_for_selector(".board[data-state=settled]")
    frame.get_by_role("button", name="Open", exact=True).click()
    with frame.page.expect_file_chooser() as chooser:
        frame.get_by_role("button", name="Choose a file").click()
    edges = "α - b\nb - c\nc - d".encode("utf-16")
    chooser.value.set_files({"name": "path.txt", "mimeType": "text/plain", "buffer": edges})
    frame.get_by_role("button", name="Replace my drawing").click()
    expect(frame.locator(".editor .node")).to_have_text(["α", "b", "c", "d"])
    frame.get_by_role("button", name="Share").click()
    with frame.page.expect_download() as saved:
        frame.get_by_role("button", name="Save as a file").click()
    assert "α" in saved.value.path().read_text("utf-8")


@pytest.mark.parametrize("allowed", [True, False])
def test_play_fills_the_screen_or_else_the_frame(framed, allowed):
    frame = framed("lecture", EMBED if allowed else EMBED.replace("; fullscreen", ""))
    frame.get_by_role("button", name="Play", exact=True).click()
    board = frame.locator(".board[data-mode=present]")
    board.wait_for()
    if allowed:
        frame.wait_for_function("document.fullscreenElement")
    width, height = SCREEN.values() if allowed else (640, 800)
    expect(board).to_have_js_property("offsetWidth", width)
    expect(board).to_have_js_property("offsetHeight", height)
    expect(frame.get_by_role("button", name="Stop")).to_be_visible()

"""A download arrives, or the page says why not."""

import pytest
from playwright.sync_api import expect

from tests.browser.rig import ROOT, Server

APP = """
import time

import streamlit as st

from gatviz.scene.model import InputError
from gatviz.ui.bundle import load_bundle
from gatviz.ui.files import download

def refuse():
    raise InputError("It has <b>no</b> slides.")

@st.dialog("Files")
def files():
    download("Bytes", lambda: bytes(range(256)) * 8000, "all.zip", "application/zip")
    download("Slow", lambda: time.sleep(1) or "α\\nβ", "slow.txt", "text/plain")
    download("Refused", refuse, "none.txt", "text/plain")

load_bundle()
if st.button("Files"):
    files()
"""


@pytest.fixture(scope="module")
def files_server(tmp_path_factory):
    script = tmp_path_factory.mktemp("downloads") / "app.py"
    script.write_text(APP, "utf-8")
    server = Server(script)
    server.environment["PYTHONPATH"] = str(ROOT)
    with server:
        yield server


@pytest.fixture
def page(browser, files_server):
    with browser.new_page() as page:
        page.goto(files_server.url)
        press(page, "Files")
        yield page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click(timeout=90_000)


def test_files_asked_for_together_arrive_once_each_and_only_by_the_socket(page):
    saved, fetched = [], []
    page.on("download", lambda file: saved.append(file))
    page.on("request", lambda request: fetched.append(request.url))
    page.get_by_role("button", name="Slow").dblclick(timeout=90_000)
    press(page, "Bytes")
    press(page, "Refused")
    expect(page.get_by_role("alert")).to_contain_text("none.txt has not been saved. It has <b>no")
    with page.expect_download(lambda file: len(saved) == 3):
        press(page, "Slow")
    assert sorted((file.suggested_filename, file.path().read_bytes()) for file in saved) == [
        ("all.zip", bytes(range(256)) * 8000),
        *[("slow.txt", "α\nβ".encode())] * 2,
    ]
    assert not [url for url in fetched if "/media/" in url]


def test_closing_the_dialog_too_soon_is_explained(page):
    press(page, "Slow")
    press(page, "Close")
    expect(page.get_by_role("alert")).to_contain_text("slow.txt has not been saved. The dialog")


def test_a_restart_and_a_lost_connection_are_explained(page, files_server):
    page.get_by_role("button", name="Slow").wait_for()
    page.wait_for_selector("[data-test-script-state=notRunning]")
    files_server.stop()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", state="detached")
    files_server.start()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
    press(page, "Slow")
    expect(page.get_by_role("alert")).to_contain_text("may have restarted")
    press(page, "Close")
    press(page, "Files")
    with page.expect_download():
        press(page, "Slow")
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Slow")
    files_server.stop()
    expect(page.get_by_role("alert")).to_contain_text("The connection to the server dropped")

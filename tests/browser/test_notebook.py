"""The example notebook runs, and its saved boards work in a real JupyterLab, with no kernel."""

import json
import os
import secrets
import subprocess
import sys
import time

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from tests.browser.rig import ROOT

EXAMPLE = ROOT / "examples/karate.ipynb"


@pytest.fixture(scope="module")
def executed():
    notebook = nbformat.read(EXAMPLE, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return NotebookClient(notebook, timeout=180).execute(env=environment)


@pytest.fixture(scope="module")
def lab(executed, tmp_path_factory):
    """The address of a notebook in a JupyterLab that trusts `trusted.ipynb` alone."""
    home, token = tmp_path_factory.mktemp("jupyter"), secrets.token_hex()
    saved = nbformat.from_dict(executed)
    nbformat.write(saved, home / "trusted.ipynb")
    NotebookNotary(data_dir=str(home)).sign(saved)
    saved.cells.pop(0)
    nbformat.write(saved, home / "untrusted.ipynb")

    folders = ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    command = [
        *(
            sys.executable,
            "-m",
            "jupyterlab",
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
        ),
        *("--ip=127.0.0.1", "--port=0", f"--IdentityProvider.token={token}"),
        # Nothing here may ask another host for news or extensions, or start a kernel.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        "--LabApp.notebook_starts_kernel=False",
    ]
    environment = os.environ | dict.fromkeys(folders, str(home))
    with (home / "log").open("w") as log:
        server = subprocess.Popen(command, cwd=home, env=environment, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + 120
        while "is running at" not in (home / "log").read_text():
            assert server.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.1)
        port = json.loads(next(home.glob("jpserver-*.json")).read_text())["port"]
        yield lambda name: f"http://127.0.0.1:{port}/doc/tree/{name}.ipynb?token={token}"
    finally:
        server.kill()
        server.wait()


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 3200}) as context:
        context.set_default_timeout(90_000)
        yield context.new_page()


def test_saved_boards_work_in_jupyterlab_and_leave_it_alone(executed, lab, page):
    outputs = [output for cell in executed.cells for output in cell.get("outputs", ())]
    shown = [output.data for output in outputs if "data" in output]
    assert [len(data["text/html"]) < 300_000 for data in shown] == [True, True]
    assert all(len(data["text/plain"]) < 300 for data in shown)

    page.goto(lab("trusted"))
    frames = page.locator(".jp-OutputArea iframe")
    frames.nth(1).wait_for()
    first, second = frames.nth(0).content_frame, frames.nth(1).content_frame
    for board in first, second:
        expect(board.locator(".verdict")).to_contain_text("is predicted as group")

    # Each frame is as tall as its board.
    for frame in frames.all():
        page.wait_for_function(
            """(frame) => {
                const spare = frame.clientHeight - frame.contentDocument.body.offsetHeight;
                return spare >= 0 && spare < 3;
            }""",
            arg=frame.element_handle(),
        )

    first.get_by_role("button", name="Layer 1", exact=True).click()
    expect(first.locator(".star header")).to_contain_text("Layer 1")
    # In command mode these would delete the cell, and add one.
    for key in ("d", "d", "a"):
        page.keyboard.press(key)
    expect(second.locator(".star header")).to_contain_text("Layer 2")
    expect(page.locator(".jp-Cell")).to_have_count(len(executed.cells))

    expect(first.locator(".board")).to_have_css("color-scheme", "light")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(first.locator(".board")).to_have_css("color-scheme", "dark")


def test_an_untrusted_notebook_says_what_to_do(lab, page):
    page.goto(lab("untrusted"))
    output = page.locator(".jp-OutputArea-output", has_text="2 heads of 34 × 34")
    output.wait_for()
    assert output.inner_text().endswith("trust this notebook or run the cell.")
    assert len(output.inner_text()) < 200

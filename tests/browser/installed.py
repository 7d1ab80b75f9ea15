"""The wheel, installed in a fresh environment outside the checkout. `make test-wheel` runs this."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gatviz import __version__
from tests.browser.rig import ROOT, Server


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    subprocess.run(["make", "-C", ROOT, "cpu-torch", f"VENV={folder / 'venv'}"], check=True)
    wheel = next(folder.glob("*.whl"))
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", wheel], check=True)
    return str(folder / "venv/bin/gatviz")


def test_flags_and_a_bad_file(command, tmp_path):
    def run(*arguments):
        return subprocess.run([command, *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert run("--version").stdout == f"gatviz {__version__}\n"
    assert "--port" in run("--help").stdout
    missing = run("nowhere.gml")
    assert missing.returncode == 1
    assert missing.stderr == "gatviz: nowhere.gml: No such file or directory\n"


def test_it_serves_the_whole_app_with_its_settings(command, tmp_path, visit):
    (tmp_path / "graph").write_text("graph { a -- b -- c -- d }")
    server = Server(cwd=tmp_path)
    server.command = [command, "graph", "--port", str(server.port)]
    server.environment |= {
        "STREAMLIT_SERVER_HEADLESS": "true",
        "STREAMLIT_SERVER_ADDRESS": "127.0.0.1",
    }
    with server:
        visitor = visit(server.url + "/layers")
        expect(visitor.page.locator(".node")).to_have_text(["a", "b", "c", "d"])
        expect(visitor.page.get_by_test_id("stSidebarNav")).to_have_count(0)
        visitor.press("Explore", role="link")
        expect(visitor.sentence).to_contain_text("nodes c and d")
        assert "4 nodes, 3 undirected edges" in server.log()

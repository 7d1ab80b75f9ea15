"""The wheel, installed in a fresh environment outside the checkout. `make test-wheel` runs this."""

import subprocess
import sys
import venv
from importlib.metadata import Distribution, distribution
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from gatviz import __version__
from tests.browser.rig import ROOT, Server

IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, gatviz
assert gatviz.__file__.startswith(sys.prefix), gatviz.__file__
for module in pkgutil.walk_packages(gatviz.__path__, "gatviz."):
    importlib.import_module(module.name)
"""


def installed_with(name, extras=()):
    """The top-level files and folders that installing this distribution brought."""
    package = distribution(name)
    tops = {file.parts[0] for file in package.files} - {"..", "__pycache__"}
    paths = {package.locate_file(top) for top in tops}
    for needed in map(Requirement, package.requires or []):
        if not needed.marker or any(needed.marker.evaluate({"extra": e}) for e in ("", *extras)):
            paths |= installed_with(needed.name, needed.extras)
    return paths


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def environment(wheel, tmp_path_factory):
    """It borrows our torch, which is slow to install. All else comes from the wheel's metadata."""
    folder, borrowed = tmp_path_factory.mktemp("venv"), tmp_path_factory.mktemp("borrowed")
    venv.create(folder, symlinks=True)
    for path in installed_with("torch"):
        (borrowed / path.name).symlink_to(path)
    # Outside the environment, pip counts them as installed but will never remove them.
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(str(borrowed))
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    subprocess.run([*pip, "install", "--quiet", "--no-compile", wheel], check=True)
    return folder


@pytest.fixture
def command(environment):
    return str(environment / "bin/gatviz")


def test_the_wheel_holds_every_file_of_the_app(wheel):
    def files(pattern):
        found = (path.relative_to(ROOT) for path in ROOT.glob(pattern) if path.is_file())
        return {path.as_posix() for path in found if "__pycache__" not in path.parts}

    site = {"app.py", ".streamlit/config.toml"} | files("pages/*")
    wanted = {"gatviz/board/bundle.js"} | files("gatviz/**/*") | {f"gatviz/site/{f}" for f in site}
    with ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_the_declared_dependencies_are_enough(environment):
    subprocess.run([environment / "bin/python", "-I", "-c", IMPORT_EVERYTHING], check=True)
    # The borrowed torch would hide its own absence from the list.
    [metadata] = environment.glob("lib/*/site-packages/gatviz-*.dist-info")
    assert "torch" in {Requirement(line).name for line in Distribution.at(metadata).requires}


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

"""The board in WebKit and Firefox, through Selenium. `make test-engines` runs these."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.rig import Server
from tests.engines.tab import Tab


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is missing: run make test-engines")


def webkit(environment):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


def firefox(environment):
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    return webdriver.Firefox(options, service)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture(scope="session")
def environment():
    """That of a screen of our own, so that the keyboard focus and the clipboard are ours too."""
    command = [program("Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        display = int(screen.stdout.readline())
        yield os.environ | {"DISPLAY": f":{display}", "GDK_BACKEND": "x11"}
        screen.terminate()


@pytest.fixture(scope="session", params=[webkit, firefox])
def driver(request, environment):
    with request.param(environment) as running:
        running.set_window_size(1366, 900)
        yield running


@pytest.fixture
def tab(driver, server, environment):
    """A first visit. A script error after the first paint fails the test."""
    tab = Tab(driver, environment)
    tab.open(server.url)
    yield tab
    errors = tab.errors()
    driver.get(f"{server.url}/_stcore/health")  # the same origin, with no board to write back
    driver.execute_script("sessionStorage.clear(); localStorage.clear()")
    assert not errors

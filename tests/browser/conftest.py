import pytest
from playwright.sync_api import expect

from tests.browser.rig import Server, chromium
from tests.browser.visitor import Visitor

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

WATCH_FOR_DISAGREEMENT = """
const createTextNode = document.createTextNode.bind(document);
document.createTextNode = (text) => {
    if (String(text).includes("differ from torch")) reportFault(text);
    return createTextNode(text);
};
"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture
def visit(browser, server):
    """Open a tab. A script error, an exception, a wrong number or another host fails the test."""
    contexts, faults = [], []

    def open_tab(address="/", before=None, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "BidiComponent" in line.text and faults.append(line.text))
        page.on("request", lambda sent: is_local(sent.url) or faults.append(sent.url))
        page.expose_function("reportFault", lambda fault: faults.append(fault))
        page.add_init_script(WATCH_FOR_DISAGREEMENT)
        if before:
            before(page)
        visitor = Visitor(page)
        page.goto(address if "://" in address else server.url + address)
        visitor.settle()
        return visitor

    yield open_tab
    for context in contexts:
        for page in context.pages:
            faults += page.get_by_test_id("stException").all_inner_texts()
        context.close()
    assert not faults


@pytest.fixture
def visitor(visit):
    return visit()


def is_local(url):
    return url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:"))

"""The story and a lesson from the published files on disk, with axe-core's checks."""

import pytest
from selenium.webdriver import Keys

from gatviz.teaching.publishing import publish
from tests.browser.accessibility import AXE, SERIOUS
from tests.engines.tab import COLLECT_ERRORS, DEEP, Tab
from tests.published import only_lessons


@pytest.fixture(scope="session")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with only_lessons("story", "one-symbol"):
        publish(folder)
    return (folder / "index.html").as_uri()


def press(tab, *labels):
    """By keyboard, which is never taken for a double tap."""
    focus = "deep('button').find((e) => e.textContent === arguments[0]).focus()"
    for label in labels:
        tab.driver.execute_script(DEEP + focus, label)
        tab.type(Keys.ENTER)


def assert_nothing_serious(tab):
    script = f"({SERIOUS})(['html']).then(arguments[0])"
    rules_passed, found = tab.driver.execute_async_script(script)
    assert found == []
    assert rules_passed > 5


def test_the_story_and_a_lesson(driver, environment, index):
    tab = Tab(driver, environment)
    driver.get(f"{index}#lesson=story")
    driver.execute_script(COLLECT_ERRORS + AXE.read_text(encoding="utf-8"))
    tab.wait_for(".task form")
    for _ in range(6):
        press(tab, "A hint", "Show me", "Next step")
    for word in (0, 1):
        tab.drag(tab.point(".handle circle"), tab.point(f"#node-{word} .body"))
    tab.expect(lambda: tab.texts(".verdict .lead"), ["Done."])
    press(tab, "Next step", "A hint", "Show me")
    assert_nothing_serious(tab)

    tab.click(tab.point("nav a", text="All lessons"))
    tab.wait_for(".contents")
    tab.click(tab.point("[data-name=one-symbol]"))
    tab.wait_for(".heatmap.side-0")
    tab.click(tab.cell(0, 2, 0))
    press(tab, "Check")
    tab.expect(lambda: tab.cells(0)[0], "0.7311")
    assert_nothing_serious(tab)
    assert not tab.errors()

    driver.get(index)
    tab.wait_for(".contents")
    assert [text.split(" ·")[0] for text in tab.texts(".contents small")] == ["✓ done", "1 of 3"]

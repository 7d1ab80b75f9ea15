"""One tab, driven with real pointer and key events and the screen's real clipboard."""

import io
import json
import subprocess
from contextlib import suppress

from PIL import Image
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

# WebDriver's own search does not enter shadow roots, where Streamlit mounts its components.
DEEP = """const deep = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")].flatMap((e) => e.shadowRoot ? deep(selector, e.shadowRoot) : []),
];"""  # noqa: E501
COLLECT_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""
AFTER_ANIMATIONS = """const done = arguments[0];
const moving = (a) => a.playState === "running" && a.effect.getTiming().iterations !== Infinity;
const check = () => document.getAnimations().some(moving) ? requestAnimationFrame(check) : done();
requestAnimationFrame(() => requestAnimationFrame(check));"""
SETTLED = "[data-test-script-state=notRunning]", ".board[data-state=settled]"
XCLIP = "xclip", "-selection", "clipboard"


class Tab:
    def __init__(self, driver, environment):
        self.driver = driver
        self.environment = environment

    def open(self, address):
        self.driver.get(address)
        self._arrive()

    def reload(self):
        assert not self.errors()
        self.driver.refresh()
        self._arrive()

    def _arrive(self):
        self.driver.execute_script(COLLECT_ERRORS)
        self.settle()

    def errors(self):
        return self.driver.execute_script("return errors") + self.texts(".stException")

    def expect(self, read, expected):
        """Wait until `read()` gives what is expected."""
        with suppress(TimeoutException):
            WebDriverWait(self.driver, 20, 0.05).until(lambda _: read() == expected)
        assert read() == expected, f"expected {expected}, found {read()}"

    def settle(self):
        self.wait_for(", ".join(SETTLED), len(SETTLED))

    def wait_for(self, selector, count=1):
        WebDriverWait(self.driver, 60, 0.05).until(
            lambda _: len(self.each(selector, "1")) == count, f"not {count} of {selector}"
        )

    def each(self, selector, expression):
        """A JavaScript expression's value for each element `e` that matches."""
        script = f"{DEEP} return deep(arguments[0]).map((e) => {expression})"
        return self.driver.execute_script(script, selector)

    def texts(self, selector):
        return self.each(selector, "e.textContent")

    def drawing(self):
        stored = self.driver.execute_script("return sessionStorage.getItem('gatviz.scene.2')")
        return json.loads(stored)["scene"]["drawing"]

    def cells(self, side):
        return self.texts(f".heatmap.side-{side} text.cell")

    def point(self, selector, across=0.5, down=0.5, text=None):
        self.driver.execute_async_script(AFTER_ANIMATIONS)
        found = self.each(selector, "[e.textContent, e.getBoundingClientRect().toJSON()]")
        [box] = [box for content, box in found if box["width"] and text in (None, content)]
        return round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])

    def cell(self, side, i, j, across=0.5, down=0.5):
        cells = f".heatmap.side-{side} canvas.cells"
        [n] = self.each(cells, "e.width")
        return self.point(cells, (j + across) / n, (i + down) / n)

    def click(self, point):
        self.drag(point)

    def drag(self, start, *path):
        actions = ActionChains(self.driver, duration=0).w3c_actions
        actions.pointer_action.move_to_location(*start).pointer_down()
        for point in path:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def press(self, label):
        self.click(self.point("button", text=label))

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        keys = ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key)
        keys.key_up(Keys.CONTROL).perform()

    def paste(self, text):
        subprocess.run(XCLIP, input=text.encode(), env=self.environment, check=True)
        self.expect(self.clipboard, text)
        self.control("v")

    def clipboard(self):
        options = {"env": self.environment, "capture_output": True, "timeout": 30}
        return subprocess.run([*XCLIP, "-out"], **options).stdout.decode()

    def screenshot(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))

"""Take the README's picture from the running app."""

from tests.browser.rig import ROOT, Server, chromium
from tests.browser.visitor import Visitor


def main() -> None:
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, device_scale_factor=1.5)
        page.goto(server.url, timeout=120_000)
        Visitor(page).settle()
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ROOT / "docs" / "explore.png")


if __name__ == "__main__":
    main()

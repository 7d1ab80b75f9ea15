"""Behind a slow link. Every other test leans on `settle`, which is tried here."""

from benchmarks.delay import delayed
from tests.browser.test_numbers import PASTE


def test_a_settled_page_is_whole_behind_a_slow_link(visit, server):
    with delayed(server.port, round_trip_ms=300) as url:
        visitor = visit(f"{url}/lessons?lesson=not-pairwise")
        assert visitor.page.locator(".board").count() == 1
        visitor.press("Explore", "link")
        visitor.press("Share")
        assert visitor.page.get_by_label("The link", exact=True).count() == 1
        assert visitor.page.get_by_role("button", name="Add to lecture").is_enabled()
        visitor.page.goto("about:blank")


def test_typing_and_undo_keep_their_order_with_a_paste_that_is_on_its_way(visit, server):
    with delayed(server.port, round_trip_ms=1000) as url:
        visitor = visit(url)
        keyboard, before = visitor.page.keyboard, visitor.drawing()["scores"]
        first, second, third = (
            visitor.page.get_by_label(f"Score for receiver 0, sender {j}") for j in range(3)
        )
        first.focus()
        first.evaluate(PASTE, "1 2 3\n4 5 6\n7 8 9")
        keyboard.press("Control+z")
        visitor.settle()
        assert visitor.drawing()["scores"] == before

        first.evaluate(PASTE, "1 2 3\n4 5 6\n7 8 9")
        second.fill("1/4")
        third.fill("6")  # still being typed when the answer comes
        visitor.settle()
        keyboard.type("0\n")
        assert visitor.drawing()["scores"] == [[1, 0.25, 60], [4, 5, 6], [7, 8, 9]]
        for row in ([1, 0.25, 3], [1, 2, 3], before[0]):
            keyboard.press("Control+z")
            assert visitor.drawing()["scores"][0] == row
        visitor.page.goto("about:blank")

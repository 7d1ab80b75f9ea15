"""Pages that ask the browser before they are whole. Every other test leans on `settle` here."""

from benchmarks.delay import delayed


def test_a_settled_page_is_whole_behind_a_slow_link(visit, server):
    with delayed(server.port, round_trip_ms=300) as url:
        visitor = visit(f"{url}/lessons?lesson=not-pairwise")
        assert visitor.page.locator(".board").count() == 1
        visitor.press("Explore", "link")
        visitor.press("Share")
        assert visitor.page.get_by_label("The link", exact=True).count() == 1
        assert visitor.page.get_by_role("button", name="Add to lecture").is_enabled()
        visitor.page.goto("about:blank")

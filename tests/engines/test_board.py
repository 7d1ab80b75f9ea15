from itertools import groupby

import pytest
from selenium.webdriver import Keys

from tests.browser.visitor import GAT, TRANSFORMER

FIRST_SCORE = "input[aria-label='Score for receiver 0, sender 0']"
KEY_LIST = "[role=dialog][aria-label=Keys]"
MATRIX = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
SPREADSHEET = "1\t2\t3\r\n4\t5\t6\r\n7\t8\t9\r\n"


def test_draw_undo_and_reload(tab):
    def edges():
        return {frozenset(edge) for edge in tab.drawing()["edges"]}

    tab.click(tab.point(".graph .canvas", 0.12, 0.12))
    tab.wait_for("#node-3.selected")
    tab.settle()
    unlinked = edges()
    tab.drag(tab.point(".handle circle"), tab.point(".graph .canvas"), tab.point("#node-2 .body"))
    tab.expect(edges, unlinked | {frozenset({2, 3})})
    tab.expect(lambda: tab.cells(GAT)[12:], ["0", "0", "0.5000", "0.5000"])

    tab.control("z")
    tab.expect(edges, unlinked)
    tab.expect(lambda: tab.cells(GAT)[12:], ["0", "0", "0", "1.0000"])
    tab.control("y")
    tab.expect(edges, unlinked | {frozenset({2, 3})})
    tab.settle()

    drawing, weights = tab.drawing(), tab.cells(GAT)
    tab.reload()
    assert (tab.drawing(), tab.cells(GAT)) == (drawing, weights)


def test_typing_replaces_a_clicked_score_and_can_be_undone(tab):
    assert tab.each(FIRST_SCORE, "e.value") == ["2"]
    tab.click(tab.point(FIRST_SCORE))
    tab.type("7", Keys.ENTER)
    tab.expect(lambda: tab.drawing()["scores"][0][:2], [7, 1])
    tab.expect(lambda: tab.cells(GAT)[:2], ["0.9975", "0.0025"])  # the logistic function of ±6
    tab.control("z")
    tab.expect(lambda: tab.cells(GAT)[:2], ["0.7311", "0.2689"])
    assert tab.each(FIRST_SCORE, "e.value") == ["2"]


def show_raw_scores(tab):
    tab.press("More")
    tab.press("Raw scores")
    tab.type(Keys.ESCAPE)


def test_typing_along_the_heatmap(tab):
    show_raw_scores(tab)
    tab.click(tab.cell(TRANSFORMER, 1, 0))
    tab.type("-7.5", Keys.TAB, "12", Keys.TAB, Keys.ENTER, "3", Keys.ENTER)
    tab.expect(lambda: tab.drawing()["scores"][1], [-7.5, 12, 3])


def test_pasting_onto_a_heatmap(tab):
    before = tab.cells(GAT)
    tab.click(tab.cell(GAT, 1, 1))
    tab.paste(SPREADSHEET)
    tab.expect(lambda: tab.drawing()["scores"], MATRIX)
    tab.expect(lambda: tab.cells(TRANSFORMER), ["0.0900", "0.2447", "0.6652"] * 3)
    tab.control("z")
    tab.expect(lambda: tab.cells(GAT), before)


def test_pasting_into_an_open_cell(tab):
    show_raw_scores(tab)
    tab.click(tab.cell(GAT, 1, 1))
    tab.type(Keys.ENTER)
    tab.wait_for(".in-place:focus")
    tab.paste(SPREADSHEET)
    tab.expect(lambda: tab.drawing()["scores"], MATRIX)
    assert not tab.texts(".in-place")


def test_pasting_one_number_onto_a_cell(tab):
    show_raw_scores(tab)
    tab.click(tab.cell(GAT, 1, 1))
    tab.paste("4.25")
    tab.wait_for(".in-place:focus")
    tab.type(Keys.ENTER)
    tab.expect(lambda: tab.drawing()["scores"][1][1], 4.25)


def test_pasting_into_the_worked_row(tab):
    tab.click(tab.point(FIRST_SCORE))
    tab.paste(SPREADSHEET)
    tab.expect(lambda: tab.drawing()["scores"], MATRIX)


@pytest.mark.parametrize(("side", "masked"), [(GAT, True), (TRANSFORMER, False)])
def test_only_masked_cells_are_hatched(tab, side, masked):
    (left, y), (right, _) = (tab.cell(side, 0, 2, across, 0.2) for across in (0.15, 0.85))
    picture = tab.screenshot().convert("L")
    line = [picture.getpixel((x, y)) for x in range(left, right)]
    stripes = sum(dark for dark, _ in groupby(grey < max(line) - 15 for grey in line))
    assert stripes >= 3 if masked else stripes == 0, line


def test_the_key_list_is_closed_until_asked_for(tab):
    assert not any(tab.each(KEY_LIST, "e.offsetHeight"))
    tab.press("More")
    tab.press("Keys")
    tab.expect(lambda: any(tab.each(KEY_LIST, "e.offsetHeight")), True)
    tab.type(Keys.ESCAPE)
    tab.expect(lambda: any(tab.each(KEY_LIST, "e.offsetHeight")), False)


def test_copy_puts_a_working_link_on_the_clipboard(tab):
    tab.click(tab.point(FIRST_SCORE))
    tab.type("7", Keys.ENTER)
    tab.settle()
    drawing = tab.drawing()
    # Loopback counts as secure. A laptop serving a room over http has no such object.
    tab.driver.execute_script("delete Navigator.prototype.clipboard")
    tab.press("Share")
    tab.wait_for(".link input")
    tab.settle()
    tab.press("Copy")
    tab.expect(lambda: tab.texts(".link [role=status]"), ["Copied."])
    [link] = tab.each(".link input", "e.value")
    tab.expect(tab.clipboard, link)

    tab.driver.execute_script("sessionStorage.clear()")
    tab.open(link)
    tab.expect(lambda: tab.drawing()["scores"], drawing["scores"])

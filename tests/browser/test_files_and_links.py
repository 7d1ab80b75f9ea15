import re

from playwright.sync_api import expect

from gatviz.scene.drawings import random_graph
from gatviz.scene.examples import open_example
from gatviz.scene.file import write_link_code, write_scene
from gatviz.scene.model import Scene
from tests.browser.rig import ROOT, Server
from tests.browser.visitor import GAT
from tests.scenes import TOKENS

STAR = open_example(TOKENS, "star").with_settings(mode="random", seed=7)


def upload(visitor, data, name="upload"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    visitor.page.get_by_role("dialog").locator("input[type=file]").first.set_input_files(file)


def test_a_pasted_matrix_is_previewed_and_can_be_flipped(visitor):
    dialog = visitor.page.get_by_role("dialog")
    visitor.press("Open")
    dialog.get_by_label("Or paste it").fill(",<b>x</b>,$a_1$\n<b>x</b>,0,1\n$a_1$,0,0")
    visitor.press("Read it")
    expect(dialog).to_contain_text("2 nodes, 1 directed edge")
    expect(dialog).to_contain_text("Nodes: <b>x</b>, $a_1$")
    expect(dialog).to_contain_text("transpose")
    assert len(visitor.drawing()["nodes"]) == 3
    visitor.choose("Flip every arrow")
    expect(dialog).to_contain_text("from column to row")
    visitor.press("Replace my drawing")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_count(4)
    assert visitor.drawing()["edges"] == [[1, 0]]


def test_bad_files_get_a_message_and_the_scene_stays(visitor):
    before, dialog = visitor.drawing(), visitor.page.get_by_role("dialog")
    visitor.press("Open")
    for data, message in (
        (write_scene(TOKENS).encode()[:99], "cut off"),
        ("\n".join(f"{i} {i + 1}" for i in range(200)).encode(), "150"),
    ):
        upload(visitor, data)
        expect(dialog).to_contain_text(message)
    visitor.settle()
    asked = visitor.runs.asked
    upload(visitor, b"0 1\n" * 1_250_001, "big.txt")
    expect(visitor.page.get_by_text("big.txt has not been read")).to_contain_text("limit of 5 MB")
    visitor.press("OK")
    assert visitor.runs.asked == asked
    visitor.press("Remove")
    expect(dialog.get_by_label("Or paste it")).to_be_enabled()
    assert visitor.drawing() == before


def test_scores_from_a_csv_file(visitor):
    visitor.press("Paste numbers…")
    upload(visitor, "\ufeff0,5;0,5;9\r\n0;0;0\r\n0;0;0\r\n".encode(), "scores.csv")
    expect(visitor.page.get_by_label("Scores, 3 × 3")).to_have_value(re.compile("^0,5;0,5;9"))
    visitor.press("Use these numbers")
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("0.5000")


def test_a_saved_file_and_a_shared_link_open_with_the_same_numbers(visit):
    author = visit()
    author.example("Molecule")
    author.choose("Random weights")
    link = author.shared_link()
    expect(author.page.get_by_alt_text("QR code")).to_be_visible()
    expect(author.page.get_by_role("dialog")).to_contain_text("gatviz --room")
    author.page.context.grant_permissions(["clipboard-read"])
    author.page.evaluate("navigator.clipboard.writeText = undefined")  # as over plain http
    author.press("Copy")
    assert author.page.evaluate("navigator.clipboard.readText()") == link
    with author.page.expect_download() as saved:
        author.press("Save as a file")

    from_link, from_file = visit(link), visit()
    from_file.press("Open")
    upload(from_file, saved.value.path().read_bytes())
    from_file.press("Replace my drawing")
    for reader in (from_link, from_file):
        expect(reader.heatmap(GAT).locator("text.cell")).to_have_text(author.cells(GAT))
        expect(reader.page.locator(".titles")).to_contain_text("C2 reads")


def test_share_leads_with_copy_and_warns_of_answers_on_show(visit):
    author = visit(f"/?scene={write_link_code(TOKENS.with_quiz(on=True, revealed_stages=3))}")
    author.shared_link()
    expect(author.page.get_by_role("button", name="Copy")).to_be_in_viewport(ratio=1)
    expect(author.page.get_by_role("dialog")).to_contain_text("answers are showing")
    author.choose("Share it with the answers hidden")
    hidden = write_link_code(TOKENS.with_quiz(on=True))
    expect(author.page.get_by_label("The link", exact=True)).to_have_value(re.compile(hidden))


def test_a_link_applies_once_and_can_be_undone(visitor, server):
    visitor.press("Connect all")
    mine = visitor.drawing()
    visitor.page.goto(f"{server.url}/?scene={write_link_code(STAR)}")
    visitor.settle()
    visitor.press("Clear")
    visitor.page.reload()
    visitor.settle()
    assert visitor.drawing()["nodes"] == []
    visitor.press("Undo")
    assert len(visitor.drawing()["nodes"]) == 7
    visitor.press("Undo")
    assert visitor.drawing() == mine
    assert visitor.cells(GAT)[0] == "0.6652"


def test_a_cut_off_link_says_so_and_keeps_the_scene(visitor, server):
    visitor.press("Connect all")
    visitor.page.goto(f"{server.url}/?scene={write_link_code(STAR)[:-9]}")
    visitor.settle()
    expect(visitor.page.get_by_text("This link is cut off")).to_be_visible()
    assert visitor.cells(GAT)[0] == "0.6652"


def test_a_scene_too_large_for_a_link_offers_the_file(visitor):
    visitor.press("Open")
    upload(visitor, write_scene(Scene(drawing=random_graph(150))).encode())
    visitor.press("Replace my drawing")
    expect(visitor.page.locator(".editor .node")).to_have_count(150)
    visitor.press("Share")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("too large for a link")
    expect(visitor.page.get_by_role("button", name="Save as a file")).to_be_visible()


def test_a_link_opens_cold_under_a_base_path_and_inside_a_frame(browser):
    with Server(ROOT / "app.py", "--server.baseUrlPath=course/gat") as server:
        address = f"{server.url}/course/gat/layers?scene="
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        frame_tag = f'<iframe src="{address}{write_link_code(STAR)}" width=1366 height=850>'
        page.route(
            "**/course.html", lambda asked: asked.fulfill(body=frame_tag, content_type="text/html")
        )
        page.goto(f"{server.url}/course.html")
        frame = page.frame_locator("iframe")
        expect(frame.locator(".node")).to_have_count(7, timeout=90_000)
        frame.get_by_role("button", name="Share").click()
        link = frame.get_by_label("The link", exact=True)
        expect(link).to_have_value(re.compile("^" + re.escape(address)))
        page.close()

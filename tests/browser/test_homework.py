import html
import re
from zipfile import ZipFile

from playwright.sync_api import expect

from gatviz.scene.examples import open_example
from gatviz.scene.file import write_link_code
from gatviz.scene.typed import all_drawn
from gatviz.screens.explore.inverse import inverse_of
from gatviz.teaching.worksheet import link_to
from tests.browser.visitor import GAT
from tests.scenes import TOKENS


def test_a_quiz_from_h_w_and_a_hides_the_scores_until_their_stage(visit):
    scene = open_example(TOKENS, "uva").with_view(stage="scores", sender=1, score_open=True)
    student = visit(link_to(scene, "/"))
    page = student.page
    expect(page.locator(".origin")).to_contain_text("LeakyReLU")
    student.press("h, W and a")
    assert set(student.cells(GAT)) == {"?"}
    expect(page.locator(".worked")).not_to_contain_text("0.6")
    expect(page.locator(".givens")).to_contain_text("−0.2")
    student.type_into("Your answer for the selected node", "0 0,6 1,2 1,8")
    expect(page.get_by_text("Right.")).to_be_visible()
    student.press("Reveal")
    assert student.cells(GAT)[:4] == ["0", "0.6", "1.2", "1.8"]
    expect(page.locator(".body .masked").first).to_have_text("?")
    for _ in range(4):
        page.keyboard.press("PageDown")
    expect(page.locator(".result")).to_contain_text("1.2913")


def test_a_printed_variant_opens_by_its_link(visitor):
    page = visitor.page
    visitor.pick("More", "Homework…")
    visitor.choose("Numbered variants")
    visitor.choose("Queries and keys")
    visitor.press("Make the homework")
    with page.expect_download() as saved:
        visitor.press("Save homework.zip")
    with ZipFile(saved.value.path()) as files:
        links = re.findall('href="(.*?)"', files.read("questions.html").decode())
    assert len(set(links)) == 30
    page.goto(html.unescape(links[16]))
    expect(page.locator(".note")).to_contain_text("Variant 17.")
    expect(page.locator(".body .score")).to_have_text(["?"] * 3)


def test_the_dialog_keeps_each_choice_while_the_others_change(visit):
    visitor = visit(link_to(open_example(TOKENS, "uva"), "/"))
    dialog = visitor.page.get_by_role("dialog")

    def choose(*labels):
        for label in labels:
            dialog.get_by_text(label, exact=True).click()
            visitor.settle()

    visitor.pick("More", "Homework…")
    choose("h, W and a", "Transformer", "Numbered variants")
    expect(dialog.get_by_label("How many")).to_be_visible()
    expect(dialog.get_by_role("radio", name="h, W and a")).to_be_checked()
    dialog.get_by_label("How many").fill("7")
    dialog.get_by_label("How many").press("Enter")
    choose("Those on screen", "A heatmap: draw its graph")
    expect(dialog.get_by_role("radio", name="Transformer")).to_have_count(0)
    choose("h, W and a", "Numbered variants")
    expect(dialog.get_by_label("How many")).to_have_value("7")
    for label in ("h, W and a", "Transformer"):
        expect(dialog.get_by_role("radio", name=label)).to_be_checked()


def test_drawing_the_graph_of_a_heatmap(visit):
    student = visit(link_to(inverse_of(TOKENS), "/"))
    student.link(0, 1)
    student.press("Check my graph")
    expect(student.page.locator(".verdict")).to_contain_text("1 gives 2 a weight of 0.21")
    student.link(1, 2)
    student.press("Check my graph")
    expect(student.page.locator(".verdict")).to_contain_text("Right.")


def test_the_uva_tutorial_typed_on_one_sheet(visit):
    graph = all_drawn(open_example(TOKENS, "uva")).drawing
    visitor = visit(
        f"/?scene={write_link_code(TOKENS.but(drawing=graph).with_settings(mode='random'))}"
    )
    page = visitor.page
    visitor.pick("Edit by hand", "Type h, W and a…")
    page.get_by_label("h: a row for each node").fill("0 1\n2 3\n4 5\n6 7")
    page.get_by_label("Heads, which split").fill("2")
    page.get_by_label("a: a row for each head").fill("-0.2 0.3\n0.1 -0.1")
    visitor.choose("Use the identity in place of this W")
    visitor.press("Use these numbers")
    expect(page.locator(".note")).to_contain_text("Typed weights. You typed h, W, a.")
    assert visitor.outputs(GAT) == ["1.2913", "4.2344", "4.6798", "4.5043"]

"""Making a lecture, giving it, and replaying it on a phone."""

from gatviz.teaching.lectures.file import write_lecture
from gatviz.teaching.lectures.shipped import SHIPPED
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.visitor import GAT

SHORT, LONG = SHIPPED["15-minutes"], SHIPPED["50-minutes"]
MARKUP = "<b>x</b> **y**"


def expect_slide(visitor, at):
    expect(visitor.page.locator(".slide h2")).to_have_text(SHORT.slides[at].title)
    visitor.settle()


def click(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)


def test_a_clicker_steps_through_reveals_and_pages_on_one_board(visit):
    visitor = visit("/lecture")
    page, answer = visitor.page, visitor.page.locator(".slide .answer")
    visitor.press("Play")
    expect_slide(visitor, 0)
    expect(page.locator(".st-key-masthead h1")).to_be_hidden()
    expect(answer).to_be_hidden()
    click(visitor, "PageDown")
    expect(answer).to_be_visible()
    click(visitor, *["PageDown"] * 4)  # the last three are pressed before the slide arrives
    expect_slide(visitor, 1)
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_contain_text("0.73")
    expect(answer).to_be_hidden()

    page.reload()
    expect_slide(visitor, 1)
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_contain_text("0.73")
    visitor.press("Reset")
    expect(visitor.heatmap(GAT).locator("text.cell").first).to_have_text("?")

    board = page.locator(".board").element_handle()
    page.get_by_label("Slide", exact=True).select_option(index=4)
    expect_slide(visitor, 4)
    click(visitor, *["ArrowRight"] * 4)
    expect_slide(visitor, 6)
    click(visitor, "PageUp")
    expect_slide(visitor, 5)
    assert board.evaluate("board => board.isConnected")
    click(visitor, "Escape")
    page.get_by_role("button", name="Play from here").nth(2).click()
    expect_slide(visitor, 2)


def test_a_lecture_is_made_kept_and_replayed_on_a_phone(visit):
    visitor = visit()
    page, titles = visitor.page, visitor.page.locator(".st-key-slides b")

    def add(title, number):
        visitor.press("Share")
        page.get_by_label("The slide’s title").fill(title)
        visitor.press("Add to lecture")
        page.get_by_role("link", name=f"Added as slide {number}").click()
        expect(titles).to_have_count(number)

    def press(label, at):
        visitor.click(page.get_by_role("button", name=f"{label} (slide {at + 1})", exact=True))

    add(MARKUP, 1)
    page.goto(page.url.replace("lecture?lecture=mine", "depth"))  # a new session
    visitor.settle()
    add("", 2)
    press("Up", 1)
    expect(titles).to_have_text(["1. Depth", f"2. {MARKUP}"])
    expect(page.locator(".st-key-slides small")).to_have_text(["", "Explore"])
    press("Delete", 0)
    expect(titles).to_have_count(1)
    visitor.press("Undo")
    expect(titles).to_have_count(2)
    press("Words", 1)
    page.get_by_label("Question", exact=True).fill("Why?")
    visitor.press("Save")
    expect(page.locator(".st-key-slides")).to_contain_text("Why?")
    press("Edit", 1)
    visitor.example("Star")
    visitor.press("Put it back")
    expect(titles).to_have_count(2)

    visitor.press("Open a file…")
    file = write_lecture(SHORT)
    for text, message in ((file[:-50], "cut off or damaged"), (file, "Slides: 8")):
        page.get_by_label("Or paste it").fill(text)
        page.get_by_label("Or paste it").blur()
        expect(page.get_by_role("dialog")).to_contain_text(message)
    visitor.press("Open the lecture")
    expect(titles).to_have_count(8)
    page.reload()
    expect(titles).to_have_count(8)
    visitor.press("My lecture")
    expect(titles).to_have_text(["1. Depth", f"2. {MARKUP}"])

    student = visit(visitor.shared_link(), **PHONE)
    student.page.get_by_role("button", name="Next").tap()
    expect(student.page.locator(".slide")).to_have_text(f"{MARKUP}Why?")
    expect(student.page.locator(".editor .body")).to_have_count(7)


def test_a_lessons_step_becomes_a_slide_that_hides_what_the_step_hides(visit, server):
    visitor = visit("/lessons?lesson=queries-and-keys")
    visitor.press("3")
    assert visitor.shared_link() == f"{server.url}/lessons?lesson=queries-and-keys"
    visitor.press("Add to lecture")
    visitor.click(visitor.page.get_by_role("link", name="Added as slide 1"))
    visitor.press("Play")
    expect(visitor.page.locator("[data-name=keys]")).to_contain_text("river")
    expect(visitor.page.locator("[data-name=worked]")).to_contain_text("?")


def turn_to(page, title):
    at = [slide.title for slide in LONG.slides].index(title)
    page.get_by_label("Slide", exact=True).select_option(index=at)


def test_on_a_phone_slides_start_in_one_place_and_keep_their_switches(visit):
    page = visit("/lecture?lecture=50-minutes&play=1", **PHONE).page
    title = page.locator(".slide h2")
    top = title.bounding_box()["y"]
    turn_to(page, "Oversmoothing")
    expect(title).to_have_text("Oversmoothing")
    expect(page.get_by_label("Residual and LayerNorm")).to_be_visible()
    assert title.bounding_box()["y"] == top
    turn_to(page, "Does the graph help?")
    expect(page.get_by_role("button", name="Train")).to_be_visible()


def test_blocked_storage_and_a_damaged_link_are_said(visit):
    block = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    visitor = visit("/lecture?slides=abcd&play=1", before=lambda page: page.add_init_script(block))
    expect(visitor.page.get_by_text("This link is damaged")).to_be_visible()
    visitor.press("Make it mine, to edit")
    expect(visitor.page.get_by_text("storage is full or blocked")).to_be_visible()
    expect(visitor.page.locator(".st-key-slides b")).to_have_count(len(SHORT.slides))


def test_a_slide_is_edited_apart_from_the_own_drawing_and_through_a_reload(visit):
    visitor = visit()
    page, nodes = visitor.page, visitor.page.locator(".editor .body")
    visitor.example("Karate club")
    visitor.press("Lecture", "link")
    visitor.press("Make it mine, to edit")
    visitor.press("Words (slide 4)")
    page.get_by_label("Question", exact=True).fill("Never saved")
    page.get_by_label("Question", exact=True).blur()
    visitor.press("Close")
    visitor.press("Words (slide 6)")
    expect(page.get_by_label("Question", exact=True)).to_have_value(SHORT.slides[5].question)
    visitor.press("Close")

    visitor.press("Edit (slide 4)")
    visitor.example("Star")
    visitor.press("Leave it as it was")
    visitor.press("Edit (slide 4)")
    expect(nodes).to_have_count(3)
    visitor.example("Star")
    page.reload()
    visitor.settle()
    expect(nodes).to_have_count(7)
    visitor.press("Put it back")
    visitor.press("Edit (slide 4)")
    expect(nodes).to_have_count(7)
    visitor.press("Explore", "link")
    expect(nodes).to_have_count(34)
    expect(page.get_by_role("button", name="Put it back")).to_have_count(0)


def test_a_clickers_arrows_work_after_a_slider_was_used(visit):
    visitor = visit("/lecture?lecture=50-minutes&play=1")
    turn_to(visitor.page, "How far a node hears")
    visitor.click(visitor.page.get_by_role("slider"))
    click(visitor, "ArrowRight")
    expect(visitor.page.locator(".slide .answer")).to_be_visible()

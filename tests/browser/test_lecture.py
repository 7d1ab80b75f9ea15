"""Making a lecture, giving it, and replaying it on a phone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from gatviz.decks.file import lecture_in
from gatviz.teaching.lectures import SHIPPED
from gatviz.teaching.lessons import BY_SLUG
from tests.browser.conftest import PHONE
from tests.browser.rig import Server
from tests.browser.visitor import Visitor

RELEASED = Path(__file__).parents[1] / "formats" / "released"
SIX = (RELEASED / "lecture-2.json").read_text("utf-8")
MARKUP = "<b>x</b> **y**"


def keeping(name, file):
    keep = f"localStorage[{json.dumps(name)}] ??= {json.dumps(file)}"
    return lambda page: page.add_init_script(keep)


def titles(visitor):
    return visitor.page.locator(".outline .about > b")


def heading(visitor):
    return visitor.page.locator(".words h2")


def another_tab(visitor, address):
    other = Visitor(visitor.page.context.new_page())
    other.page.goto(address)
    other.settle()
    return other


def add(visitor, title):
    visitor.press("Share")
    visitor.page.get_by_label("The slide’s title").fill(title)
    visitor.press("Add to lecture")
    return visitor.page.get_by_role("link", name="Added as slide")


def paste(visitor, text):
    visitor.page.get_by_label("Or paste it").fill(text)
    visitor.page.get_by_label("Or paste it").blur()
    return visitor.page.get_by_role("dialog")


def test_a_shipped_lecture_plays_from_any_slide_and_keeps_its_place(visit):
    visitor, steps = visit("/lecture"), SHIPPED["15-minutes"].deck().steps
    visitor.press("Play from here (slide 3)")
    expect(heading(visitor)).to_have_text(steps[2].title)
    expect(visitor.page.locator(".st-key-masthead h1")).to_be_hidden()
    visitor.page.get_by_label("Slide", exact=True).select_option(index=4)
    visitor.page.reload()
    expect(heading(visitor)).to_have_text(steps[4].title)
    visitor.press("Stop")
    visitor.press("Play")
    expect(heading(visitor)).to_have_text(steps[0].title)


def test_a_lecture_is_made_kept_and_replayed_on_a_phone(visit, server):
    visitor = visit()
    page = visitor.page
    visitor.click(add(visitor, MARKUP))
    expect(titles(visitor)).to_have_count(1)
    page.goto(f"{server.url}/depth")  # a new session
    visitor.settle()
    visitor.click(add(visitor, ""))
    page.get_by_label("Move (slide 2)").select_option("to 1")
    expect(titles(visitor)).to_have_text(["1. Depth", f"2. {MARKUP}"])
    page.get_by_role("button", name="Delete (slide 1)").dblclick()
    expect(titles(visitor)).to_have_count(1)
    visitor.press("Undo")

    visitor.press("Words (slide 2)")
    visitor.press("Cancel")
    visitor.press("Words (slide 2)")
    text = page.get_by_label("Text", exact=True)
    text.fill("x" * 2300)
    visitor.press("Save")
    expect(page.get_by_text("300 characters over the limit of 2,000")).to_be_visible()
    expect(text).to_have_value("x" * 2300)
    text.fill("**Look** at $a_{ij}$")
    page.get_by_label("Question", exact=True).fill("Why?")
    page.get_by_label("Transformer (heatmap)").uncheck()
    page.get_by_label("The selected node").uncheck()
    visitor.press("Save")
    expect(page.locator(".outline math")).to_be_visible()
    visitor.press("Rename")
    visitor.type_into("Title", "Week 3")

    visitor.press("Open a file…")
    expect(paste(visitor, SIX[:-50])).to_contain_text("cut off or damaged")
    expect(paste(visitor, SIX)).to_contain_text("Slides: 6")
    visitor.press("Open the lecture")
    expect(titles(visitor)).to_have_count(6)
    page.reload()
    expect(titles(visitor)).to_have_count(6)
    visitor.press("My lecture")
    expect(page.get_by_role("heading", name="Week 3")).to_be_visible()

    student = visit(visitor.shared_link(), **PHONE)
    student.page.get_by_role("button", name="Next").tap()
    expect(heading(student)).to_have_text(MARKUP)
    expect(student.page.locator(".task")).to_contain_text("Why?")
    expect(student.page.locator(".panels > .panel")).to_have_count(2)


def test_tabs_keep_each_others_work_with_or_without_the_server(visit):
    with Server() as server:
        writer = visit(f"{server.url}/lecture?lecture=mine", keeping("gatviz.lecture.2", SIX))
        player = another_tab(writer, f"{server.url}/lecture?lecture=mine&play=1&from=c")
        player.page.get_by_label("Slide", exact=True).select_option(index=3)
        writer.press("Words (slide 2)")
        writer.page.get_by_label("Text", exact=True).fill("Half typed")
        adder = another_tab(writer, server.url)
        expect(add(adder, "Seventh")).to_be_visible()
        adder.page.close()
        expect(player.page.get_by_label("Slide", exact=True).locator("option")).to_have_count(7)
        expect(heading(player)).to_have_text("A goal")
        player.page.close()

        server.stop()
        writer.page.get_by_role("button", name="Save").click()
        server.start()
        writer.page.wait_for_selector("[data-test-connection-state=CONNECTED]")
        writer.page.get_by_role("button", name="Play from here (slide 2)").click()
        expect(writer.page.locator(".words")).to_contain_text("Half typed", timeout=90_000)
        expect(writer.page.get_by_label("Slide", exact=True).locator("option")).to_have_count(7)
        writer.page.close()
        assert "Traceback" not in server.log()


def test_a_lesson_joins_a_lecture_of_format_1_and_its_link_opens(visit, server):
    old = json.loads((RELEASED / "lecture-1.json").read_text("utf-8"))
    old["slides"][0]["text"] = typed = "$5 or $6, and 2*3*4"
    address, lesson = "/lessons?lesson=queries-and-keys", BY_SLUG["queries-and-keys"].deck()
    visitor = visit(address, keeping("gatviz.lecture.1", json.dumps(old)))
    assert visitor.shared_link() == server.url + address
    visitor.press("Add to my lecture")
    visitor.click(visitor.page.get_by_role("link", name="Added as slides 4 to"))
    expect(titles(visitor)).to_have_count(3 + len(lesson.steps))
    expect(visitor.page.locator(".outline .prose").first).to_have_text(typed)

    visitor.press("Open a file…")
    expect(paste(visitor, "https://example.org/a.gml")).to_contain_text("fetches nothing")
    expect(paste(visitor, server.url + address)).to_contain_text("A link to Lessons")
    visitor.press("Go there")
    expect(heading(visitor)).to_contain_text(lesson.steps[0].title or lesson.title)


def test_blocked_storage_and_a_damaged_link_are_said(visit):
    block = "Storage.prototype.setItem = () => { throw new Error('full'); }"
    visitor = visit("/lecture?slides=abcd&play=1", before=lambda page: page.add_init_script(block))
    expect(visitor.page.get_by_text("This link is damaged")).to_be_visible()
    visitor.press("Make it mine, to edit")
    expect(visitor.page.get_by_text("storage is full or blocked")).to_be_visible()
    expect(visitor.page.get_by_role("button", name="Delete")).to_have_count(
        len(SHIPPED["15-minutes"].drafts)
    )


def test_a_slide_is_edited_apart_from_the_own_drawing_and_through_a_reload(visit):
    visitor = visit(before=keeping("gatviz.lecture.2", SIX))
    page, nodes = visitor.page, visitor.page.locator(".editor .body")
    visitor.example("Karate club")
    visitor.press("Lecture", "link")
    visitor.press("My lecture")
    visitor.press("Edit (slide 1)")
    visitor.example("Star")
    visitor.press("Leave it as it was")
    visitor.press("Edit (slide 1)")
    expect(nodes).to_have_count(3)
    visitor.example("Star")
    page.reload()
    visitor.settle()
    expect(nodes).to_have_count(7)
    visitor.press("Put it back")
    expect(page.get_by_text("its answer was removed")).to_be_visible()
    step = json.loads(page.evaluate("localStorage['gatviz.lecture.2']"))["steps"][0]
    assert (step["question"]["kind"], len(step["scene"]["drawing"]["nodes"])) == ("open", 7)
    visitor.press("Undo")
    assert json.loads(page.evaluate("localStorage['gatviz.lecture.2']")) == json.loads(SIX)
    visitor.press("Explore", "link")
    expect(nodes).to_have_count(34)
    expect(page.get_by_role("button", name="Put it back")).to_have_count(0)


def test_a_lecture_with_questions_is_saved_lost_and_restored(visit, server, tmp_path):
    visitor = visit("/lecture?lecture=50-minutes")
    page, unfiled = visitor.page, "changes that no file holds"
    shipped = len(SHIPPED["50-minutes"].drafts)
    visitor.press("Make it mine, to edit")
    visitor.press("Add a slide of words")
    page.get_by_label("Title", exact=True).fill("Vote")
    page.get_by_label("Text", exact=True).fill("- hands up")
    page.get_by_label("Question", exact=True).fill("Which?")
    page.get_by_label("Kind of answer").select_option("Multiple choice")
    page.get_by_label("Choices, one to a line").fill("this\nthat")
    page.get_by_label("The right choice").select_option("B")
    visitor.press("Save")
    page.get_by_label(f"Move (slide {shipped + 1})").select_option("to 12")
    expect(titles(visitor).nth(11)).to_have_text("12. Vote")
    expect(page.locator(".outline .prose li", has_text="hands up")).to_have_css(
        "display", "list-item"
    )
    page.get_by_label("Move (slide 12)").select_option("to 1")
    expect(page.get_by_label("Move (slide 1)")).to_be_focused()
    other = another_tab(visitor, f"{server.url}/lecture?lecture=mine")
    expect(other.page.get_by_text(unfiled)).to_be_visible()
    for _ in range(shipped):  # some of these would wait for training
        other.page.get_by_role("button", name="Delete (slide 2)").press("Enter")
    visitor.settle()
    visitor.press("Share")
    with page.expect_download() as saved:
        visitor.press("Save as a web page")
    saved.value.save_as(file := tmp_path / "lecture.html")
    expect(other.page.get_by_text("A file holds this version")).to_be_visible()
    kept = lecture_in(page.evaluate("localStorage['gatviz.lecture.2']").encode())

    page.goto(file.as_uri())
    page.get_by_role("radio").last.check()
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".verdict")).to_contain_text("Right.")

    later = visit("/lecture")
    later.press("Open a file…")
    later.page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    later.press("Open the lecture")
    expect(titles(later)).to_have_count(1)
    later.press("Make it mine, to edit")
    expect(later.page.get_by_text("A file holds this version")).to_be_visible()
    restored = lecture_in(later.page.evaluate("localStorage['gatviz.lecture.2']").encode())
    assert restored.but(steps=[restored.steps[0].but(key=kept.steps[0].key)]) == kept

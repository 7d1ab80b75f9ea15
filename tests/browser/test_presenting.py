"""Present, from the back row of a 1024 × 768 projector."""

import pytest
from playwright.sync_api import expect

from gatviz.scene.examples import open_example
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Quiz
from tests.exports.scenes import long_names
from tests.scenes import TOKENS

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
SENTENCE = open_example(TOKENS, "sentence", "a translation is not a transcription")
SCENES = {
    "three tokens": TOKENS,
    "six words": SENTENCE,
    "long names": long_names(8).with_settings(mode="random"),
    "two graphs": SENTENCE.with_view(picture="graphs"),
    "geometry": open_example(TOKENS, "bank"),
}
ADDRESSES = {name: f"/?scene={write_link_code(scene)}" for name, scene in SCENES.items()}
ADDRESSES |= {page: f"/{page}" for page in ("layers", "depth", "structure")}
ADDRESSES |= {view: f"/depth?view={view}" for view in ("Oversmoothing", "Oversquashing")}
_MLP = TOKENS.but(page="layers", controls={"step": "Transformer/mlp"})
ADDRESSES["negative numbers"] = f"/layers?scene={write_link_code(_MLP)}"

# Slanted names are left out of the overlaps, since their boxes overlap where they do not.
FAULTS = """(board) => {
  const texts = [...board.querySelectorAll(".panel :is(text, .sentence, .line span, .readout)")]
    .filter((text) => text.textContent.trim() && text.getBoundingClientRect().width);
  const box = (text) => text.getBoundingClientRect();
  const small = texts.filter((text) => parseFloat(getComputedStyle(text).fontSize) < 18);
  const clipped = texts.filter((text) => {
    const [own, panel] = [box(text), box(text.closest(".panel"))];
    return own.left < panel.left - 1 || own.right > panel.right + 1
      || own.top < panel.top - 1 || own.bottom > Math.min(panel.bottom, innerHeight) + 1;
  });
  const level = texts.filter((text) => text.matches("text:not(.slanted)"));
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.45 * a.height;
  const covered = level.filter((a, i) => level.slice(0, i).some((b) => overlap(box(a), box(b))));
  return Object.entries({ small, clipped, covered })
    .flatMap(([fault, found]) => found.map((text) => `${fault}: ${text.textContent}`));
}"""


@pytest.mark.parametrize("case", ADDRESSES)
def test_nothing_is_small_clipped_or_covered(visit, case):
    visitor = visit(ADDRESSES[case], **PROJECTOR)
    visitor.press("Present")
    visitor.next_frames()
    assert visitor.page.locator(".board").evaluate(FAULTS) == []


def test_every_word_has_a_label_of_its_own_and_the_sentence_names_its_node(visit):
    visitor = visit(ADDRESSES["six words"], **PROJECTOR)
    for _ in ("as it opens", "presented"):
        labels = visitor.heatmap(0).locator(".names .name:not(.receiver)").all_text_contents()
        assert len(set(labels)) == 6
        visitor.page.locator("[data-action=present]").click()
    expect(visitor.sentence).to_contain_text("“a” cannot read")


def test_one_panel_can_be_enlarged_and_what_is_pointed_at_is_large(visit):
    visitor = visit(f"/?scene={write_link_code(open_example(TOKENS, 'karate'))}", **PROJECTOR)
    visitor.press("Present")
    visitor.next_frames()
    assert float(visitor.page.locator(".nodes text").first.get_attribute("font-size")) >= 17
    visitor.page.locator(".editor").get_by_label("Enlarge").click()
    expect(visitor.page.locator(".heatmap")).to_have_count(0)
    visitor.next_frames()
    assert visitor.canvas.bounding_box()["width"] > 950
    visitor.page.keyboard.press("Escape")
    visitor.next_frames()
    visitor.page.mouse.move(*visitor.cell(1, 5, 9))
    expect(visitor.page.locator(".lit-node")).to_have_count(2)
    expect(visitor.page.locator(".readout").last).to_have_css("font-size", "18px")


def test_every_stage_of_a_larger_quiz_shows_in_its_table(visit):
    scene = open_example(TOKENS, "star").but(quiz=Quiz(on=True))
    visitor = visit(f"/?scene={write_link_code(scene)}", **PROJECTOR)
    visitor.press("Present")
    table = visitor.page.locator(".worked .table")
    expect(table.locator(".body .line").last).to_be_in_viewport(ratio=1)
    expect(table.locator(".body .given .score input")).to_have_count(len(scene.drawing.nodes))
    for _ in ("mask", "exp", "weights", "output"):
        before = table.inner_text()
        visitor.page.keyboard.press("PageDown")
        expect(table).not_to_have_text(before, use_inner_text=True)
        expect(table.locator(".result")).to_be_in_viewport(ratio=0.9)
    expect(table).not_to_contain_text("?")


def test_the_panels_say_which_head_is_on_show_and_what_a_dashed_arrow_is(visit):
    scene = TOKENS.with_settings(mode="random", heads=4).with_view(head=2)
    visitor = visit(f"/?scene={write_link_code(scene)}", **PROJECTOR)
    visitor.press("Present")
    expect(visitor.heatmap(0).locator("header")).to_contain_text("head 3 of 4")
    expect(visitor.page.locator(".graph .key").get_by_text("Transformer only")).to_be_in_viewport()


def test_names_that_are_shortened_stay_unlike_each_other(visit):
    words = "translation transcription transportation transformation transposition translocation"
    scene = open_example(TOKENS, "sentence", words).with_drawing(reading_order=False)
    names = visit(f"/?scene={write_link_code(scene)}", **PROJECTOR).page.locator(".nodes text")
    shown = names.all_text_contents()
    assert any("…" in name for name in shown)
    assert len(set(shown)) == 6


def test_a_clicker_steps_through_the_layers_and_the_graph_follows_the_side(visit):
    visitor = visit("/layers", **PROJECTOR)
    visitor.press("Present")
    arrows = visitor.page.locator(".attention .weight")
    expect(arrows).to_contain_class(["gat"] * 2)
    while not visitor.page.locator("[data-name=step] h2").inner_text().startswith("Transformer"):
        before = visitor.scene()["controls"]
        visitor.page.keyboard.press("PageDown")
        visitor.settle()
        assert visitor.scene()["controls"] != before
    expect(arrows).to_contain_class(["transformer"] * 3)
    expect(visitor.page.locator(".editor .reads")).to_have_text("Transformer, head 1")

import json

import pytest
from playwright.sync_api import expect

from gatviz.scene.drawings import sentence
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene
from tests.browser.rig import Server
from tests.browser.visitor import GAT
from tests.scenes import TOKENS

STEP = "[data-name=step]"
CHOSEN = ".flow [aria-checked=true]"

# Texts that leave the window or their panel, or that cross another's middle.
CLASHES = """() => {
  const board = document.querySelector("[class*=st-key-board]:not(.st-key-board_source)");
  const root = [...board.querySelectorAll("*")].find((e) => e.shadowRoot).shadowRoot;
  const all = (node) => [...node.querySelectorAll("*")].flatMap(
    (e) => (e.shadowRoot ? all(e.shadowRoot) : [e]));
  const texts = all(root).filter((e) => e.matches(".figure text") && e.textContent);
  const upright = texts.filter((e) => !e.matches(".slanted")).map((e) => {
    const [box, panel] = [e, e.closest(".panel")].map((e) => e.getBoundingClientRect());
    return { text: e.textContent, box, panel };
  });
  const cross = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && Math.abs(a.top + a.bottom - b.top - b.bottom) < Math.max(a.height, b.height);
  const clashes = upright.filter(({ box, panel }, at) =>
    box.left < panel.left - 1 || box.right > Math.min(panel.right, innerWidth) + 1
    || upright.slice(at + 1).some((other) => cross(box, other.box)));
  return { seen: upright.length, clashes: clashes.map(({ text }) => text) };
}"""


def on_step(visit, scene, step, **options):
    code = write_link_code(scene.but(page="layers", controls={"step": step}))
    return visit(f"/layers?scene={code}", **options)


def choose_step(visitor, step):
    visitor.click(visitor.page.locator(f"[data-value='{json.dumps(step)}']"))


def cells(page, title):
    heading = page.get_by_role("heading", name=title, exact=True)
    return page.locator(f"{STEP} .part").filter(has=heading).locator("text.cell")


def test_the_address_works_on_a_fresh_server_and_every_step_opens(visit):
    with Server() as server:
        visitor = visit(server.url + "/layers")
        page = visitor.page
        steps = page.get_by_role("radio")
        expect(steps).to_have_count(25)
        expect(page.get_by_role("button", name="Back")).to_be_disabled()
        for at, step in enumerate(steps.all()):
            if at:
                visitor.press("Next")
            expect(step).to_have_attribute("aria-checked", "true")
            title = step.get_attribute("aria-label").replace(" layer", "").removesuffix(" (off)")
            expect(page.locator(f"{STEP} h2")).to_have_text(title)
            expect(page.locator(f"{STEP} text.cell").first).to_be_visible()
        expect(page.get_by_role("button", name="Next")).to_be_disabled()
        visitor.press("Parameters")
        for group, size in ("Width", "768"), ("MLP width", "3072"):  # BERT-base's
            sizes = page.get_by_role("group", name=group, exact=True)
            sizes.get_by_role("button", name=size).click()
        expect(page.get_by_text("7,087,872 parameters")).to_be_visible()
        visitor.press("Source")
        expect(page.locator(".text.code")).to_contain_text("def attend(")


def test_the_map_takes_keys_and_the_step_outlasts_a_reload(visit):
    visitor = visit("/layers")
    page = visitor.page
    page.locator(CHOSEN).focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(CHOSEN)).to_be_focused()
    page.reload()
    expect(page.locator(f"{STEP} h2")).to_have_text("GAT: two terms")


def test_the_scene_and_typed_weights_move_between_pages(visitor):
    page = visitor.page
    visitor.press("Connect all")
    visitor.press("Layers", role="link")
    choose_step(visitor, "GAT/terms")
    visitor.press("Type over…")
    page.get_by_label("the receiver's half").fill("0 0 0")
    visitor.press("Use these numbers")
    expect(page.get_by_text("a: expected 4 numbers, but found 3")).to_be_visible()
    page.get_by_label("the receiver's half").fill("0 0 0 0")
    visitor.press("Use these numbers")
    for title in ("as receiver", "as sender"):
        expect(cells(page, title)).to_have_text(["0.0000"] * 3)

    visitor.press("Every head")
    visitor.press("Explore", role="link")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(["0.3333"] * 9)
    for _ in ("the view", "the weights", "the step", "the edges"):
        visitor.press("Undo")
    assert visitor.cells(GAT)[:3] == ["0.7311", "0.2689", "0"]


def test_what_is_in_the_field_is_what_is_used(visit):
    visitor = on_step(visit, TOKENS.with_settings(heads=2), "Transformer/qkv")
    page = visitor.page
    field = page.get_by_label("W_Q: a row for each")
    upload = {"name": "w.csv", "mimeType": "text/csv", "buffer": b"7,7\n7,7\n7,7\n7,7"}
    visitor.press("Type over…")
    page.locator("input[type=file]").first.set_input_files(upload)
    expect(field).to_have_value("7,7\n7,7\n7,7\n7,7")
    field.fill("1 1\n1 1\n1 1\n1 1")
    visitor.press("Use these numbers")
    expect(page.get_by_role("dialog")).to_have_count(0)

    visitor.settle()
    visitor.click(page.get_by_role("group", name="Head", exact=True).get_by_text("2"))
    visitor.press("Type over…")
    drawn = [line.split() for line in field.input_value().splitlines()]
    flip = page.get_by_text("Write matrices out × in")
    visitor.click(flip)
    expect(page.get_by_label("W_Q: a row for each output")).to_be_visible()
    assert field.input_value().split() == [row[at] for at in (0, 1) for row in drawn]
    visitor.click(flip)
    field.fill("1 2 3 4\n5 6 7 8")
    visitor.click(flip)
    visitor.press("Use these numbers")
    expect(page.get_by_role("dialog")).to_have_count(0)
    visitor.settle()
    assert visitor.drawing()["parameters"]["dot.W_Q.1"] == [[1, 5], [2, 6], [3, 7], [4, 8]]
    assert visitor.drawing()["parameters"]["dot.W_Q.0"] == [[1, 1]] * 4


def test_the_graph_prints_the_steps_weights_with_layernorm_before(visit):
    visitor = on_step(visit, TOKENS, "Transformer/softmax")
    page = visitor.page
    for place, weight, label in (("Before", "0.3617", "0.36"), ("After", "0.3060", "0.31")):
        visitor.pick("Transformer settings", place)
        expect(cells(page, "α").nth(2)).to_have_text(weight)
        expect(page.locator(".weight-label").filter(has_text=label)).to_have_count(1)
    visitor.press("Export")
    expect(page.get_by_text("with no LayerNorm before it")).to_be_visible()


def test_a_quiz_hides_the_layers_until_it_is_switched_off(visitor):
    page = visitor.page
    visitor.choose("Quiz")
    visitor.press("Layers", role="link")
    expect(page.get_by_text("Quiz is on for this graph")).to_be_visible()
    expect(page.locator(".node")).to_have_count(3)
    expect(page.locator("text.cell, .weight-label")).to_have_count(0)
    page.get_by_role("checkbox", name="Quiz").click()
    expect(page.locator("text.cell").first).to_be_visible()
    expect(page.locator(".weight-label").first).to_be_visible()


@pytest.mark.parametrize("size", [(390, 844), (1024, 768)])
def test_long_names_are_neither_cut_off_nor_overprinted(visit, size):
    scene = Scene(drawing=sentence("translation transcription phosphorylation of the ribosome"))
    visitor = on_step(visit, scene, "GAT/features", viewport={"width": size[0], "height": size[1]})
    for step in ("GAT/softmax", "Transformer/qkv", "Transformer/norm1", "Transformer/mlp"):
        choose_step(visitor, step)
        found = visitor.page.evaluate(CLASHES)
        assert found["seen"] > 40
        assert found["clashes"] == [], step

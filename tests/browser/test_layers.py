from playwright.sync_api import expect

from tests.browser.rig import Server
from tests.browser.visitor import GAT


def test_the_address_works_on_a_fresh_server_and_every_step_opens(visit):
    with Server() as server:
        page = visit(server.url + "/layers").page
        expect(page.locator("[data-step]")).to_have_count(24)
        for step in page.locator("[data-step]").all():
            step.click()
            expect(step).to_have_attribute("aria-pressed", "true")
            expect(page.locator(".numbers td").first).to_be_visible()
            expect(page.locator(".katex-error")).to_have_count(0)
        page.get_by_role("button", name="Use BERT-base’s sizes").click()
        expect(page.get_by_text("7,087,872 parameters")).to_be_visible()
        expect(page.get_by_test_id("stCode")).to_contain_text("def attend(")


def test_the_scene_and_typed_weights_move_between_pages(visitor):
    page = visitor.page
    visitor.press("Connect all")
    visitor.press("Layers", role="link")
    page.locator("[data-step='GAT/terms']").click()
    page.get_by_text("Type over or paste a").click()
    page.get_by_label("the receiver's half").fill("0 0 0")
    visitor.press("Use these numbers")
    expect(page.get_by_text("a: expected 4 numbers, but found 3")).to_be_visible()
    page.get_by_label("the receiver's half").fill("0 0 0 0")
    visitor.press("Use these numbers")
    expect(page.locator(".numbers td")).to_have_text(["0.0000"] * 6)

    visitor.press("Explore", role="link")
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_text(["0.3333"] * 9)
    visitor.press("Undo")
    visitor.press("Undo")
    assert visitor.cells(GAT)[:3] == ["0.7311", "0.2689", "0"]


def test_the_graph_prints_the_tables_weights_with_layernorm_before(visit):
    visitor = visit("/layers")
    page = visitor.page
    visitor.click(page.locator("[data-step='Transformer/softmax']"))
    for place, weight, label in (("Before", "0.3617", "0.36"), ("After", "0.3060", "0.31")):
        visitor.press("Transformer settings")
        visitor.choose(place)
        page.keyboard.press("Escape")
        expect(page.locator(".numbers td").last).to_contain_text(weight)
        expect(page.locator(".weight-label").filter(has_text=label)).to_have_count(1)
        visitor.press("Export")
        expect(page.get_by_text("SVG and PNG are this slide")).to_be_visible()
        expect(page.get_by_text("These files have no LayerNorm")).to_have_count(
            int(place == "Before")
        )
        page.keyboard.press("Escape")
        visitor.after_widget()


def test_a_quiz_hides_the_layers_until_it_is_switched_off(visitor):
    page = visitor.page
    visitor.choose("Quiz")
    visitor.press("Layers", role="link")
    expect(page.get_by_text("Quiz is on for your graph")).to_be_visible()
    expect(page.locator(".node")).to_have_count(3)
    expect(page.locator(".numbers td, .weight-label")).to_have_count(0)
    visitor.press("Switch Quiz off")
    expect(page.locator(".numbers td").first).to_be_visible()
    expect(page.locator(".weight-label").first).to_be_visible()

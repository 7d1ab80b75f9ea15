import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.rig import Server
from tests.browser.visitor import GAT


def test_from_the_button_to_a_shared_link_and_the_lesson(visit):
    with Server() as server:  # of its own, so that no model is loaded yet
        visitor = visit(f"{server.url}/real_model")
        page, conclusion = visitor.page, visitor.page.locator(".conclusion")
        maps = Path(f"/proc/{server.process.pid}/maps")
        assert not maps.exists() or "/tokenizers/" not in maps.read_text()
        visitor.click(page.get_by_role("button", name="Load DistilBERT"))
        expect(conclusion).to_contain_text("“sits” takes its place", timeout=180_000)

        visitor.pick("Pattern", "Complete")
        expect(conclusion).to_contain_text("the sides agree")
        page.mouse.click(*visitor.cell(GAT, 6, 2))
        visitor.click(visitor.heatmap(GAT).get_by_role("button", name="Delete edge"))
        expect(conclusion).to_contain_text("“sitting” takes its place")
        visitor.press("Undo")
        expect(conclusion).to_contain_text("the sides agree")

        visitor.type_into("Your sentence", "word " * 60)
        expect(visitor.problem).to_contain_text("62 tokens")
        visitor.type_into("Your sentence", "She poured the coffee into her [MASK].")
        visitor.pick("Cut a word", "coffee")
        page.locator("[data-name=heads] .plot").press("ArrowUp")
        expect(conclusion).to_contain_text("“mouth” takes its place")
        visitor.settle()

        phone = visit(visitor.shared_link(), **PHONE).page
        expect(phone.locator(".conclusion")).to_contain_text("“mouth” takes its place")
        expect(phone.locator(".editor .title")).to_contain_text("layer 4, head 2")
        assert phone.evaluate("document.documentElement.scrollWidth") <= 390

        visitor.page.keyboard.press("Escape")
        visitor.pick("Examples", "Lesson: Cut a word, change the answer")
        for learner in visitor, visit(f"{server.url}/real_model?view=lesson"):
            expect(learner.page).to_have_url(re.compile(r"/lessons\?lesson=real-model"))
            expect(learner.page.locator(".task")).to_contain_text("answer")

        visitor = visit(f"{server.url}/real_model?view=sink")
        page, text = visitor.page, visitor.page.get_by_label("Your sentence", exact=True)
        visitor.click(page.get_by_role("button", name="Load DistilGPT2"))
        expect(page.locator("[data-name=surprise]")).to_contain_text("perplexity", timeout=180_000)
        visitor.pick("Pattern: Window", "Window + sink")
        page.get_by_role("button", name="Add are, 21.9%").press("Enter")
        expect(text).to_have_value("The keys to the cabinet are")
        visitor.press("Undo")
        expect(text).to_have_value("The keys to the cabinet")
        page.get_by_role("slider", name="Width").press("End")
        expect(page.locator(".conclusion")).to_contain_text("the sides agree")
        assert "Traceback" not in server.log()

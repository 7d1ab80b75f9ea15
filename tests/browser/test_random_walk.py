"""A seeded wander over every page, checking after each action that nothing is broken or stale."""

import random

import pytest
from playwright.sync_api import expect

from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import compare_scene
from gatviz.scene.model import Scene
from gatviz.screens.layers.run import with_published_rules
from gatviz.teaching.lessons import LESSONS
from gatviz.ui.navigation import PAGES

ACTIONS = {"Explore": 45, "Lessons": 12, "Layers": 14, "Depth": 10, "Structure": 10}
KEYS = ["n", "n", "l", "Enter", "ArrowRight", "ArrowLeft", "Shift+ArrowUp", "e", "Delete"]
KEYS += ["Control+z", "Control+z", "Control+Shift+z"]
EXAMPLES = ["Three tokens", "Star", "Directed graph", "Isolated node", "Karate club"]

# Every switch and button that needs no dialog and starts no download or training.
CONTROLS = """
    .graph footer button:not([data-action=rename]), .fold button,
    .heatmap footer button, [data-action=explain], .quiz > .primary,
    .choice button, .check,
    .steps [data-step], .task label, .task button:not([data-link], [data-action=explore])
"""


def act(visitor, dice):
    page, roll = visitor.page, dice.random()
    if roll < 0.3 and visitor.canvas.count():
        visitor.canvas.press(dice.choice(KEYS))
    elif roll < 0.45 and (stages := page.locator(".stage").filter(visible=True).all()):
        stage = dice.choice(stages)
        box = stage.bounding_box()
        spot = {
            "x": dice.uniform(0.1, 0.9) * box["width"],
            "y": dice.uniform(0.1, 0.9) * box["height"],
        }
        stage.click(position=spot)
    elif roll < 0.5 and page.get_by_role("button", name="Examples").count():
        page.get_by_role("button", name="Examples").click()
        page.get_by_role("menuitem", name=dice.choice(EXAMPLES)).first.click()
    else:
        usable = page.locator(CONTROLS).filter(visible=True).and_(page.locator(":not(:disabled)"))
        visitor.click(usable.nth(dice.randrange(usable.count())))
    visitor.settle()


def assert_fresh(visitor, title):
    """The numbers on screen are those of the scene that the browser holds."""
    page, scene = visitor.page, Scene.checked(visitor.scene())
    if title not in ("Explore", "Layers") or scene.quiz.on or not scene.drawing.nodes:
        return 0
    i = scene.selected_row
    if title == "Explore":
        sides = compare_scene(scene)
        outputs = [side.output[0, i].tolist() for side in (sides.gat, sides.transformer)]
        folded = scene.view.picture != "matrix" and not scene.view.arithmetic
        sign, decimals = ("", 2) if folded else ("= ", 4)
        printed = [f"{sign}({', '.join(fixed(x, decimals) for x in row)})" for row in outputs]
        expect(page.locator(".terms b")).to_have_text(printed)
    elif len(scene.drawing.nodes) <= 8 and visitor.canvas.count():
        gat = compare_scene(with_published_rules(scene)).gat
        weights = gat.weights[0, i][gat.masked[0, i].isfinite()].tolist()
        expect(page.locator(".weight-label.gat")).to_have_text([fixed(w, 2) for w in weights])
    return 1


@pytest.mark.parametrize("seed", [2026, 2027])
def test_a_random_walk(visitor, seed):
    page, dice, errors, checked = visitor.page, random.Random(seed), [], 0
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    assert set(ACTIONS) <= set(PAGES)
    for title in ACTIONS:
        visitor.press(title, role="link")
        if title == "Lessons":
            page.get_by_text("Going deeper").click()
            page.get_by_role("link", name=dice.choice(LESSONS).title).click()
            expect(page.locator(".board")).to_be_visible()
            visitor.settle()
        for _ in range(ACTIONS[title]):
            act(visitor, dice)
            assert not errors
            assert not page.get_by_test_id("stException").all_inner_texts()
            checked += assert_fresh(visitor, title)
    assert checked > 16

import asyncio
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from benchmarks import sockets
from gatviz.scene.drawings import random_graph
from gatviz.screens.training.plan import Condition, Plan
from gatviz.screens.training.run import train
from gatviz.screens.training.verdict import verdict
from tests.browser.test_presenting import FAULTS, PROJECTOR

PLAN = Plan(dataset="karate")


def trained(visit, **options):
    visitor = visit("/structure?view=training", **options)
    nodes = visitor.page.locator(".replay .guess")
    expect(nodes).to_have_count(60)
    visitor.press("Karate club")
    expect(nodes).to_have_count(34)
    expect(visitor.page.locator("[data-name=accuracy]")).to_have_count(0)
    visitor.press("Train")
    asked = visitor.runs.asked
    expect(visitor.sentence).to_contain_text("The true graph", timeout=60_000)
    assert visitor.runs.asked <= asked + 1  # the server wakes the board, which never polls
    visitor.settle()
    return visitor


def test_results_come_on_a_press_and_show_only_beside_their_own_settings(visit):
    visitor = trained(visit)
    accuracy = visitor.page.locator("[data-name=accuracy]")
    expect(accuracy).to_contain_text("50% rewired")
    expect(visitor.sentence).to_have_text(verdict(train(PLAN)))

    slider = visitor.page.get_by_role("slider", name="Edges rewired")
    slider.press("ArrowRight")
    expect(visitor.page.get_by_text("The settings have changed")).to_be_visible()
    expect(accuracy).to_have_count(0)
    expect(visitor.sentence).to_have_count(0)

    slider.press("ArrowLeft")
    expect(accuracy).to_contain_text("50% rewired")
    visitor.press("Positions")
    expect(visitor.page.locator(".editor .node")).to_have_count(8)


def test_presented_results_are_large_and_every_condition_is_named_in_full(visit):
    visitor = trained(visit, **PROJECTOR)
    visitor.press("Present")
    visitor.next_frames()
    assert visitor.page.locator(".board").evaluate(FAULTS) == []
    names = visitor.page.locator(".bar-row text:not(.amount)")
    expect(names).to_have_text([condition.title(PLAN) for condition in Condition])


def test_playing_costs_one_message_and_the_step_survives_a_reload_and_a_link(visit):
    visitor = trained(visit)
    page, sent = visitor.page, []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.get_by_role("slider", name="Training step").press("Home")
    page.reload()
    expect(page.locator(".step")).to_have_text("Step 0")
    visitor.settle()
    untrained = page.locator(".pairs").inner_html()
    assert sent
    sent.clear()
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".step")).to_have_text("Step 50", timeout=30_000)
    visitor.settle()
    assert len([frame for frame in sent if b"revision" in frame]) == 1
    assert page.locator(".pairs").inner_html() != untrained
    wrong = page.locator(".guess.wrong").count()
    expect(page.locator(".told")).to_contain_text(f"{24 - wrong} of 24 right")

    page.get_by_role("slider", name="Training step").press("ArrowLeft")
    visitor.settle()
    other = visit("/structure?" + visitor.shared_link().partition("?")[2]).page
    expect(other.locator(".step")).to_have_text("Step 49")
    expect(other.locator(".replay .guess")).to_have_count(34)


def test_the_benchmarks_socket_visitor_is_answered_with_the_drawing_it_sent(server):
    async def edit_three_times():
        async with sockets.visit(server.port) as visitor:
            for n in (4, 5, 6):
                await visitor.edit(random_graph(n))
            await visitor.settle()
            return visitor

    with ThreadPoolExecutor() as thread:  # Playwright's event loop may hold this one
        visitor = thread.submit(asyncio.run, edit_three_times()).result()
    assert len(visitor.edits) == 3
    for edit in visitor.edits:
        visitor.check(edit.answer)

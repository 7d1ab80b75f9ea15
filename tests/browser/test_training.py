import asyncio
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from benchmarks import sockets
from gatviz.scene.drawings import random_graph
from gatviz.topics.training.plan import Plan
from gatviz.topics.training.run import train
from gatviz.topics.training.verdict import verdict


def test_results_come_on_a_press_and_show_only_beside_their_own_settings(visit):
    page = visit("/structure").page
    page.get_by_role("tab", name="Does the graph help?").click()
    nodes = page.locator(".st-key-training_task .scatterlayer .point")
    accuracy = page.locator(".st-key-training_accuracy")
    sentence = page.locator(".st-key-conclusion")
    expect(nodes).to_have_count(60)
    expect(accuracy).to_have_count(0)

    page.get_by_text("Karate club", exact=True).click()
    expect(nodes).to_have_count(34)
    page.get_by_role("button", name="Train", exact=True).click()
    expect(accuracy).to_contain_text("50% rewired")
    expect(sentence).to_have_text(verdict(train(Plan(dataset="karate"))))

    slider = page.get_by_role("slider", name="Edges rewired")
    slider.press("ArrowRight")
    expect(page.get_by_text("The settings have changed")).to_be_visible()
    expect(accuracy).to_have_count(0)
    expect(sentence).to_have_count(0)

    slider.press("ArrowLeft")
    expect(accuracy).to_contain_text("50% rewired")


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

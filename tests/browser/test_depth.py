from playwright.sync_api import expect

from gatviz.scene.drawings import sentence
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene

VIEWS = ["Reach", "Oversmoothing", "Oversquashing"]


def test_reach_follows_the_slider_and_the_selected_node(visit):
    visitor = visit("/depth")
    expect(visitor.sentence).to_contain_text("node 0 depends on 6 of the 12 nodes")
    visitor.page.get_by_role("slider").press("ArrowLeft")
    expect(visitor.sentence).to_contain_text("node 0 depends on nodes 0, 1 and 4")
    visitor.page.mouse.click(*visitor.node(11))
    expect(visitor.sentence).to_contain_text("node 11 depends on nodes 7, 10 and 11")
    expect(visitor.page.locator(".editor .node:not(.blank)")).to_have_count(3)
    expect(visitor.sentence).to_be_in_viewport(ratio=1)


def test_a_grid_oscillates_without_self_loops_until_it_has_a_residual(visit):
    visitor = visit("/depth?view=Oversmoothing")
    visitor.choose("Self-loops")
    expect(visitor.sentence).to_contain_text("oscillate")
    expect(visitor.sentence).to_be_in_viewport(ratio=1)
    visitor.choose("Residual and LayerNorm")
    expect(visitor.sentence).to_contain_text("After 12 layers")
    expect(visitor.sentence).not_to_contain_text("oscillate")


def test_an_edge_restores_influence_and_the_old_stays_in_view(visit):
    visitor = visit("/depth?view=Oversquashing")
    expect(visitor.sentence).to_contain_text("but squashed")
    visitor.link(0, 9)
    expect(visitor.sentence).to_contain_text("and not squashed")
    expect(visitor.sentence).to_contain_text("Node 9 is 1 edge from node 0")
    expect(visitor.sentence).to_contain_text("previous edges it was 0.0056")
    expect(visitor.page.get_by_text("GAT before")).to_be_visible()
    expect(visitor.sentence).to_be_in_viewport(ratio=1)

    visitor.example("Three tokens")
    expect(visitor.sentence).to_contain_text("Node 2 is 2 edges from node 0")
    expect(visitor.sentence).not_to_contain_text("previous")


def test_the_view_and_its_comparison_survive_a_reload_and_add_no_history(visit):
    visitor = visit("/depth")
    entries = visitor.page.evaluate("history.length")
    visitor.press("Oversquashing")
    visitor.press("Link the sender")
    visitor.page.reload()
    expect(visitor.sentence).to_contain_text("previous edges it was 0.0056", timeout=15_000)
    assert visitor.page.evaluate("history.length") == entries


def test_names_stay_text_and_an_emptied_graph_is_explained(visit):
    visitor = visit("/depth?scene=" + write_link_code(Scene(drawing=sentence("<b>x</b> $y$"))))
    expect(visitor.sentence).to_contain_text("node <b>x</b> depends on every node")
    expect(visitor.page.locator(".editor text.inside")).to_have_text(["<b>x</b>", "$y$"])
    visitor.press("Clear")
    for view in VIEWS:
        visitor.press(view)
        expect(visitor.sentence).to_contain_text("This graph has no nodes")

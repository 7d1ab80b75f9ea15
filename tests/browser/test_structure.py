import networkx as nx
from playwright.sync_api import expect

from gatviz.scene.drawings import drawing_of
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene


def conclusion(visitor):
    return visitor.page.locator(".st-key-conclusion")


def test_positions_let_in_the_order_and_the_edges(visit):
    visitor = visit("/structure")
    expect(conclusion(visitor)).to_contain_text("only shuffles the outputs")
    expect(conclusion(visitor)).to_be_in_viewport(ratio=1)
    visitor.choose("Add row positions (sinusoidal)")
    expect(conclusion(visitor)).to_contain_text("Shuffling changes the outputs")
    visitor.choose("Add graph positions (random walk)")
    expect(conclusion(visitor)).to_contain_text("Rewiring changes them")
    visitor.press("Connect all")
    expect(conclusion(visitor)).to_contain_text("nothing to rewire")
    visitor.press("Clear")
    expect(visitor.page.get_by_text("Draw a node, or choose the example")).to_be_visible()


def test_the_slider_ends_at_the_transformer_and_at_the_gat(visit):
    visitor = visit("/structure?view=Putting+structure+back")
    expect(conclusion(visitor)).to_contain_text("Neighbours get")
    visitor.choose("Distance bias")
    slider = visitor.page.get_by_role("slider")
    slider.press("End")
    expect(conclusion(visitor)).to_contain_text("exactly the GAT")
    slider.press("Home")
    expect(conclusion(visitor)).to_contain_text("exactly the Transformer")


def test_the_layer_follows_the_selected_node_and_names_stay_text(visit):
    scene = Scene(drawing=drawing_of(nx.path_graph(["<b>a</b>", "$b$", "c"])))
    visitor = visit(f"/structure?scene={write_link_code(scene)}")
    visitor.press("A Graph Transformer layer", role="tab")
    expect(conclusion(visitor)).to_contain_text("node <b>a</b> reads nodes <b>a</b> and $b$")
    expect(visitor.page.locator(".ytick text").first).to_have_text("<b>a</b>")
    visitor.page.mouse.click(*visitor.node(1))
    expect(conclusion(visitor)).to_contain_text("Node $b$ reads every node in both branches")

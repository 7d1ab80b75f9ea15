import networkx as nx
from playwright.sync_api import expect

from gatviz.explain.rounding import fixed
from gatviz.scene.drawings import drawing_of
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Drawing, Scene
from gatviz.screens.structure.distance_bias import bias_by_distance
from gatviz.screens.structure.scenes import EXAMPLE
from tests.browser.visitor import GAT

# Read in the same task as the move, so no reply can have come between.
SLIDE_AND_READ = """(slider, value) => {
    slider.value = value;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const cells = slider.getRootNode().querySelectorAll(".side-0 text.cell");
    return [...cells].map((cell) => cell.textContent);
}"""


def test_positions_let_in_the_order_and_the_edges(visit):
    visitor = visit("/structure?view=set")
    expect(visitor.sentence).to_contain_text("only shuffles the outputs")
    expect(visitor.sentence).to_be_in_viewport(ratio=1)
    visitor.choose("Add row positions (sinusoidal)")
    expect(visitor.sentence).to_contain_text("Shuffling changes the outputs")
    visitor.choose("Add graph positions (random walk)")
    expect(visitor.sentence).to_contain_text("Rewiring changes them")
    visitor.page.reload()
    expect(visitor.sentence).to_contain_text("Rewiring changes them")
    visitor.press("Connect all")
    expect(visitor.sentence).to_contain_text("nothing to rewire")
    visitor.press("Clear")
    expect(visitor.page.get_by_text("Draw a node, or choose an example")).to_be_visible()


def test_the_slider_needs_no_server_and_ends_at_the_transformer_and_at_the_gat(visit):
    visitor = visit("/structure")
    slider = visitor.page.get_by_role("slider")
    weights = bias_by_distance(EXAMPLE, 1.35).biased.weights.flatten().tolist()
    assert slider.evaluate(SLIDE_AND_READ, 1.35) == [fixed(x, 2) for x in weights]
    slider.press("End")
    expect(visitor.sentence).to_contain_text("exactly the GAT")
    slider.press("Home")
    expect(visitor.sentence).to_contain_text("exactly the Transformer")
    unbiased = bias_by_distance(EXAMPLE, 1.35).transformer.weights.flatten().tolist()
    assert visitor.cells(GAT) == [fixed(x, 2) for x in unbiased]
    visitor.press("Positions")
    expect(visitor.sentence).to_contain_text("Neighbours get")


def test_the_layer_follows_the_selected_node_and_names_stay_text(visit):
    scene = Scene(drawing=drawing_of(nx.path_graph(["<b>a</b>", "$b$", "c"])))
    visitor = visit(f"/structure?scene={write_link_code(scene)}")
    visitor.press("A Graph Transformer layer")
    expect(visitor.sentence).to_contain_text("node <b>a</b> reads nodes <b>a</b> and $b$")
    expect(visitor.heatmap(GAT)).to_contain_text("<b>a</b>")
    visitor.page.mouse.click(*visitor.node(1))
    expect(visitor.sentence).to_contain_text("Node $b$ reads every node in both branches")


def test_training_and_a_link_to_it_leave_the_drawing_alone(visit, server):
    visitor = visit("/structure")
    nodes = visitor.page.locator(".editor .node .inside")
    visitor.example("Star")
    star = nodes.all_text_contents()
    assert len(star) == 7
    for press in ("Does the graph help?", "Positions", "Undo", "Undo"):
        visitor.press(press)
    expect(nodes).to_have_text(star)

    released = Scene(drawing=Drawing(example="training task"), controls={"view": "training"})
    visitor.page.goto(f"{server.url}/structure?scene={write_link_code(released)}")
    visitor.settle()
    expect(visitor.page.locator(".replay .guess")).to_have_count(60)
    visitor.page.reload()
    visitor.settle()
    visitor.press("Positions")
    expect(nodes).to_have_text(star)


def test_a_graph_from_explore_brings_its_quiz(visit):
    scene = Scene(drawing=drawing_of(nx.path_graph(3))).with_settings(mode="random", head_size=4)
    visitor = visit(f"/?scene={write_link_code(scene.with_quiz(on=True))}")
    visitor.press("Structure", role="link")
    expect(visitor.page.get_by_role("slider")).to_be_visible()
    visitor.pick("Examples", "My graph from Explore")
    expect(visitor.page.get_by_text("Quiz is on for this graph")).to_be_visible()
    expect(visitor.page.locator("text.cell")).to_have_count(0)
    visitor.click(visitor.page.get_by_role("checkbox", name="Quiz"))
    expect(visitor.heatmap(GAT).locator("text.cell")).to_have_count(9)

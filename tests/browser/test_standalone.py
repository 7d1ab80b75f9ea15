"""`html()` from disk, with the network off."""

import networkx as nx
import pytest
import torch
from playwright.sync_api import expect
from torch_geometric.data import Data

from gatviz import compare, from_transformers
from gatviz.board import standalone
from gatviz.board.document import Document
from gatviz.board.payload import update_for
from gatviz.board.standalone import framed, web_page
from gatviz.screens.explore.inverse import inverse_of
from gatviz.screens.explore.page import EXPLORE
from tests.browser.visitor import GAT, TRANSFORMER, Visitor
from tests.exports.scenes import ODD, ODD_NAMES, named
from tests.models.real import BERT, KEYS, loaded
from tests.scenes import SCORES, TOKENS, VALUES


@pytest.fixture
def opened(browser, tmp_path):
    file, faults = tmp_path / "attention.html", []
    with browser.new_context(viewport={"width": 1366, "height": 900}, offline=True) as context:
        page = context.new_page()
        own = file.as_uri(), "data:"
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("pageerror", lambda error: faults.append(error))

        def open_page(html):
            file.write_text(html, encoding="utf-8")
            page.goto(file.as_uri())
            return Visitor(page)

        yield open_page
    assert not faults


def printed(weights):
    return [f"{weight:.4f}" if weight else "0" for weight in weights.flatten().tolist()]


def choose_head(page, number):
    page.get_by_role("group", name="Head").get_by_text(str(number), exact=True).click()


def test_typed_scores_can_be_edited_in_every_way(opened):
    html = compare(nx.path_graph(3), scores=SCORES, values=VALUES).html()
    assert len(html.encode()) < 300_000
    visitor = opened(html)
    page = visitor.page
    assert visitor.cells(GAT)[:3] == ["0.7311", "0.2689", "0"]
    assert "cannot read node 2" in visitor.sentence.text_content()

    start = visitor.node(1)
    visitor.drag(start, visitor.gap(0.5, 0.5))
    assert visitor.node(1) != start and "cannot read node 2" in visitor.sentence.text_content()
    visitor.link(0, 2)
    assert visitor.cells(GAT) == visitor.cells(TRANSFORMER)
    expect(visitor.sentence).to_be_hidden()
    page.get_by_label("Value of node 0, entry 1").fill("5")
    page.keyboard.press("Enter")
    assert visitor.outputs(GAT)[0] == "3.4162"
    visitor.canvas.press("n")
    assert len(visitor.cells(GAT)) == 16
    for picture, panel in ("Graphs", ".complete"), ("Geometry", ".mixed"):
        page.get_by_role("button", name=picture, exact=True).click()
        expect(page.locator(panel)).to_be_visible()
    expect(page.locator(".board")).to_have_attribute("data-state", "settled")


def test_a_quiz_is_judged_and_revealed_with_no_server(opened, monkeypatch):
    def with_its_quiz(scene, _):
        return update_for(Document(scene), EXPLORE.page(scene)) | {"frames": [{}]}

    monkeypatch.setattr(standalone, "standalone_update", with_its_quiz)
    student = opened(web_page(TOKENS.with_settings(mode="vectors").with_quiz(on=True)))
    page, verdict = student.page, student.page.locator(".verdict")
    page.get_by_label("Your answer for the selected node").fill("1 1 1")
    page.keyboard.press("Enter")
    expect(verdict).to_contain_text("may node 0 read it?")

    student = opened(web_page(inverse_of(TOKENS)))
    expect(page.locator(".note")).to_contain_text("Draw the graph that gives this heatmap.")
    for edge, words in ((0, 1), "1 gives 2 a weight of 0.21"), ((1, 2), "Right."):
        student.link(*edge)
        expect(verdict).to_be_empty()
        page.get_by_role("button", name="Check my graph").click()
        expect(verdict).to_contain_text(words)
    expect(page.locator(".stale, .conclusion")).to_have_count(0)
    page.get_by_role("button", name="Reveal").click()
    expect(page.locator(".conclusion")).to_contain_text("The edges: 0 – 1, 1 – 2.")


def test_every_head_is_there_and_follows_an_edit(opened):
    torch.manual_seed(0)
    graph = nx.DiGraph([(0, 1), (1, 1), (2, 1), (1, 0)])
    scores, values = torch.randn(11, 3, 3), torch.randn(3, 20)
    result = compare(graph, scores=scores, values=values, self_loops=False)
    visitor = opened(result.html())
    page = visitor.page
    for head in [*range(11), 0, 10]:
        choose_head(page, head + 1)
        assert visitor.cells(GAT) == printed(result.gat.weights[head])
        assert visitor.cells(TRANSFORMER) == printed(result.transformer.weights[head])
        share = 100 * (1 - result.transformer.weights[head, 0, 1])
        assert f"get {share:.0f}% of" in visitor.sentence.text_content()

    visitor.canvas.press("n")
    visitor.link(2, 0)
    choose_head(page, 10)
    mask = torch.tensor([[0, 1, 1], [1, 1, 1], [0, 0, 0]]).bool()
    weights = result.gat.scores[9].masked_fill(~mask, -torch.inf).softmax(-1).nan_to_num()
    assert visitor.cells(GAT) == printed(weights)
    expect(visitor.sentence).to_be_hidden()
    expect(page.locator(".board")).to_have_attribute("data-state", "settled")
    page.keyboard.press("Control+z")
    expect(visitor.sentence).to_be_visible()


def test_rows_that_lost_senders_are_marked(opened):
    chain = torch.stack([torch.arange(1, 500), torch.arange(499)])
    visitor = opened(compare(Data(torch.ones(500, 1), chain), node=17).html())
    expect(visitor.heatmap(GAT).locator(".name.receiver")).to_have_text(["17", "18", "19*"])
    expect(visitor.page.locator(".note")).to_contain_text("3 of 500 nodes, and the complete graph")
    visitor.page.mouse.click(*visitor.node(2))
    expect(visitor.sentence).to_contain_text("lacks 1 sender outside")


def test_a_language_models_board_has_both_predictions(opened):
    graph = nx.complete_graph(12)
    graph.remove_edges_from(list(graph.edges(2)))
    page = opened(from_transformers(*loaded(BERT), KEYS, graph=graph, layer=4).html()).page
    expect(page.locator("body")).to_contain_text("On your graph, it predicts “sits” (10%)")
    expect(page.get_by_text("As trained, it predicts “are” (14%)")).to_be_visible()


def test_names_stay_text_in_a_page_and_in_a_frame(opened):
    visitor = opened(web_page(ODD))
    visitor.page.mouse.move(*visitor.cell(GAT, 0, 0))
    expect(visitor.heatmap(GAT).locator(".readout")).to_contain_text("<b>x</b>")

    names = [*ODD_NAMES, "<!--<script>", "</iframe>&amp;"]
    page = opened("<meta charset=utf-8>" + framed(web_page(named(names)), "")).page
    nodes = page.frame_locator("iframe").locator(".editor .node")
    expect(nodes).to_have_count(len(names))
    for node, name in zip(nodes.all(), names, strict=True):
        assert node.get_attribute("aria-label").startswith(f"Node {name}")

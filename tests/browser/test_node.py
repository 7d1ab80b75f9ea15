"""The heads board of a graph model."""

import torch
from playwright.sync_api import expect
from torch_geometric.nn import GATConv

from gatviz import from_pyg
from gatviz.explain.rounding import fixed
from tests.browser.test_heads import opened  # noqa: F401
from tests.models.test_classifier import Net
from tests.models.test_from_pyg import random_input, randomised


def test_each_layer_head_and_node_shows_torchs_numbers(opened):  # noqa: F811
    (x, edge_index), model = random_input(), randomised(Net())
    names = [f"</script><b>{at}" for at in range(9)]
    page = opened(from_pyg(model, x, edge_index, names=names).html())
    page.get_by_label("Node").first.select_option("1")
    result = from_pyg(model, x, edge_index)
    expect(page.locator(".verdict h2")).to_contain_text(f"Node {names[1]} is predicted")

    def expect_weights(layer, head):
        row = result.weights[layer][:, 1]
        order = row.mean(0).argsort(descending=True)[: row[0].count_nonzero()]
        weights = row.mean(0) if head is None else row[head]
        expect(page.locator("td.weight")).to_have_text(list(map(fixed, weights[order].tolist())))

    expect_weights(1, None)
    for after in from_pyg(model, x, edge_index, node=1).without.values():
        words = f"class {after.argmax()} ({fixed(100 * after.max().item(), 1)}%)"
        expect(page.locator("table")).to_contain_text(words)
    page.get_by_role("button", name="Layer 1", exact=True).click()
    expect_weights(0, None)
    page.get_by_role("button", name="2", exact=True).click()
    expect_weights(0, 1)

    page.get_by_role("button", name="Matrix").click()
    expect(page.locator(".side h2")).to_have_text(["On the graph"])
    page.get_by_role("button", name="Complete graph").click()
    complete = result.layers[0].transformer.weights[1, 1].topk(5).values.tolist()
    expected = [fixed(weight) for weight in complete if weight >= 5e-5]
    expect(page.locator(".of-transformer .weight")).to_have_text(expected)


def test_rows_that_lost_senders_are_marked(opened):  # noqa: F811
    chain = torch.stack([torch.arange(1, 500), torch.arange(499)])
    page = opened(from_pyg(GATConv(1, 1), torch.ones(500, 1), chain, node=17).html())
    expect(page.locator("option")).to_have_text(["17", "18"])
    page.get_by_role("button", name="Matrix").click()
    expect(page.locator("text[data-receiver]")).to_have_text(["17", "18", "19*"])
    expect(page.locator(".remarks")).to_contain_text("3 of 500 nodes")
